package tournament

import (
	"strconv"
	"strings"

	"parlor/engine"
	"parlor/engine/poker/structure"
)

// Directs is true of the clock's moves, and of the call of the last hand.
func (rules) Directs(move string) bool {
	verb, _ := spoken(move)
	return verb == lineEnd || structure.MovesClock(verb)
}

// Anytime is true of all but the actions of a hand.
func (r rules) Anytime(move string) bool {
	switch verb, _ := spoken(move); verb {
	case lineAddOn, lineDone, lineWatch:
		return true
	}
	return r.Directs(move) || r.dealer.Anytime(move)
}

// Uncovers holds for a turn's action, which may bring the showdown.
func (r rules) Uncovers(line string) bool { return !r.Anytime(line) }

// Check judges a move, and leaves an action to the dealer of its hand.
func (r rules) Check(s state, move engine.Move) (string, error) {
	verb, rest := spoken(move.Text)
	if r.Directs(verb) {
		return s.checkHosting(move, verb, rest)
	}
	e := &s.Entrants[move.Seat]
	switch {
	case !e.entered():
		return "", errEmptySeat
	case verb == lineWatch:
		number, _ := strconv.Atoi(rest)
		return verb + " " + strconv.Itoa(number), s.checkWatch(e, number)
	case rest != "":
	case verb == lineRebuy:
		return verb, s.checkRebuy(e)
	case verb == lineAddOn:
		return verb, s.checkAddOn(e)
	case verb == lineDone && e.Stack > 0:
		return "", errStillIn
	case verb == lineDone && e.asked(), verb == lineQuit && e.asked():
		return lineDone, nil
	case verb == lineDone, verb == lineQuit, verb == lineOut, verb == lineIn:
		return verb, s.checkInPlay(move.Seat)
	}
	return r.checkAction(&s, move)
}

func (s *state) checkHosting(move engine.Move, verb, rest string) (string, error) {
	switch {
	case !move.Host:
		return "", engine.ErrHostOnly
	case verb == lineEnd && rest == "":
		return lineEnd, nil
	case verb == lineEnd:
		return "", engine.ErrUnknownMove.With("move", move.Text)
	case !s.started():
		return "", errNotStarted
	}
	_, err := s.Ladder.Move(s.Clock, verb+" "+rest, move.At)
	return verb + " " + rest, err
}

func (r rules) checkAction(s *state, move engine.Move) (string, error) {
	h := s.handOf(move.Seat)
	if h == nil {
		return "", errNoHand
	}
	// The host has no say over a single table.
	move.Seat, move.Host = h.chairOf(move.Seat), false
	text, err := r.dealer.Check(h.Table, move)
	if err == nil && !strings.HasPrefix(text, "p") {
		return "", engine.ErrUnknownMove.With("move", move.Text)
	}
	return text, err
}

func (s *state) checkInPlay(seat engine.Seat) error {
	if s.Entrants[seat].Stack == 0 {
		return errEliminated
	}
	return nil
}

func (s *state) checkWatch(e *entrant, table int) error {
	switch {
	case e.Stack > 0:
		return errStillIn
	case s.table(table) == nil:
		return errNoTable
	}
	return nil
}

func (s *state) checkRebuy(e *entrant) error {
	switch {
	case e.Stack > 0:
		return errStillIn
	case e.Fell.Retired:
		return errEliminated
	case e.Rebuys >= s.terms.Rebuys:
		return errNoRebuy
	case s.Ending || !e.asked() && !s.entriesOpen():
		// Whoever is being asked fell in time.
		return errEntriesClosed
	}
	return nil
}

func (s *state) checkAddOn(e *entrant) error {
	switch {
	case e.Stack == 0:
		return errEliminated
	case s.terms.AddOn == 0 || e.AddedOn || e.Quitting:
		return errNoAddOn
	case !s.entriesOpen():
		return errEntriesClosed
	}
	return nil
}
