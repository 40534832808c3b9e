package kit

import (
	"testing"
	"time"
)

func TestNumbers(t *testing.T) {
	for _, c := range [][2]string{
		{Figure(-7), "−7"}, {Signed(0), "0"}, {Signed(12), "+12"}, {Signed(-12), "−12"},
		{Duration(-time.Millisecond), "0:00"}, {Duration(59999 * time.Millisecond), "0:59"},
		{Duration(-61 * time.Second), "−1:01"}, {Duration(26*time.Hour + 5*time.Second), "26:00:05"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %s, want %s", c[0], c[1])
		}
	}
}
