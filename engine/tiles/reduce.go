package tiles

import (
	"strconv"

	"parlor/engine"
)

func (rules) Reduce(before *state, line engine.Line) (*state, error) {
	if before.over {
		return nil, engine.ErrOver
	}
	s := *before
	apply := s.apply
	if s.transcribed || line.Text == transcriptLine {
		apply = s.transcribe
	}
	if err := apply(line); err != nil {
		return nil, err
	}
	if line.By == engine.ByStandIn {
		s.markStandIn(len(before.history))
	}
	return &s, nil
}

func (s *state) apply(line engine.Line) error {
	verb, argument := splitMove(line.Text)
	var err error
	switch _, drawDue := s.drawer(); {
	case line.Seat == engine.House && verb == "draw":
		s.turnBegan = max(s.turnBegan, line.At)
		err = s.draw(argument)
	case line.Seat == engine.House && !isRuling(verb):
		err = engine.ErrUnknownMove.With("move", line.Text)
	case drawDue:
		err = errDrawDue
	case verb == "dispute":
		err = s.dispute(line.Seat, argument)
	case isRuling(verb):
		err = s.rule(verb, argument)
	default:
		err = s.applyMove(line, verb, argument)
	}
	if err == nil {
		s.moveOn(line.At)
	}
	return err
}

func (s *state) applyMove(line engine.Line, verb, argument string) error {
	switch {
	case !s.players[line.Seat].playing():
		return errResigned
	case verb == "resign":
		s.leave(line.Seat, Resigned, line.At)
	case verb == "challenge":
		return s.applyChallenge(line.Seat, argument, line.At)
	case line.Seat != s.turn:
		return engine.ErrNotYourTurn
	case verb == "forfeit":
		s.leave(line.Seat, Forfeited, line.At)
	case !s.playedOut:
		return s.applyTurn(line, verb, argument)
	case verb == "accept":
		s.beginTurn(s.after(line.Seat), line.At)
	default:
		return errPlayedOut
	}
	return nil
}

func (s *state) applyTurn(line engine.Line, verb, argument string) error {
	switch verb {
	case "play":
		return s.play(line.Seat, argument, line.At)
	case "exchange":
		return s.exchange(line.Seat, argument, line.At)
	case "hint":
		return s.takeHint(line.Seat, argument)
	case "pass":
		s.pass(line.Seat, Passed, line.At)
	case "timeout":
		s.pass(line.Seat, TimedOut, line.At)
	default:
		return engine.ErrUnknownMove.With("move", line.Text)
	}
	return nil
}

func (rules) Awaited(s *state) []engine.Await {
	if s.over {
		return nil
	}
	if _, due := s.drawer(); due {
		return []engine.Await{{Kind: engine.Chance, Seat: engine.House, Key: "draw"}}
	}
	return []engine.Await{{Kind: engine.Decision, Seat: s.turn, Key: strconv.Itoa(s.turns), Deadline: s.deadline()}}
}

func (rules) Over(s *state) bool { return s.over }
