// Package card holds playing cards and their two-letter notation, such as "As"
// for the ace of spades and "??" for a card that is not known.
package card

import (
	"fmt"
	"strings"
)

// Rank is a card's number or picture.
type Rank uint8

// The ranks, lowest first.
const (
	Two Rank = iota
	Three
	Four
	Five
	Six
	Seven
	Eight
	Nine
	Ten
	Jack
	Queen
	King
	Ace
)

// Suit is a card's suit.
type Suit uint8

// The suits, in the order that decides a bring-in.
const (
	Clubs Suit = iota
	Diamonds
	Hearts
	Spades
)

const (
	rankLetters = "23456789TJQKA"
	suitLetters = "cdhs"
)

// String returns one of "2" to "9", "T", "J", "Q", "K" and "A".
func (r Rank) String() string { return rankLetters[r : r+1] }

// String returns "c", "d", "h" or "s".
func (s Suit) String() string { return suitLetters[s : s+1] }

// Card is one card of the deck, or [Unknown]. Its number is its bit in a [Set].
type Card uint8

// Unknown is a card that lies face down.
const Unknown Card = 64

// New returns the card of a rank and suit.
func New(rank Rank, suit Suit) Card { return Card(suit)<<4 | Card(rank) }

// Known reports whether the card is a real one, with a rank and a suit.
func (c Card) Known() bool { return c < Unknown && c.Rank() <= Ace }

// Rank returns the rank of a known card.
func (c Card) Rank() Rank { return Rank(c & 15) }

// Suit returns the suit of a known card.
func (c Card) Suit() Suit { return Suit(c >> 4 & 3) }

// String returns the card's two letters.
func (c Card) String() string { return string(c.appendTo(nil)) }

func (c Card) appendTo(text []byte) []byte {
	if !c.Known() {
		return append(text, "??"...)
	}
	return append(text, rankLetters[c.Rank()], suitLetters[c.Suit()])
}

// MarshalText writes the card's two letters.
func (c Card) MarshalText() ([]byte, error) { return c.appendTo(nil), nil }

// UnmarshalText reads a card's two letters.
func (c *Card) UnmarshalText(text []byte) error {
	cards, err := Parse(string(text))
	if err != nil || len(cards) != 1 {
		return fmt.Errorf("%q is not a card", text)
	}
	*c = cards[0]
	return nil
}

// List is some cards in order.
type List []Card

// Parse reads cards such as "AsKd", "as kd", "10h" or "????". A card of which
// only the rank or the suit is given counts as unknown.
func Parse(text string) (List, error) {
	cards := make(List, 0, len(text)/2)
	for rest := text; rest != ""; {
		if rest[0] == ' ' || rest[0] == ',' {
			rest = rest[1:]
			continue
		}
		letter := rest[0]
		if strings.HasPrefix(rest, "10") {
			letter, rest = 'T', rest[1:]
		}
		if len(rest) < 2 {
			return nil, fmt.Errorf("%q is not a list of cards", text)
		}
		next, ok := fromLetters(letter, rest[1])
		if !ok {
			return nil, fmt.Errorf("%q is not a list of cards", text)
		}
		cards, rest = append(cards, next), rest[2:]
	}
	return cards, nil
}

func fromLetters(rankLetter, suitLetter byte) (Card, bool) {
	const lowerCase = 'a' - 'A'
	if rankLetter >= 'a' {
		rankLetter -= lowerCase
	}
	if suitLetter >= 'A' {
		suitLetter |= lowerCase
	}
	rank, suit := strings.IndexByte(rankLetters, rankLetter), strings.IndexByte(suitLetters, suitLetter)
	if rank >= 0 && suit >= 0 {
		return New(Rank(rank), Suit(suit)), true
	}
	return Unknown, (rank >= 0 || rankLetter == '?') && (suit >= 0 || suitLetter == '?')
}

// MustParse is [Parse] for cards written in a program. It panics on a mistake.
func MustParse(text string) List {
	cards, err := Parse(text)
	if err != nil {
		panic(err)
	}
	return cards
}

// String runs the cards together, as in "AsKd".
func (l List) String() string {
	text := make([]byte, 0, 2*len(l))
	for _, c := range l {
		text = c.appendTo(text)
	}
	return string(text)
}

// Set returns the known cards of the list.
func (l List) Set() Set {
	var set Set
	for _, c := range l {
		set = set.With(c)
	}
	return set
}
