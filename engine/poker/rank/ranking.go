// Package rank says which poker hand is better, and what a hand is called.
// Every ranking gives a [Value] in which greater is better, lowball included.
package rank

import (
	"math/bits"

	"parlor/engine/poker/card"
)

// Ranking is one way to order hands.
type Ranking uint8

// The rankings.
const (
	High          Ranking = iota
	ShortDeck             // a flush beats a full house, and A-6-7-8-9 is a straight
	AceToFive             // lowball in which aces are low, and straights and flushes do not count
	EightOrBetter         // ace-to-five, for five different ranks up to the eight only
	DeuceToSeven          // the worst high hand wins, and aces are always high
	Badugi                // the lowest cards of different ranks and suits
)

// Value orders the hands of one ranking: the greater wins. Zero is no hand.
type Value uint32

// A value is a tier, then a bit for each rank that makes the hand, then a bit
// for each kicker. Lowball counts down from ceiling.
const (
	rankBits        = 13
	allRanks        = 1<<rankBits - 1
	tierShift       = 2 * rankBits
	ceiling   Value = 1<<30 - 1
	handSize        = 5
)

func valueOf(tier Category, main, kickers uint16) Value {
	return Value(tier)<<tierShift | Value(main)<<rankBits | Value(kickers)
}

// Value ranks the best hand among at most seven cards. Fewer than five are
// ranked as far as they go, as the open cards in stud are.
func (r Ranking) Value(cards card.Set) Value {
	if cards == 0 {
		return 0
	}
	switch r {
	case High:
		return high(cards, fiveHigh)
	case ShortDeck:
		return swapFlushAndFullHouse(high(cards, nineHigh))
	case AceToFive:
		return aceToFive(cards)
	case EightOrBetter:
		return eightOrBetter(cards)
	case DeuceToSeven:
		return deuceToSeven(cards)
	default:
		return badugi(cards)
	}
}

// OmahaValue ranks the best hand of exactly two hole cards and three of the
// board. Before the flop it ranks the best two hole cards.
func (r Ranking) OmahaValue(hole, board card.Set) Value {
	value, _ := r.omaha(hole, board)
	return value
}

func (r Ranking) omaha(hole, board card.Set) (best Value, cards card.Set) {
	if r == EightOrBetter {
		hole, board = hole&lowCards, board&lowCards
		if hole.Len() < 2 || board.Len() < 3 {
			return 0, 0
		}
	}
	var twos [21]card.Set
	var threes [10]card.Set
	fromBoard := subsets(threes[:0], board, 3)
	for _, two := range subsets(twos[:0], hole, 2) {
		for _, three := range fromBoard {
			if value := r.Value(two | three); value > best {
				best, cards = value, two|three
			}
		}
	}
	return best, cards
}

// subsets appends each way to take size cards, or all of them if there are fewer.
func subsets(list []card.Set, cards card.Set, size int) []card.Set {
	if cards.Len() <= size {
		return append(list, cards)
	}
	return extend(list, 0, cards, size)
}

func extend(list []card.Set, taken, rest card.Set, size int) []card.Set {
	for ; rest != 0; rest &= rest - 1 {
		if next := taken | rest&-rest; size == 1 {
			list = append(list, next)
		} else {
			list = extend(list, next, rest&(rest-1), size-1)
		}
	}
	return list
}

func count(ranks uint16) int { return bits.OnesCount16(ranks) }

func highest(ranks uint16, n int) uint16 {
	for extra := count(ranks) - n; extra > 0; extra-- {
		ranks &= ranks - 1
	}
	return ranks
}

func lowest(ranks uint16, n int) uint16 {
	above := ranks
	for range n {
		above &= above - 1
	}
	return ranks ^ above
}

func top(ranks uint16) uint16 { return 1 << bits.Len16(ranks) >> 1 }
