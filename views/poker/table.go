package poker

import (
	"context"
	"fmt"
	"strconv"

	"github.com/a-h/templ"

	"parlor/engine"
	"parlor/engine/poker"
	"parlor/engine/poker/card"
	"parlor/engine/poker/hand"
	"parlor/internal/domain"
	"parlor/views/kit"
)

// table is a snapshot of poker, with what its parts all need.
type table struct {
	domain.Snapshot
	view poker.View
	// hand is nil between hands.
	hand   *hand.Hand
	events []hand.Event
	// me is the seat that is drawn nearest, or a spectator.
	me engine.Seat
	// live is unset in a replay.
	live bool
	// seated lists the seats in use, clockwise from me.
	seated []engine.Seat
	// winning holds the cards to mark at a showdown.
	winning card.Set
	// shared is the table from which all is drawn that is alike for every viewer.
	shared *domain.Common[*table]
}

// tableOf shares nothing with other viewers.
func tableOf(snapshot domain.Snapshot, me engine.Seat) *table {
	t := withoutEvents(snapshot, me)
	if t.shared = domain.Unshared(t); t.hand != nil {
		t.events = t.hand.Events()
	}
	return t
}

func withoutEvents(snapshot domain.Snapshot, me engine.Seat) *table {
	t := &table{Snapshot: snapshot, me: me}
	t.view, _ = snapshot.View.(poker.View)
	t.hand, t.seated = t.view.Hand(), make([]engine.Seat, 0, len(t.view.Players))
	for i := range t.view.Players {
		if seat := (int(max(me, 0)) + i) % len(t.view.Players); t.view.Players[seat].Seated {
			t.seated = append(t.seated, engine.Seat(seat))
		}
	}
	t.winning = t.winningCards()
	return t
}

func (t *table) action(ctx context.Context, name string) string {
	return kit.URL(ctx, "t", t.Code, name)
}

func (t *table) name(ctx context.Context, seat engine.Seat) string {
	if source := t.view.Source; source != nil && int(seat) < len(source.Names) && source.Names[seat] != "" {
		return domain.FitName(source.Names[seat])
	}
	if int(seat) >= len(t.Seats) || t.view.Source != nil {
		return kit.T(ctx, "poker.nameless", "n", int(seat)+1)
	}
	return kit.SeatName(ctx, t.Seats[seat])
}

// mention is a seat's name for use inside a sentence.
func (t *table) mention(ctx context.Context, seat engine.Seat) string {
	return kit.Mention(ctx, domain.SeatSnapshot{Occupant: domain.Occupant{Name: t.name(ctx, seat)}})
}

// mine is the viewer's own seat; it is empty for a spectator.
func (t *table) mine() poker.Player {
	if t.me == engine.Spectator {
		return poker.Player{}
	}
	return t.view.Players[t.me]
}

// holding returns what the hand knows of a seat, if it was dealt in.
func (t *table) holding(seat engine.Seat) (hand.Player, bool) {
	if seat == engine.Spectator || t.view.Players[seat].Number == 0 {
		return hand.Player{}, false
	}
	return t.hand.Player(t.view.Players[seat].Number - 1), true
}

// held is holding for a seat that has cards before it.
func (t *table) held(seat engine.Seat) (held hand.Player, holds bool) {
	held, dealt := t.holding(seat)
	return held, dealt && (held.Live() || held.Shown)
}

func (t *table) awaited(seat engine.Seat) bool {
	return int(seat) < len(t.Seats) && t.Seats[seat].Awaited
}

func (t *table) settled() bool { return t.view.Phase == poker.Settled }

func (t *table) tournament() bool { return t.view.Level > 0 }

// playing reports whether the viewer can still make a move.
func (t *table) playing() bool { return t.Status == domain.Playing && t.mine().Seated }

func (t *table) asked(question poker.Question) bool {
	return t.MyTurn() && t.view.Turn != nil && t.view.Turn.Question == question
}

// id names an element of this hand, so that it enters, and is animated, once.
func (t *table) id(parts ...any) string { return handID(t.Round, parts...) }

func handID(round int, parts ...any) string {
	id := strconv.AppendInt(append(make([]byte, 0, 64), "poker-"...), int64(round), 10)
	for _, part := range parts {
		id = fmt.Append(append(id, '-'), part)
	}
	return string(id)
}

// lastAction is a seat's latest in this round of betting.
func (t *table) lastAction(seat engine.Seat) (hand.Event, bool) {
	for i := len(t.events) - 1; i >= 0 && t.events[i].Street == t.hand.Street() && !t.forced(i); i-- {
		if event := t.events[i]; isDecision(event) && t.view.SeatOf(event.Player) == seat {
			return event, true
		}
	}
	return hand.Event{}, false
}

func isDecision(event hand.Event) bool {
	return event.Kind != hand.DealHole && event.Kind != hand.DealBoard && event.Kind != hand.RunTimes
}

// justBet lists the seats whose bets the dealer has just gathered.
func (t *table) justBet() (seats []engine.Seat) {
	if t.view.Phase != poker.Playing {
		return nil
	}
	paid := make([]bool, len(t.view.Players))
	for _, event := range t.events {
		if event.Street == t.hand.Street()-1 && event.Paid > 0 {
			paid[t.view.SeatOf(event.Player)] = true
		}
	}
	for seat, did := range paid {
		if did {
			seats = append(seats, engine.Seat(seat))
		}
	}
	return seats
}

// sound names what the latest action sounds like.
func (t *table) sound() string {
	if len(t.events) == 0 {
		return ""
	}
	last, sound := t.events[len(t.events)-1], "card"
	switch {
	case t.settled():
		return "pot:" + t.id()
	case last.Paid > 0:
		sound = "chips"
	case last.Kind == hand.Call:
		sound = "knock"
	}
	return sound + ":" + t.id(len(t.events))
}

// order staggers an element's entrance.
func order(place int) templ.OrderedAttributes {
	return templ.OrderedAttributes{{Key: "style", Value: "--order:" + strconv.Itoa(place)}}
}
