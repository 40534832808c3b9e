package poker

import (
	"context"
	"fmt"
	"math"
	"strconv"
	"strings"

	"parlor/engine/poker"
	"parlor/engine/poker/card"
	"parlor/engine/poker/hand"
	"parlor/engine/poker/rank"
	"parlor/views"
)

// chips writes an amount, in the file's own money for a hand that was imported.
func (t *table) chips(ctx context.Context, amount poker.Chips) string {
	source := t.view.Source
	if source == nil {
		return grouped(ctx, amount)
	}
	unit := poker.Chips(math.Pow10(source.Decimals))
	text := grouped(ctx, amount/unit)
	if cents := amount % unit; cents != 0 {
		text += fmt.Sprintf("%s%0*d", views.T(ctx, "ui.decimal-point"), source.Decimals, cents)
	}
	return currencySigns[source.Currency] + text
}

var currencySigns = map[string]string{"USD": "$", "EUR": "€", "GBP": "£"}

func grouped(ctx context.Context, amount poker.Chips) string {
	if amount < 0 {
		return "−" + grouped(ctx, -amount)
	}
	digits := strconv.FormatInt(int64(amount), 10)
	for cut := len(digits) - 3; cut > 0; cut -= 3 {
		digits = digits[:cut] + views.T(ctx, "poker.thousands") + digits[cut:]
	}
	return digits
}

func signed(ctx context.Context, amount poker.Chips) string {
	if amount > 0 {
		return "+" + grouped(ctx, amount)
	}
	return grouped(ctx, amount)
}

// percent never rounds a live chance to nothing or to a certainty.
func percent(chance float64) string {
	switch whole := math.Round(100 * chance); {
	case whole == 0 && chance > 0:
		return "<1%"
	case whole == 100 && chance < 1-1e-9:
		return ">99%"
	default:
		return fmt.Sprintf("%.0f%%", whole)
	}
}

func rankSign(r card.Rank) string { return strings.Replace(r.String(), "T", "10", 1) }

// rankWord picks a rank's name from a list of thirteen.
func rankWord(list string, r card.Rank) (word string) {
	for range r + 1 {
		word, list, _ = strings.Cut(list, " ")
	}
	return word
}

func cardName(ctx context.Context, c card.Card) string {
	if !c.Known() {
		return views.T(ctx, "poker.face-down")
	}
	return views.T(ctx, "poker.card", "rank", rankWord(views.T(ctx, "poker.ranks.one"), c.Rank()), "suit", views.T(ctx, "poker.suit."+c.Suit().String()))
}

func cardNames(ctx context.Context, cards card.List) string {
	names := make([]string, len(cards))
	for i, c := range cards {
		names[i] = cardName(ctx, c)
	}
	return strings.Join(names, ", ")
}

func handName(ctx context.Context, made rank.Made) string {
	ranks := made.Ranks()
	if len(ranks) == 0 {
		return ""
	}
	signs := make([]string, len(ranks))
	for i, r := range ranks {
		signs[i] = rankSign(r)
	}
	many := views.T(ctx, "poker.ranks.many")
	return views.T(ctx, "poker.made."+made.Category.String(),
		"one", rankWord(views.T(ctx, "poker.ranks.one"), ranks[0]), "top", rankWord(views.T(ctx, "poker.ranks.top"), ranks[0]),
		"first", rankWord(many, ranks[0]), "second", rankWord(many, ranks[min(1, len(ranks)-1)]), "all", strings.Join(signs, "-"))
}

// bestName names a player's hand, and their low if they have one.
func (t *table) bestName(ctx context.Context, player int) string {
	var names []string
	for _, made := range t.hand.Best(player) {
		names = append(names, handName(ctx, made))
	}
	return strings.Join(names, " · ")
}

func (t *table) gameName(ctx context.Context) string {
	game := string(t.view.Game)
	if key := "poker.game." + game; views.VisitOf(ctx).Language.Has(key) {
		game = views.T(ctx, key)
	}
	return views.T(ctx, "poker.limit."+string(t.view.Limit), "game", game)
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
		return views.T(ctx, "poker.with-ante", "stakes", text, "ante", t.chips(ctx, stakes.Ante))
	}
	return text
}

func (t *table) handTitle(ctx context.Context) string {
	if source := t.view.Source; source != nil && source.ID != "" {
		return views.T(ctx, "poker.hand-number", "number", source.ID)
	}
	if t.view.Source != nil {
		return views.T(ctx, "poker.hand-number", "number", t.Round+1)
	}
	return views.T(ctx, "poker.hand-number", "number", t.view.Number)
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

func (t *table) deedText(ctx context.Context, event hand.Event) string {
	amount := event.Paid
	if event.Kind == hand.Raise {
		amount = event.Amount
	}
	return views.T(ctx, "poker.did."+deedOf(event), "name", t.mention(ctx, t.view.SeatOf(event.Player)), "chips", t.chips(ctx, amount), "n", len(event.Cards))
}

func (t *table) streetName(ctx context.Context, street int) string {
	kind := "board"
	if t.view.Game.IsStud() {
		kind = "stud"
	} else if t.view.Game.Draws() > 0 {
		kind = "draw"
	}
	names := strings.Split(views.T(ctx, "poker.streets."+kind), "|")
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
			return views.T(ctx, "poker.banking", "name", t.mention(ctx, seat))
		}
	}
	for i := len(t.events) - 1; i >= 0; i-- {
		switch event := t.events[i]; {
		case isDecision(event):
			return t.deedText(ctx, event)
		case event.Kind == hand.RunTimes:
			return views.T(ctx, "poker.run-twice")
		case event.Kind == hand.DealBoard, event.Street > 0 && t.view.Game.IsStud():
			return t.streetName(ctx, event.Street)
		}
	}
	return t.handTitle(ctx) + " · " + t.gameName(ctx)
}

// pauseText says why no hand is being played.
func (t *table) pauseText(ctx context.Context) string {
	switch {
	case t.view.Phase == poker.Closed && t.tournament():
		return views.T(ctx, "poker.pause.tournament-over")
	case t.view.Phase == poker.Closed:
		return views.T(ctx, "poker.pause.closed")
	case t.view.Starting:
		return views.T(ctx, "poker.pause.shuffling")
	}
	return views.T(ctx, "poker.pause.waiting")
}

// seatNote says why a seat holds no cards.
func (t *table) seatNote(ctx context.Context, p poker.Player) string {
	switch {
	case p.Place > 0:
		return views.T(ctx, "poker.seat.place", "place", p.Place)
	case t.view.Phase == poker.Closed:
		return ""
	case p.Quitting:
		return views.T(ctx, "poker.seat.leaving")
	case p.SittingOut:
		return views.T(ctx, "poker.seat.out")
	case p.Waiting || p.Number == 0 && t.hand != nil:
		return views.T(ctx, "poker.seat.waiting")
	}
	return ""
}
