package card

import "math/bits"

// Set is some known cards, in no order. Sets combine with |, & and &^.
type Set uint64

// The decks.
const (
	FullDeck  Set = 0x1fff_1fff_1fff_1fff
	ShortDeck Set = 0x1ff0_1ff0_1ff0_1ff0 // sixes to aces
)

// Has reports whether the card is in the set.
func (s Set) Has(c Card) bool { return s>>c&1 != 0 }

// With returns the set with one more card. An unknown card changes nothing.
func (s Set) With(c Card) Set { return s | 1<<c }

// Len counts the cards.
func (s Set) Len() int { return bits.OnesCount64(uint64(s)) }

// Ranks returns a bit for each rank that the set holds in a suit, twos lowest.
func (s Set) Ranks(suit Suit) uint16 { return uint16(s >> (suit & 3 * 16)) }

// List returns the cards by suit, then by rank.
func (s Set) List() List {
	cards := make(List, 0, s.Len())
	for ; s != 0; s &= s - 1 {
		cards = append(cards, Card(bits.TrailingZeros64(uint64(s))))
	}
	return cards
}
