package poker

import (
	"context"
	"strings"

	"parlor/engine/poker"
	"parlor/engine/poker/hand"
	"parlor/views/kit"
)

func (t *table) gameName(ctx context.Context) string {
	game := string(t.view.Game)
	if key := "poker.game." + game; kit.VisitOf(ctx).Language.Has(key) {
		game = kit.T(ctx, key)
	}
	return kit.T(ctx, "poker.limit."+string(t.view.Limit), "game", game)
}

func (t *table) stakesText(ctx context.Context) string {
	stakes := t.view.Stakes
	low, high := stakes.SmallBlind, stakes.BigBlind
	if high == 0 {
		low, high = stakes.SmallBet, stakes.BigBet
	}
	text := t.chips(ctx, max(low, high))
	if low > 0 && high > 0 {
		text = t.chips(ctx, low) + "/" + text
	}
	if stakes.Ante > 0 {
		return kit.T(ctx, "poker.with-ante", "stakes", text, "ante", t.chips(ctx, stakes.Ante))
	}
	return text
}

func (t *table) handTitle(ctx context.Context) string {
	if source := t.view.Source; source != nil && source.ID != "" {
		return kit.T(ctx, "poker.hand-number", "number", source.ID)
	}
	if t.view.Source != nil {
		return kit.T(ctx, "poker.hand-number", "number", t.Round+1)
	}
	return kit.T(ctx, "poker.hand-number", "number", t.view.HandNumber)
}

// deedOf names a player's action, as a key under poker.did and poker.tag.
func deedOf(event hand.Event) string {
	switch {
	case event.Kind == hand.Fold:
		return "fold"
	case event.Kind == hand.Show:
		return "show"
	case event.Kind == hand.Muck:
		return "muck"
	case event.Kind == hand.Discard && len(event.Cards) == 0:
		return "pat"
	case event.Kind == hand.Discard:
		return "draw"
	case event.Paid == 0:
		return "check"
	case event.AllIn:
		return "all-in"
	case event.Kind == hand.BringIn:
		return "bring-in"
	case event.Kind == hand.Call:
		return "call"
	case event.Raises == 0 && event.Street > 0:
		return "bet"
	}
	return "raise"
}

// deed is a player's action, with its index in the hand.
type deed struct {
	action, cards int
	kind, mover   string
	money         money
	amount        poker.Chips
	shown         cardsKey
}

func (t *table) deed(ctx context.Context, action int) deed {
	event := t.events[action]
	seat := t.view.SeatOf(event.Player)
	d := deed{action: action, cards: len(event.Cards), kind: deedOf(event), mover: t.mention(ctx, seat), money: t.money(), amount: event.Paid}
	if t.view.StoodIn(action) {
		d.mover = kit.MoverName(ctx, t.Seats[seat], true)
	}
	switch event.Kind {
	case hand.Raise:
		d.amount = event.Amount
	case hand.Show:
		d.shown = cardsKey(event.Cards)
	}
	return d
}

func (d deed) text(ctx context.Context) string {
	return kit.T(ctx, "poker.did."+d.kind, "name", d.mover, "chips", d.money.text(ctx, d.amount), "n", d.cards)
}

// heading opens a street in the history, at an action's index.
type heading struct {
	action int
	street string
	dealt  cardsKey
}

func (t *table) heading(ctx context.Context, action int) heading {
	event := t.events[action]
	h := heading{action: action, street: t.streetName(ctx, event.Street)}
	if event.Kind == hand.DealBoard {
		h.dealt = cardsKey(event.Cards)
	}
	return h
}

func (t *table) streetName(ctx context.Context, street int) string {
	kind := "board"
	if t.view.Game.IsStud() {
		kind = "stud"
	} else if t.view.Game.Draws() > 0 {
		kind = "draw"
	}
	names := strings.Split(kit.T(ctx, "poker.streets."+kind), "|")
	return names[min(street, len(names)-1)]
}

// news is one line on what has just happened.
func (t *table) news(ctx context.Context) string {
	switch {
	case t.hand == nil:
		return t.pauseText(ctx)
	case t.settled():
		return t.outcomeText(ctx)
	}
	for _, seat := range t.seated {
		if t.view.Players[seat].Banking {
			return kit.T(ctx, "poker.banking", "name", t.mention(ctx, seat))
		}
	}
	for i := len(t.events) - 1; i >= 0; i-- {
		switch event := t.events[i]; {
		case isDecision(event) && !t.forced(i):
			return t.deed(ctx, i).text(ctx)
		case event.Kind == hand.RunTimes:
			return kit.T(ctx, "poker.run-twice")
		case event.Kind == hand.DealBoard, event.Street > 0 && t.view.Game.IsStud():
			return t.streetName(ctx, event.Street)
		}
	}
	if notices := t.notices(ctx); len(notices) > 0 {
		return notices[len(notices)-1]
	}
	return t.handTitle(ctx) + " · " + t.gameName(ctx)
}

// pauseText says why no hand is being played.
func (t *table) pauseText(ctx context.Context) string {
	switch {
	case t.view.Phase == poker.Closed && t.tournament():
		return kit.T(ctx, "poker.pause.tournament-over")
	case t.view.Phase == poker.Closed:
		return kit.T(ctx, "poker.pause.closed")
	case t.view.Starting:
		return kit.T(ctx, "poker.pause.shuffling")
	}
	return kit.T(ctx, "poker.pause.waiting")
}

// seatNote says why a seat holds no cards.
func (t *table) seatNote(ctx context.Context, p poker.Player) string {
	switch {
	case p.Place > 0:
		return kit.T(ctx, "poker.seat.place", "place", p.Place)
	case t.view.Phase == poker.Closed:
		return ""
	case p.Quitting:
		return kit.T(ctx, "poker.seat.leaving")
	case p.SittingOut:
		return kit.T(ctx, "poker.seat.out")
	case p.Waiting || p.Number == 0 && t.hand != nil:
		return kit.T(ctx, "poker.seat.waiting")
	}
	return ""
}

// aim tells in one sentence what wins a game, for someone who has never played it.
func aim(ctx context.Context, game hand.Game) string {
	if key := "poker.aim." + string(game); kit.VisitOf(ctx).Language.Has(key) {
		return kit.T(ctx, key)
	}
	return ""
}
