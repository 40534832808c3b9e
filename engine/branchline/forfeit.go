package branchline

import (
	"cmp"
	"slices"

	"parlor/engine"
)

// forfeit is the line of a player who has lost on time. Their town stays in
// the game and makes its default moves, so that the others' cuts and trains are as ever.
const forfeit = "forfeit"

var _ engine.Forfeiter[*state] = rules{}

func takesTurns(options engine.Options) bool { return options.Seats() > 1 }

// Forfeit is for rivals only: those who play against par have nobody to lose to.
func (rules) Forfeit(s *state, late engine.Seat) (engine.Line, bool) {
	return engine.Line{Seat: late, Text: forfeit}, s.terms.Victory == Versus
}

func (rules) Out(s *state, seat engine.Seat) bool { return s.players[seat].forfeited > 0 }

func (s *state) reduceForfeit(line engine.Line) error {
	if s.terms.Victory != Versus || s.players[line.Seat].forfeited > 0 {
		return errOutOfPlace
	}
	s.players[line.Seat].forfeited = s.lines
	if left := slices.DeleteFunc(slices.Clone(s.seated()), func(p player) bool { return p.forfeited > 0 }); len(left) < 2 {
		s.begin(Over, line.At)
	}
	return nil
}

// compareRivals ranks by score, ahead of those who forfeited. Of them, the later did better.
func (s *state) compareRivals(a, b engine.Seat) int {
	first, second := &s.players[a], &s.players[b]
	switch {
	case first.forfeited == second.forfeited:
		return cmp.Compare(second.score(), first.score())
	case first.forfeited == 0:
		return -1
	case second.forfeited == 0:
		return 1
	}
	return cmp.Compare(second.forfeited, first.forfeited)
}
