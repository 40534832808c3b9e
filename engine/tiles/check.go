package tiles

import (
	"strings"

	"parlor/engine"
)

func (rules) Anytime(move string) bool {
	verb, _ := splitMove(move)
	return verb == "resign" || verb == "challenge" || verb == "dispute" || isRuling(verb)
}

// Directs lets a host without a seat rule on words too.
func (rules) Directs(move string) bool {
	verb, _ := splitMove(move)
	return isRuling(verb)
}

// Uncovers holds for a challenge, whose verdict decides whose turn it is.
func (rules) Uncovers(line string) bool {
	verb, _ := splitMove(line)
	return verb == "challenge"
}

func (rules) Check(s *state, move engine.Move) (string, error) {
	verb, argument := splitMove(move.Text)
	switch {
	case verb == "dispute":
		return s.checkDispute(move.Seat, argument)
	case isRuling(verb):
		return s.checkRuling(move, verb, argument)
	case !s.players[move.Seat].playing():
		return "", errResigned
	case verb == "challenge":
		return s.checkChallenge(move.Seat, argument)
	case verb == "resign" && argument == "":
		return verb, nil
	case verb == "resign":
		return "", engine.ErrUnknownMove.With("move", move.Text)
	case !s.playedOut:
		return s.checkTurn(move, verb, argument)
	case verb == "accept" && argument == "":
		return verb, nil
	}
	return "", errPlayedOut
}

func (s *state) checkTurn(move engine.Move, verb, argument string) (string, error) {
	switch {
	case verb == "play":
		return s.checkPlay(move.Seat, argument)
	case strings.ContainsAny(verb, "0123456789"):
		return s.checkPlay(move.Seat, move.Text)
	case verb == "exchange":
		return s.checkExchange(move.Seat, argument)
	case argument != "":
	case verb == "pass":
		return verb, nil
	case verb == "hint":
		return s.checkHint(move.Seat)
	case verb == "accept":
		return "", errNothingToAccept
	}
	return "", engine.ErrUnknownMove.With("move", move.Text)
}

func (s *state) checkPlay(seat engine.Seat, text string) (string, error) {
	a, err := s.attempt(seat, text)
	if err != nil {
		return "", err
	}
	if s.challenge == voidMode {
		if err := refuseWords(s.lexicon().rejects(a.Play)); err != nil {
			return "", err
		}
	}
	return "play " + a.notation(), nil
}

func (s *state) checkExchange(seat engine.Seat, text string) (string, error) {
	if strings.ContainsRune(text, hiddenSign) {
		return "", errNoSuchTile.With("tile", string(hiddenSign))
	}
	given, _, err := s.tryExchange(seat, strings.Join(strings.Fields(text), ""))
	if err != nil {
		return "", err
	}
	return "exchange " + given.spell(s.set), nil
}

// Legal leaves plays out, since each would give away a word.
func (rules) Legal(view View) []string {
	if view.Over || view.Seat != view.Turn {
		return nil
	}
	moves := []string{"pass"}
	if view.PlayedOut {
		moves = []string{"accept"}
	} else if view.Bag >= RackSize && view.Rack != "" {
		moves = append(moves, exchanges(view.Rack)...)
	}
	if view.Challengeable > 0 {
		moves = append(moves, challengeOf(view.Challengeable))
	}
	return moves
}

// exchanges offers each kind of tile alone, and the whole rack.
func exchanges(rack string) []string {
	var moves []string
	for i, sign := range rack {
		if strings.IndexRune(rack, sign) == i && string(sign) != rack {
			moves = append(moves, "exchange "+string(sign))
		}
	}
	return append(moves, "exchange "+rack)
}
