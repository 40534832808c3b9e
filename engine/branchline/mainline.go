package branchline

import (
	"slices"
	"strings"
	"time"

	"parlor/engine"
)

// mainline is the phase in which everyone with a train holds it or runs it.
type mainline struct{}

func (s *state) beginMainline(at time.Duration) {
	s.begin(Mainline, at)
	for seat := range s.seated() {
		s.players[seat].done = s.players[seat].town.Tracks[Out] == 0
	}
	if s.allDone() {
		s.beginRound(at)
	}
}

func (s *state) departures(seat engine.Seat) []Departure {
	p := &s.players[seat]
	return departures(p.town.Tracks[Out], p.hand(), s.timetable)
}

func (mainline) check(s *state, seat engine.Seat, move string) (string, error) {
	if move == hold || move == extra {
		return move, nil
	}
	needs, sends := strings.CutPrefix(move, send+" ")
	if !sends {
		return "", errTrainDue
	}
	service, posted := findService(s.timetable, needs)
	if !posted {
		return "", errNotPosted.With("card", strings.ToUpper(needs))
	}
	if missing := service.missing(s.players[seat].town.Tracks[Out]); missing > 0 {
		return "", errNeedsUnmet.With("need", missing)
	}
	return send + " " + service.Needs, nil
}

func (mainline) reduce(s *state, line engine.Line) error {
	runs := slices.ContainsFunc(s.departures(line.Seat), func(d Departure) bool { return d.Move == line.Text })
	if !runs && line.Text != hold && line.Text != secret {
		return errTrainDue
	}
	p := &s.players[line.Seat]
	if p.choice, p.done = line.Text, true; s.allDone() {
		s.depart(line.At)
	}
	return nil
}

func (mainline) timeOut(s *state, seat engine.Seat, _ string) []string {
	return []string{defaultChoice(s.departures(seat), s.round == s.terms.Rounds)}
}

func defaultChoice(list []Departure, lastRound bool) string {
	if best := bestDeparture(list); best.Move != extra || lastRound {
		return best.Move
	}
	return hold
}

// depart runs the chosen trains together, so that several can use one card.
func (s *state) depart(at time.Duration) {
	left := slices.Clone(s.timetable)
	for seat := range s.seated() {
		p := &s.players[seat]
		for _, departure := range s.departures(engine.Seat(seat)) {
			if departure.Move == p.choice {
				p.run(departure, at)
				left = slices.DeleteFunc(left, func(service Service) bool { return service == departure.Service })
			}
		}
		p.choice = ""
	}
	s.timetable = left
	s.beginRound(at)
}

func (p *player) run(departure Departure, at time.Duration) {
	train := &Train{Departure: departure, Cars: p.town.Tracks[Out], LeftMillis: at.Milliseconds()}
	for _, card := range p.hand() {
		if train.Cars.Fills(card) {
			train.Waybills = append(train.Waybills, card)
			p.play(card)
		}
	}
	p.report.Train, p.town.Tracks[Out] = train, 0
}
