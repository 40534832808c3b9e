package home

import (
	"testing"

	"parlor/internal/domain"
)

func TestFinishedGamesLeaveTheShelfInSight(t *testing.T) {
	for _, c := range []struct{ running, over, shown int }{{0, 3, 1}, {1, 3, 2}, {3, 1, 3}, {5, 0, 3}} {
		var h Home
		for i := range c.running + c.over {
			game := domain.Summary{Status: domain.Over, Seats: make([]domain.SeatSnapshot, 1)}
			if i < c.running {
				game.Status = domain.Waiting
			}
			h.Games = append(h.Games, game)
		}
		if _, shown, folded := h.groups(); len(shown) != c.shown || len(shown)+len(folded) != len(h.Games) {
			t.Errorf("%+v: %d are shown and %d folded", c, len(shown), len(folded))
		}
	}
}
