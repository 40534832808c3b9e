package duel

import (
	"strconv"
	"time"

	"parlor/engine"
)

var _ interface {
	engine.Forfeiter[*state]
	engine.Repriever[*state]
} = rules{}

func takesTurns(options engine.Options) bool { return options["mode"] != "together" }

// Forfeit is the opponent's claim.
func (rules) Forfeit(s *state, late engine.Seat) (engine.Line, bool) {
	claim := entry{verb: verbClaim, about: strconv.Itoa(s.number)}
	return engine.Line{Seat: opponent(late), Text: claim.String()}, !s.together
}

func (rules) Out(s *state, seat engine.Seat) bool { return s.loser == seat }

func (rules) Reprieve(s *state, at time.Duration) (string, bool) {
	return verbSpare, s.puzzle != nil && s.ending == "" && s.outOfTime(at)
}
