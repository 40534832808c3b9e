package branchline

import (
	"strconv"
	"strings"

	"parlor/engine"
)

// reduceSeat applies a seat's line, and notes in its report if a stand-in made it.
func (s *state) reduceSeat(line engine.Line) error {
	byBot, phase, marks := line.By == engine.ByStandIn, s.phase, &s.players[line.Seat].report.StandIn
	// These lines may close the round's report, and a pick opens it.
	marks.Switching = marks.Switching || byBot && phase == LocalOperations
	marks.Train = marks.Train || byBot && phase == Mainline
	err := s.phaseRules().reduce(s, line)
	if phase == NewTrain {
		marks.Pick = byBot
	}
	return err
}

// Narrate tells a whole shift as one deed, at its end.
func (rules) Narrate(before, _ *state, line engine.Line) (engine.Deed, bool) {
	p := &before.players[line.Seat]
	verb, _, _ := strings.Cut(line.Text, " ")
	deed := engine.Deed{Kind: verb, About: strconv.Itoa(before.round)}
	switch {
	case p.forfeited > 0:
		return deed, false
	case before.phase != LocalOperations, verb == forfeit:
	case verb != end:
		return deed, false
	case p.report.Option == office:
		deed.Kind, deed.Count = office, int64(len(p.plan))
	case len(p.plan) == 0:
		deed.Kind = "idle"
	default:
		deed.Kind, deed.Count = shift, int64(len(p.plan))
	}
	return deed, true
}
