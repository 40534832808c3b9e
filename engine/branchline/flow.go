package branchline

import (
	"fmt"
	"strings"
	"time"

	"parlor/engine"
)

// quickLimit is the time for a pick or a Mainline choice, when the clock is on.
const quickLimit = 15 * time.Second

// phaseRules is one phase's check, reducer and answer to a time-out.
type phaseRules interface {
	check(s *state, seat engine.Seat, move string) (string, error)
	// reduce changes s, which is already a copy.
	reduce(s *state, line engine.Line) error
	timeOut(s *state, seat engine.Seat, draft string) []string
}

func (s *state) phaseRules() phaseRules {
	switch s.phase {
	case NewTrain:
		return newTrain{}
	case LocalOperations:
		return localOperations{}
	}
	return mainline{}
}

func (rules) Anytime(string) bool { return false }

func (rules) Over(s *state) bool { return s.phase == Over }

func (rules) Check(s *state, move engine.Move) (string, error) {
	return s.phaseRules().check(s, move.Seat, strings.ToLower(strings.Join(strings.Fields(move.Text), " ")))
}

func (rules) Reduce(old *state, line engine.Line) (*state, error) {
	s := *old
	s.guided = s.guided && followsScript(s.lines, line)
	s.lines++
	var err error
	switch {
	case line.Seat == engine.House:
		err = s.reduceChance(line)
	case s.awaits(line.Seat) && line.Text == forfeit:
		err = s.reduceForfeit(line)
	case s.awaits(line.Seat):
		err = s.reduceSeat(line)
	default:
		err = errOutOfPlace
	}
	if err != nil {
		return nil, err
	}
	return &s, nil
}

func (rules) Awaited(s *state) []engine.Await {
	if s.due() != nothingDue {
		return []engine.Await{{Kind: engine.Chance}}
	}
	var awaited []engine.Await
	for seat := range engine.Seat(s.seats) {
		switch {
		case !s.awaits(seat):
		case s.players[seat].forfeited > 0:
			awaited = append(awaited, engine.Await{Kind: engine.Timer, Seat: seat, Key: fmt.Sprint(s.phase, s.round), Deadline: s.since})
		default:
			awaited = append(awaited, engine.Await{Seat: seat, Key: fmt.Sprint(s.phase, s.round), Deadline: s.deadline()})
		}
	}
	return awaited
}

func (s *state) deadline() time.Duration {
	switch {
	case s.clock == 0:
		return 0
	case s.phase == LocalOperations:
		return s.since + s.clock
	}
	return s.since + quickLimit
}

func (rules) TimeOut(s *state, late engine.Await, draft string) []engine.Line {
	var lines []engine.Line
	for _, move := range s.phaseRules().timeOut(s, late.Seat, draft) {
		lines = append(lines, engine.Line{Seat: late.Seat, Text: move})
	}
	return lines
}
