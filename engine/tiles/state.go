package tiles

import (
	"slices"
	"time"

	"parlor/engine"
)

// state is a game at one moment. Reduce changes a shallow copy, so whatever a
// pointer, slice or map in it refers to is replaced, never written to.
type state struct {
	*terms
	board board
	// offBoard counts the tiles in the bag and on the racks. The bag has no
	// order: each draw is rolled from what is left.
	offBoard stock
	players  [mostSeats]player
	// returning holds exchanged tiles until their replacements are drawn.
	returning rack

	turn engine.Seat
	// turns counts the turns begun, and so names this one.
	turns     int
	turnBegan time.Duration
	hint      *Play
	scoreless int
	// open is the latest play for as long as it can be taken back.
	open      *openPlay
	playedOut bool
	over      bool

	history    []Event
	disputes   []Dispute
	rulings    []Ruling
	houseWords map[string]bool
	// transcribed marks a game that was played elsewhere; see transcript.go.
	transcribed bool
}

type player struct {
	rack    rack
	drawing bool
	score   int
	// left is the number of the event at which the seat resigned or forfeited.
	left      int
	turnsOwed int
	timeLeft  time.Duration

	hintsTaken, challenges, challengesWon int
}

func (p *player) playing() bool { return p.left == 0 }

func (s *state) seated() []player { return s.players[:s.seats] }

func (s *state) countPlaying() int {
	count := 0
	for seat := range s.seats {
		if s.players[seat].playing() {
			count++
		}
	}
	return count
}

// after returns the next seat that is still playing.
func (s *state) after(seat engine.Seat) engine.Seat {
	for range s.seats {
		if seat = (seat + 1) % engine.Seat(s.seats); s.players[seat].playing() {
			break
		}
	}
	return seat
}

// note scores an event and writes it on the score sheet.
func (s *state) note(event Event) {
	s.players[event.Seat].score += event.Points
	event.Number, event.Total = len(s.history)+1, s.players[event.Seat].score
	s.history = slices.Concat(s.history, []Event{event})
}

func (s *state) beginTurn(seat engine.Seat, at time.Duration) {
	s.punchClock(at)
	s.turn, s.hint = seat, nil
	s.turns++
}

// endTurn notes a seat's turn, refills its rack and moves on.
func (s *state) endTurn(event Event, at time.Duration) {
	s.note(event)
	if s.scoreless++; event.Points > 0 {
		s.scoreless = 0
	}
	s.refill(event.Seat)
	s.beginTurn(s.after(event.Seat), at)
}
