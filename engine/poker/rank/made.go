package rank

import (
	"cmp"
	"slices"

	"parlor/engine/poker/card"
)

// Made is a hand with the cards that make it.
type Made struct {
	Ranking  Ranking  `json:"-"`
	Value    Value    `json:"-"`
	Category Category `json:"category"`
	// Cards are those that play, the most telling first.
	Cards card.List `json:"cards"`
}

// Best finds the best hand among at most seven cards. Its Value is zero if
// they make none.
func (r Ranking) Best(cards card.Set) Made {
	value, size := r.Value(cards), handSize
	if value == 0 {
		return Made{}
	}
	if r == Badugi {
		size = int(value >> tierShift)
	}
	var space [21]card.Set
	choices := subsets(space[:0], cards, size)
	best := slices.IndexFunc(choices, func(some card.Set) bool { return r.Value(some) == value })
	return r.made(value, choices[max(best, 0)])
}

// OmahaBest finds the best hand of exactly two hole cards and three of the board.
func (r Ranking) OmahaBest(hole, board card.Set) Made {
	value, cards := r.omaha(hole, board)
	if value == 0 {
		return Made{}
	}
	return r.made(value, cards)
}

func (r Ranking) made(value Value, cards card.Set) Made {
	made := Made{Ranking: r, Value: value, Category: r.Category(value), Cards: cards.List()}
	aceIsLow := r == AceToFive || r == EightOrBetter || r == Badugi ||
		(made.Category == Straight || made.Category == StraightFlush) && ranksOf(cards)&(1<<card.King) == 0
	weight := func(c card.Card) int {
		height := int(c.Rank()) + 1
		if aceIsLow && c.Rank() == card.Ace {
			height = 0
		}
		return (cards&(everySuit<<c.Rank())).Len()*16 + height
	}
	slices.SortStableFunc(made.Cards, func(a, b card.Card) int { return cmp.Compare(weight(b), weight(a)) })
	return made
}

// Category says what kind of hand a value of this ranking is.
func (r Ranking) Category(value Value) Category {
	switch {
	case value == 0:
		return None
	case r == Badugi:
		return OneCard + Category(value>>tierShift) - 1
	case r == ShortDeck:
		value = swapFlushAndFullHouse(value)
	case r != High:
		if value = ceiling - value; Category(value>>tierShift) == HighCard {
			return Low
		}
	}
	if value == valueOf(StraightFlush, 1<<card.Ace, 0) {
		return RoyalFlush
	}
	return Category(value >> tierShift)
}

// Ranks lists the hand's different ranks, the most telling first.
func (m Made) Ranks() []card.Rank {
	ranks := make([]card.Rank, len(m.Cards))
	for i, c := range m.Cards {
		ranks[i] = c.Rank()
	}
	return slices.Compact(ranks)
}
