package tiles

import "parlor/engine"

var _ engine.Forfeiter[*state] = rules{}

// Forfeit spares someone who has only the last play to accept: the game is played out, and its scores stand.
func (rules) Forfeit(s *state, late engine.Seat) (engine.Line, bool) {
	return engine.Line{Seat: late, Text: "forfeit"}, !s.playedOut
}

func (rules) Out(s *state, seat engine.Seat) bool { return !s.players[seat].playing() }
