package poker

import (
	"cmp"

	"parlor/engine"
)

// Result gives each seat's net win in the hand, with first place for those who
// took chips from the pot. The night's closing game holds no hand: it gives
// the night's net wins, or a tournament's places and stacks.
func (rules) Result(s state) engine.Result {
	result := make(engine.Result, s.terms.seats)
	switch {
	case s.closed:
		for seat := range engine.Seat(s.terms.seats) {
			result[seat] = s.standing(seat)
		}
	case s.hand != nil && s.hand.Over():
		for player, seat := range s.order[:min(len(s.order), len(result))] {
			p := s.hand.Player(player)
			result[seat] = engine.Standing{Score: int64(p.Net()), Place: 2, Stats: handStats(s.hand, player)}
			if p.Won > 0 {
				result[seat].Place = 1
			}
		}
	}
	return result
}

// standing is how a seat has done over the night.
func (s *state) standing(seat engine.Seat) (standing engine.Standing) {
	a := &s.night.Seats[seat]
	compare := func(a, b *account) int { return cmp.Compare(b.net(), a.net()) }
	switch {
	case !a.Taken:
		return standing
	case !s.terms.tournament:
		standing.Score = int64(a.net())
	case a.inPlay():
		standing.Score = int64(a.Stack)
		fallthrough
	default:
		compare = compareStandings
	}
	standing.Place = 1
	for i := range s.night.Seats {
		if rival := &s.night.Seats[i]; rival.Taken && compare(rival, a) < 0 {
			standing.Place++
		}
	}
	// Nobody comes first with a loss because the winners have gone home.
	for _, gone := range s.night.Departed {
		if !s.terms.tournament && a.net() < 0 && gone.net() > 0 {
			standing.Place++
		}
	}
	return standing
}
