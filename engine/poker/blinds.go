package poker

import (
	"slices"

	"parlor/engine"
)

// positions say where the button and the blinds are. The button's seat and the
// small blind's may be empty: they are then dead.
type positions struct {
	Button engine.Seat `json:"button"`
	Small  engine.Seat `json:"small"`
	Big    engine.Seat `json:"big"`
}

// ring is the number of seats round a table.
type ring engine.Seat

// steps counts clockwise from one seat to another, a whole turn for the same one.
func (r ring) steps(from, to engine.Seat) engine.Seat {
	return (to-from+engine.Seat(r)-1)%engine.Seat(r) + 1
}

// between reports whether a seat lies strictly between two others, clockwise.
func (r ring) between(seat, from, to engine.Seat) bool {
	return r.steps(from, seat) < r.steps(from, to)
}

// after puts seats in clockwise order, starting past one.
func (r ring) after(from engine.Seat, seats []engine.Seat) []engine.Seat {
	return slices.SortedFunc(slices.Values(seats), func(a, b engine.Seat) int { return int(r.steps(from, a) - r.steps(from, b)) })
}

func (s *state) readySeats() (seats []engine.Seat) {
	for seat := range engine.Seat(s.terms.seats) {
		if s.ready(seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// moveButton follows the dead-button rule: the big blind goes to the next
// player, and the small blind and the button follow it seat by seat, whoever
// has left. It returns who is dealt in, from the button's left. The accounts
// must be the state's own.
func (s *state) moveButton() []engine.Seat {
	r, ready := ring(s.terms.seats), s.readySeats()
	if s.night.Blinds == nil {
		// Each night's first button moves on by one.
		ready = r.after(ready[s.round%len(ready)], ready)
		return s.startAfresh(ready[min(1, len(ready)-2)], ready)
	}
	last := *s.night.Blinds
	next := positions{Button: last.Small, Small: last.Big, Big: r.after(last.Big, ready)[0]}
	if !r.between(next.Button, next.Big, next.Small) {
		// After heads-up play the button's next seat can be the big blind's.
		next.Button = (next.Small + engine.Seat(r) - 1) % engine.Seat(r)
	}
	dealt := slices.DeleteFunc(slices.Clone(ready), func(seat engine.Seat) bool { return s.mustWait(seat, next) })
	s.noteMissedBlinds(next, dealt)
	if len(dealt) < 2 {
		return s.startAfresh(next.Big, ready)
	}
	if len(dealt) == 2 {
		return s.startAfresh(next.Big, dealt)
	}
	s.night.Blinds = &next
	return r.after(next.Button, dealt)
}

// mustWait keeps out whoever chose to wait for the big blind, and whoever would
// come in between it and the button.
func (s *state) mustWait(seat engine.Seat, next positions) bool {
	a := &s.night.Seats[seat]
	if seat == next.Big {
		return false
	}
	return a.Waiting || seat == next.Small && a.OwesBig || ring(s.terms.seats).between(seat, next.Button, next.Small)
}

func (s *state) noteMissedBlinds(next positions, dealt []engine.Seat) {
	for seat := range engine.Seat(s.terms.seats) {
		a := &s.night.Seats[seat]
		switch {
		case !a.Taken || slices.Contains(dealt, seat):
		case ring(s.terms.seats).between(seat, next.Small, next.Big):
			a.OwesBig, a.OwesSmall = true, true
		case seat == next.Small && !a.OwesBig:
			a.OwesSmall = true
		}
	}
}

// startAfresh gives the small blind and the button to the players before the
// big blind, both to the same one heads-up, and forgives what they owe.
func (s *state) startAfresh(big engine.Seat, dealt []engine.Seat) []engine.Seat {
	r := ring(s.terms.seats)
	dealt = r.after(big, dealt)
	next := positions{Button: dealt[max(0, len(dealt)-3)], Small: dealt[len(dealt)-2], Big: big}
	for _, seat := range dealt {
		s.night.Seats[seat].OwesBig, s.night.Seats[seat].OwesSmall = false, false
	}
	s.night.Blinds = &next
	return r.after(next.Button, dealt)
}
