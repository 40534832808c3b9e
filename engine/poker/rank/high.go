package rank

import "parlor/engine/poker/card"

// wheel is the straight in which the ace is low.
type wheel uint16

const (
	fiveHigh wheel = 1<<card.Ace | 0b1111<<card.Two
	nineHigh wheel = 1<<card.Ace | 0b1111<<card.Six
	noWheel  wheel = 1 << 15
)

// straight returns the top rank of the best straight, as a bit, or zero.
func straight(ranks uint16, low wheel) uint16 {
	if runs := ranks & (ranks << 1) & (ranks << 2) & (ranks << 3) & (ranks << 4); runs != 0 {
		return top(runs)
	}
	if ranks&uint16(low) == uint16(low) {
		return top(uint16(low) &^ (1 << card.Ace))
	}
	return 0
}

// high relies on seven cards being too few for a flush or a straight beside a
// full house or four of a kind.
func high(cards card.Set, low wheel) Value {
	ranks := ranksOf(cards)
	if count(ranks) < handSize {
		return matches(cards)
	}
	for suit := range card.Spades + 1 {
		if suited := cards.Ranks(suit); count(suited) >= handSize {
			return flush(suited, low)
		}
	}
	if end := straight(ranks, low); end != 0 {
		return valueOf(Straight, end, 0)
	}
	return matches(cards)
}

func flush(suited uint16, low wheel) Value {
	if end := straight(suited, low); end != 0 {
		return valueOf(StraightFlush, end, 0)
	}
	return valueOf(Flush, highest(suited, handSize), 0)
}

func ranksOf(cards card.Set) uint16 {
	cards |= cards >> 32
	return uint16(cards | cards>>16)
}

// matches ranks cards by their pairs, threes and fours alone.
func matches(cards card.Set) Value {
	c, d, h, s := uint16(cards), uint16(cards>>16), uint16(cards>>32), uint16(cards>>48)
	ones := c | d | h | s
	twos := c&d | h&s | (c|d)&(h|s)
	threes := c&d&(h|s) | h&s&(c|d)
	switch fours := c & d & h & s; {
	case twos == 0:
		return valueOf(HighCard, highest(ones, handSize), 0)
	case threes == 0 && twos&(twos-1) == 0:
		return valueOf(Pair, twos, highest(ones^twos, 3))
	case threes == 0:
		twos = highest(twos, 2)
		return valueOf(TwoPair, twos, top(ones^twos))
	case fours != 0:
		return valueOf(Quads, fours, top(ones^fours))
	case twos != top(threes):
		return valueOf(FullHouse, top(threes), top(twos^top(threes)))
	default:
		return valueOf(Trips, threes, highest(ones^threes, 2))
	}
}

func swapFlushAndFullHouse(value Value) Value {
	switch Category(value >> tierShift) {
	case Flush:
		return value + 1<<tierShift
	case FullHouse:
		return value - 1<<tierShift
	default:
		return value
	}
}
