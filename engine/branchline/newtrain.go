package branchline

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"parlor/engine"
)

// Cut is two cars that wait at the junction. Moves number the cuts from 1.
type Cut struct {
	Cars  Cars `json:"cars"`
	Taken bool `json:"taken"`
}

// newTrain is the phase in which each player in turn takes a cut.
type newTrain struct{}

func (s *state) beginRound(at time.Duration) {
	for seat := range s.seated() {
		p := &s.players[seat]
		p.past, p.report = p.reports(), Report{}
	}
	if s.round == s.terms.Rounds {
		s.begin(Over, at)
		return
	}
	s.pickers = make([]engine.Seat, s.seats)
	for i := range s.pickers {
		s.pickers[i] = engine.Seat((s.round + i) % s.seats)
	}
	slices.SortStableFunc(s.pickers, func(a, b engine.Seat) int { return s.players[a].score() - s.players[b].score() })
	s.round++
	s.begin(NewTrain, at)
}

// readPick returns the number of the cut that a move takes, or 0 for a pass.
func (s *state) readPick(move string) (int, error) {
	if move == pass {
		return 0, nil
	}
	word, isTake := strings.CutPrefix(move, take+" ")
	if !isTake {
		return 0, errPickDue
	}
	number, err := strconv.Atoi(word)
	if err != nil || number < 1 || number > len(s.cuts) || s.cuts[number-1].Taken {
		return 0, errNoSuchCut.With("cut", word)
	}
	return number, nil
}

func pickMove(number int) string {
	if number == 0 {
		return pass
	}
	return take + " " + strconv.Itoa(number)
}

func (newTrain) check(s *state, _ engine.Seat, move string) (string, error) {
	number, err := s.readPick(move)
	return pickMove(number), err
}

func (newTrain) reduce(s *state, line engine.Line) error {
	number, err := s.readPick(line.Text)
	if err == nil {
		s.pick(number, line.At)
	}
	return err
}

func (newTrain) timeOut(*state, engine.Seat, string) []string { return []string{pass} }

func (s *state) pick(number int, at time.Duration) {
	p := &s.players[s.pickers[0]]
	p.report = Report{Round: s.round, PickedMillis: at.Milliseconds()}
	if number > 0 {
		s.cuts = slices.Clone(s.cuts)
		s.cuts[number-1].Taken = true
		p.report.Cut = s.cuts[number-1].Cars
		p.town.receive(p.report.Cut)
	}
	p.report.Town = p.town
	if s.pickers, s.since = s.pickers[1:], at; len(s.pickers) == 0 {
		s.cuts = nil
		s.begin(LocalOperations, at)
	}
}

func (t *Town) receive(cut Cars) { t.Tracks[In] = t.Tracks[In].couple(West, cut) }
