package rank

import "parlor/engine/poker/card"

const (
	everySuit card.Set = 0x0001_0001_0001_0001
	aces               = everySuit << card.Ace
	lowCards           = aces | everySuit*(1<<card.Nine-1)
)

// acesLow moves each rank up by one, and the aces to the bottom.
func acesLow(cards card.Set) card.Set { return cards&^aces<<1 | cards&aces>>card.Ace }

func aceToFive(cards card.Set) Value {
	cards = acesLow(cards)
	if ranks := ranksOf(cards); count(ranks) >= handSize {
		return ceiling - valueOf(HighCard, lowest(ranks, handSize), 0)
	}
	var best Value
	var fives [21]card.Set
	for _, five := range subsets(fives[:0], cards, handSize) {
		best = max(best, ceiling-matches(five))
	}
	return best
}

func eightOrBetter(cards card.Set) Value {
	if cards &= lowCards; count(ranksOf(cards)) < handSize {
		return 0
	}
	return aceToFive(cards)
}

func deuceToSeven(cards card.Set) Value {
	if cards.Len() <= handSize {
		return ceiling - high(cards, noWheel)
	}
	var best Value
	for _, five := range subsets(nil, cards, handSize) {
		best = max(best, ceiling-high(five, noWheel))
	}
	return best
}

func badugi(cards card.Set) Value {
	cards = acesLow(cards)
	var best Value
	for some := cards; some != 0; some = (some - 1) & cards {
		if ranks := ranksOf(some); count(ranks) == some.Len() && suitsIn(some) == some.Len() {
			best = max(best, Value(some.Len())<<tierShift|Value(allRanks^ranks))
		}
	}
	return best
}

func suitsIn(cards card.Set) int {
	// Adding all ranks carries into the spare bit of each suit that holds a card.
	return ((cards + card.FullDeck) &^ card.FullDeck).Len()
}
