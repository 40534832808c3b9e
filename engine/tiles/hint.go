package tiles

import "parlor/engine"

func (s *state) checkHint(seat engine.Seat) (string, error) {
	switch {
	case s.hint != nil:
		return "", errHintShown
	case s.players[seat].hintsTaken >= s.hints:
		return "", errNoHintsLeft
	}
	move, ok := bestPlay(rules{}.View(s, seat))
	if !ok {
		return "", errNoPlay
	}
	_, play := splitMove(move)
	return "hint " + play, nil
}

// takeHint applies "hint PLAY", which the other seats know as a bare "hint".
func (s *state) takeHint(seat engine.Seat, text string) error {
	s.players[seat].hintsTaken++
	if text == "" {
		return nil
	}
	a, err := s.attempt(seat, text)
	s.hint = a.Play
	return err
}
