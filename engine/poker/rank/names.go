package rank

import (
	"fmt"
	"slices"
	"strings"

	"parlor/engine/poker/card"
)

// Category is a kind of hand.
type Category uint8

// The categories. A lowball hand that is spoilt has the name of what spoils it.
const (
	None Category = iota
	HighCard
	Pair
	TwoPair
	Trips
	Straight
	Flush
	FullHouse
	Quads
	StraightFlush
	RoyalFlush
	Low
	OneCard
	TwoCard
	ThreeCard
	FourCard // a badugi
)

var categoryKeys = []string{
	"none", "high-card", "pair", "two-pair", "trips", "straight", "flush", "full-house", "quads",
	"straight-flush", "royal-flush", "low", "one-card", "two-card", "three-card", "badugi",
}

// String returns a stable key, such as "full-house".
func (c Category) String() string { return categoryKeys[c] }

// MarshalText writes the key.
func (c Category) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads the key.
func (c *Category) UnmarshalText(text []byte) error {
	index := slices.Index(categoryKeys, string(text))
	if index < 0 {
		return fmt.Errorf("%q is not a kind of hand", text)
	}
	*c = Category(index)
	return nil
}

var rankNames = [...]string{
	"Deuce", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Jack", "Queen", "King", "Ace",
}

func plural(rank card.Rank) string {
	if rank == card.Six {
		return "Sixes"
	}
	return rankNames[rank] + "s"
}

// String names the hand in English, as in "a full house, Kings full of Nines".
func (m Made) String() string {
	ranks := m.Ranks()
	switch m.Category {
	case None:
		return "no hand"
	case HighCard:
		return "high card " + rankNames[ranks[0]]
	case Pair:
		return "a pair of " + plural(ranks[0])
	case TwoPair:
		return "two pair, " + plural(ranks[0]) + " and " + plural(ranks[1])
	case Trips:
		return "three of a kind, " + plural(ranks[0])
	case Straight:
		return "a straight, " + rankNames[ranks[4]] + " to " + rankNames[ranks[0]]
	case Flush:
		return "a flush, " + rankNames[ranks[0]] + " high"
	case FullHouse:
		return "a full house, " + plural(ranks[0]) + " full of " + plural(ranks[1])
	case Quads:
		return "four of a kind, " + plural(ranks[0])
	case StraightFlush:
		return "a straight flush, " + rankNames[ranks[4]] + " to " + rankNames[ranks[0]]
	case RoyalFlush:
		return "a Royal Flush"
	default:
		letters := make([]string, len(ranks))
		for i, rank := range ranks {
			letters[i] = rank.String()
		}
		return strings.Join(letters, "-") + " " + m.Category.String()
	}
}
