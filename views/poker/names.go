package poker

import (
	"context"
	"strings"

	"parlor/engine/poker/card"
	"parlor/engine/poker/hand"
	"parlor/engine/poker/rank"
	"parlor/views/kit"
)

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
		return kit.T(ctx, "poker.face-down")
	}
	return kit.T(ctx, "poker.card", "rank", rankWord(kit.T(ctx, "poker.ranks.one"), c.Rank()), "suit", kit.T(ctx, "poker.suit."+c.Suit().String()))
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
	many := kit.T(ctx, "poker.ranks.many")
	return kit.T(ctx, "poker.made."+made.Category.String(),
		"one", rankWord(kit.T(ctx, "poker.ranks.one"), ranks[0]), "top", rankWord(kit.T(ctx, "poker.ranks.top"), ranks[0]),
		"first", rankWord(many, ranks[0]), "second", rankWord(many, ranks[min(1, len(ranks)-1)]), "all", strings.Join(signs, "-"))
}

// holding is a player's cards, and the board that they play with.
type holding struct {
	game        hand.Game
	hole, board card.Set
}

// name names their hand, and their low if they have one.
func (h holding) name(ctx context.Context) string {
	var names []string
	for _, made := range h.game.Best(h.hole, h.board) {
		names = append(names, handName(ctx, made))
	}
	return strings.Join(names, " · ")
}
