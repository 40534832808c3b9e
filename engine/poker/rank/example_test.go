package rank_test

import (
	"fmt"

	"parlor/engine/poker/card"
	"parlor/engine/poker/rank"
)

func ExampleRanking_Best() {
	cards := card.MustParse("KsKd 9h9cKc2d5s").Set()
	best := rank.High.Best(cards)
	fmt.Println(best, best.Cards)
	// Output: a full house, Kings full of Nines KcKdKs9c9h
}

// In 2-7 an ace is high and makes no straight, so ace high beats a pair.
func ExampleRanking_Value() {
	aceHigh, pair := card.MustParse("As5d4c3h2s").Set(), card.MustParse("2c2d5h4s3c").Set()
	fmt.Println(rank.DeuceToSeven.Value(aceHigh) > rank.DeuceToSeven.Value(pair))
	// Output: true
}

// Which of two hands wins on each river? Their six known cards are summed only once.
func ExampleSevens_Summed() {
	table := rank.SevenCards()
	keyOf := func(cards card.Set) (key rank.Key) {
		for _, c := range cards.List() {
			key += table.Key(c)
		}
		return key
	}
	board := card.MustParse("2h7h9cJs").Set()
	draw, aces := card.MustParse("KhQh").Set()|board, card.MustParse("AsAd").Set()|board
	drawKey, acesKey := keyOf(draw), keyOf(aces)
	outs := 0
	for _, river := range (card.FullDeck &^ draw &^ aces).List() {
		key := table.Key(river)
		if table.Summed(drawKey+key, draw.With(river)) > table.Summed(acesKey+key, aces.With(river)) {
			outs++
		}
	}
	fmt.Println(outs, "outs")
	// Output: 12 outs
}
