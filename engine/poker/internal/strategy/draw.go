package strategy

import (
	"parlor/engine/poker/card"
	"parlor/engine/poker/rank"
)

const everySuit card.Set = 0x0001_0001_0001_0001

// upTo is every card from the twos to a rank.
func upTo(top card.Rank) card.Set { return everySuit * (2<<top - 1) }

// keep chooses the cards to hold, with some draws left, this one included.
func keep(ranking rank.Ranking, cards card.Set, drawsLeft int) card.Set {
	switch ranking {
	case rank.DeuceToSeven:
		return keepLow(cards, drawsLeft)
	case rank.Badugi:
		return keepBadugi(cards, drawsLeft)
	default:
		return keepHigh(cards)
	}
}

func keepLow(cards card.Set, drawsLeft int) card.Set {
	pat, useful := card.Nine, card.Eight
	if drawsLeft == 1 {
		pat, useful = card.Ten, card.Nine
	}
	if cards&^upTo(pat) == 0 && rank.DeuceToSeven.Category(rank.DeuceToSeven.Value(cards)) == rank.Low {
		return cards
	}
	var kept card.Set
	for r := card.Two; r <= useful && kept.Len() < 4; r++ {
		same := cards & (everySuit << r)
		kept |= same & -same
	}
	return kept
}

func keepBadugi(cards card.Set, drawsLeft int) card.Set {
	value, best := rank.Badugi.Value(cards), cards
	for rest := cards; rest != 0; rest &= rest - 1 {
		if fewer := best &^ (rest & -rest); rank.Badugi.Value(fewer) == value {
			best = fewer
		}
	}
	aces := everySuit << card.Ace
	if drawsLeft == 1 || best.Len() == 4 && best&^aces&^upTo(card.Jack) == 0 {
		return best
	}
	return best & (aces | upTo(card.Eight))
}

func keepHigh(cards card.Set) card.Set {
	if rank.High.Category(rank.High.Value(cards)) >= rank.Straight {
		return cards
	}
	var matched, highest card.Set
	for r := range card.Ace + 1 {
		if same := cards & (everySuit << r); same.Len() > 1 {
			matched |= same
		} else if same != 0 {
			highest = same
		}
	}
	if matched != 0 {
		return matched
	}
	return highest
}
