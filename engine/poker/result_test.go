package poker

import (
	"fmt"
	"testing"

	"parlor/engine"
)

func TestNobodyWinsTheNightWithALoss(t *testing.T) {
	for _, c := range []struct {
		seated, left []Chips
		places       string
	}{
		{[]Chips{-300, -495}, []Chips{795}, "[2 3]"},
		{[]Chips{10, -805}, []Chips{795}, "[1 3]"},
		{[]Chips{50, -10}, []Chips{-40}, "[1 2]"},
		{[]Chips{-2, -3}, nil, "[1 2]"}, // the rake took the rest
	} {
		s := newTable(t, "", 1000, 1000).state()
		for seat, net := range c.seated {
			s.edit(engine.Seat(seat)).Stack += net
		}
		for _, net := range c.left {
			s.night.Departed = append(s.night.Departed, departure{books: books{Bought: 1000, Stack: 1000 + net}})
		}
		if got := fmt.Sprint([]int{s.standing(0).Place, s.standing(1).Place}); got != c.places {
			t.Errorf("%v, and %v who left, are placed %s", c.seated, c.left, got)
		}
	}
}
