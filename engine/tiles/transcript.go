package tiles

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"parlor/engine"
)

// transcriptLine opens the log of a game that was played elsewhere. Such a log
// has no draws: it names racks where they are known, and spells out the
// bonuses and the ending, whose rules differ from club to club. Plays are
// placed and scored as in any other game.
const transcriptLine = "transcript"

const (
	longestTranscript = 1000
	largestAdjustment = 10_000
)

var errLongTranscript = fmt.Errorf("a game has at most %d turns", longestTranscript)

func (s *state) transcribe(line engine.Line) error {
	verb, argument := splitMove(line.Text)
	switch {
	case len(s.history) >= longestTranscript:
		return errLongTranscript
	case line.Seat != engine.House:
		return s.transcribeMove(line, verb, argument)
	case verb == "end":
		s.finish(line.At)
	case verb == transcriptLine && !s.transcribed && s.bagSize() == s.offBoard.size() && len(s.history) == 0:
		s.transcribed = true
		for seat := range s.seats {
			s.players[seat].drawing = false
			s.refill(engine.Seat(seat))
		}
	default:
		return engine.ErrUnknownMove.With("move", line.Text)
	}
	return nil
}

func (s *state) transcribeMove(line engine.Line, verb, argument string) error {
	seat := line.Seat
	switch {
	case !s.transcribed:
		return engine.ErrUnknownMove.With("move", line.Text)
	case verb == "overtime":
		return s.adjust(Event{Seat: seat, Kind: OvertimeScored}, argument)
	case !s.players[seat].playing():
		return errResigned
	}
	switch verb {
	case "rack":
		return s.showRack(seat, argument)
	case "withdraw":
		if s.open == nil || s.open.seat != seat {
			return errors.New("the last turn was not a play by this player, so there is nothing to withdraw")
		}
		s.withdraw(nil, line.At)
	case "bonus":
		return s.awardBonus(seat, argument)
	case "gain", "gain-twice", "lose":
		return s.scoreRack(seat, verb, argument)
	case "resign":
		s.leave(seat, Resigned, line.At)
	case "pass":
		// The last play stays open: a pass here may be a turn that was lost.
		s.endTurn(Event{Seat: seat, Kind: Passed}, line.At)
	case "exchange":
		if strings.ContainsRune(argument, hiddenSign) {
			s.players[seat].rack = hiddenRack(len(s.players[seat].rack))
		}
		return s.exchange(seat, argument, line.At)
	case "play":
		return s.play(seat, argument, line.At)
	default:
		return engine.ErrUnknownMove.With("move", line.Text)
	}
	return nil
}

// showRack names some or all of a seat's tiles.
func (s *state) showRack(seat engine.Seat, text string) error {
	known, err := parseRack(s.set, text)
	if err != nil {
		return err
	}
	p := &s.players[seat]
	p.rack = known.with(hiddenRack(len(p.rack) - len(known)))
	return nil
}

// awardBonus scores for a play that survived a challenge.
func (s *state) awardBonus(seat engine.Seat, points string) error {
	plays := s.standingPlays()
	if len(plays) == 0 {
		return errors.New("there is no play that could have been challenged")
	}
	// Where the challenger pays instead, the seat may have no play of its own.
	challenged := plays[len(plays)-1]
	for _, event := range plays {
		if event.Seat == seat {
			challenged = event
		}
	}
	return s.adjust(Event{Seat: seat, Kind: Upheld, Play: challenged.Play}, points)
}

func (s *state) adjust(event Event, points string) error {
	var err error
	if event.Points, err = strconv.Atoi(points); err != nil || event.Points < -largestAdjustment || event.Points > largestAdjustment {
		return fmt.Errorf("%q is not a number of points", points)
	}
	s.note(event)
	return nil
}

// scoreRack takes tiles one by one, since three racks together may hold more than seven.
func (s *state) scoreRack(seat engine.Seat, verb, text string) error {
	var left rack
	unplayed := s.offBoard
	for _, sign := range text {
		one, err := parseRack(s.set, string(sign))
		if err != nil {
			return err
		}
		if unplayed.take(one) != noTile || one[0] == hidden {
			return errNoneLeft.With("tile", string(sign))
		}
		left = left.with(one)
	}
	event := Event{Seat: seat, Kind: RackGained, Leftover: left.spell(s.set), Points: left.value(s.set)}
	switch verb {
	case "gain-twice":
		event.Points *= 2
	case "lose":
		event.Kind, event.Points = RackLost, -event.Points
	}
	s.note(event)
	return nil
}
