package poker

import (
	"context"
	"fmt"
	"io"
	"time"

	"github.com/a-h/templ"

	"parlor/engine"
	"parlor/engine/poker"
	"parlor/engine/poker/card"
	"parlor/engine/poker/hand"
	"parlor/views/kit"
)

// A seat is drawn in pieces, each from its own values, since a move changes few of them.
var (
	drawnSitter = kit.Remember(func(s sitter) templ.Component { return kit.Part(sitterAt(s)) })
	drawnHeld   = kit.Remember(func(h heldHand) templ.Component { return kit.Part(heldCards(h)) })
	drawnFront  = kit.Remember(inFront)

	chairTag = kit.Prerendered(func(c chair) templ.Component {
		class := templ.Classes("poker-place", c.at.side(), templ.KV("awaited", c.awaited), templ.KV("winner", c.winner), templ.KV("idle", c.idle))
		return templ.Raw(fmt.Sprintf(`<li id="poker-seat-%d" class="%s" style="%s">`, c.seat, class, c.at.style()[0].Value))
	})
	endOfChair = templ.Raw("</li>")
)

// placed is a seat where the viewer sees it. They know no more of another's than a spectator does.
func (t *table) placed(seat engine.Seat) templ.Component {
	_, holds := t.held(seat)
	tag := chairTag(chair{seat, t.placeOf(seat), t.awaited(seat), t.view.Players[seat].Won > 0, t.hand != nil && !holds})
	if seat == t.me || !t.WorthSharing() {
		return kit.Part(templ.Join(tag, occupant(t, seat), endOfChair))
	}
	return kit.Part(templ.Join(tag, sharedSeat(t.shared, seat), endOfChair))
}

// occupant is who sits in a seat, and what lies before them.
func occupant(t *table, seat engine.Seat) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		err := drawnSitter(t.sitter(ctx, seat)).Render(ctx, w)
		if f, shows := t.front(ctx, seat); shows && err == nil {
			err = drawnFront(f).Render(ctx, w)
		}
		return err
	})
}

// chair is all that the element around a seat shows.
type chair struct {
	seat                  engine.Seat
	at                    place
	awaited, winner, idle bool
}

// sitter is a seat's portrait, cards and plate.
type sitter struct {
	name string
	look kit.Look
	// held is zero for a seat without cards.
	held  heldHand
	seat  engine.Seat
	money money
	// later is what the stack gains after this hand.
	stack, later poker.Chips
	// deadline is zero unless the seat's clock runs, and span is then the turn's length.
	deadline, span               time.Duration
	allIn, button, away, banking bool
}

func (t *table) sitter(ctx context.Context, seat engine.Seat) sitter {
	p := &t.view.Players[seat]
	s := sitter{
		name: t.name(ctx, seat), seat: seat, money: t.money(), stack: p.Stack, later: p.Ordered + p.Correction,
		allIn: p.AllIn && !t.settled(), button: seat == t.view.Button, away: t.live && kit.Away(t.Seats[seat]),
	}
	if int(seat) < len(t.Seats) {
		s.look = kit.Avatar(t.Seats, seat)
	}
	if held, holds := t.held(seat); holds {
		s.held = t.heldHand(seat, held)
	}
	if t.live && t.awaited(seat) && t.Seats[seat].Deadline > 0 {
		s.deadline, s.span, s.banking = t.Seats[seat].Deadline, t.Options.Clock(), p.Banking
		if p.Banking {
			s.span = time.Duration(p.BankMillis) * time.Millisecond
		}
	}
	return s
}

// cardsKey is a list of cards that can be compared.
type cardsKey string

func (k cardsKey) list() card.List { return card.List(k) }

// heldHand is a seat's cards as the viewer knows them.
type heldHand struct {
	cards   cardsKey
	round   int
	seat    engine.Seat
	winning card.Set
	// up has a bit for each card that all can see.
	up uint16
	// fresh is set until more cards are dealt or shown. The first come one by one, and later ones at once.
	fresh, shown, stud bool
}

func (t *table) heldHand(seat engine.Seat, held hand.Player) heldHand {
	return heldHand{
		cards: cardsKey(held.Cards), round: t.Round, seat: seat, winning: t.winning, up: held.Up,
		fresh: t.hand.Street() == 0 || t.hasBoard() && !held.Shown, shown: held.Shown, stud: t.view.Game.IsStud(),
	}
}

func (h heldHand) crowded() bool { return h.stud || h.cards.list().Set().Len() > 2 }

// private marks a stud player's own down cards.
func (h heldHand) private(i int) bool { return h.stud && h.up>>i&1 == 0 && !h.shown }

func (h heldHand) order(i int) templ.OrderedAttributes {
	if h.fresh {
		return order(i)
	}
	return order(0)
}

// front is the one thing on the felt before a seat: its win, chance, bet or last word.
type front struct {
	id            string
	money         money
	won, bet      poker.Chips
	pile          pile
	chance, words string
	ahead         bool
}

func (t *table) front(ctx context.Context, seat engine.Seat) (f front, shows bool) {
	switch p := &t.view.Players[seat]; {
	case p.Won > 0:
		return front{id: t.id("won", seat), money: t.money(), won: p.Won, pile: t.pile(p.Won)}, true
	case p.Chance != nil:
		return front{chance: kit.T(ctx, "ui.percent", "number", percent(*p.Chance)), ahead: t.leads(*p.Chance)}, true
	case p.Bet > 0:
		return front{id: t.id("bet", seat, t.hand.Street(), p.Bet), money: t.money(), bet: p.Bet, pile: t.pile(p.Bet)}, true
	default:
		f.words = t.seatNote(ctx, *p)
	}
	if event, acted := t.lastAction(seat); f.words == "" && acted && event.Paid == 0 && event.Kind != hand.Show && (!t.settled() || event.Kind == hand.Muck) {
		f.words = kit.T(ctx, "poker.tag."+deedOf(event), "n", len(event.Cards))
	}
	return f, f.words != ""
}

func (t *table) leads(chance float64) bool {
	for _, p := range t.view.Players {
		if p.Chance != nil && *p.Chance > chance {
			return false
		}
	}
	return true
}
