package domain

import (
	"fmt"
	"testing"
)

func TestPointsRunFromTenToOne(t *testing.T) {
	for among, want := range map[int]string{1: "[0]", 2: "[10 1]", 3: "[10 6 1]", 4: "[10 7 4 1]", 10: "[10 9 8 7 6 5 4 3 2 1]"} {
		var points []int
		for place := 1; place <= among; place++ {
			points = append(points, Points(place, 1, among))
		}
		if got := fmt.Sprint(points); got != want {
			t.Errorf("among %d: got %s, want %s", among, got, want)
		}
	}
}
