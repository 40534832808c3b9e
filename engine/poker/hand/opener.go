package hand

import (
	"parlor/engine/poker/card"
	"parlor/engine/poker/rank"
)

// opener returns who is first to act on this street, all in or not, and
// whether another may act instead.
func (h *Hand) opener() (player int, unsure bool) {
	switch {
	case h.round.bet > 0:
		return h.afterBlinds(), false
	case h.game.isStud():
		return h.byOpenCards()
	default:
		return 0, false
	}
}

func (h *Hand) afterBlinds() int {
	players := h.setup.Players
	if len(players) == 2 && players[0].Blind == players[1].Blind {
		return 1
	}
	last := 0
	for i, entry := range players {
		if entry.Blind >= players[last].Blind {
			last = i
		}
	}
	return (last + 1) % len(players)
}

// byOpenCards picks the worst card on the first street and the best hand on
// later ones, where a tie goes to the earlier player.
func (h *Hand) byOpenCards() (player int, unsure bool) {
	best, tied := -1, false
	for i := range h.seats {
		if !h.seats[i].live() {
			continue
		}
		open, known := h.seats[i].hole.open()
		claim := int(h.game.rankings[0].Value(open))
		if h.street == 0 && known {
			claim = h.badness(open.List()[0])
		}
		unsure, tied = unsure || !known, claim == best || tied && claim < best
		if claim > best {
			player, best = i, claim
		}
	}
	return player, unsure || h.setup.Loose && (tied || h.seats[player].chips == 0)
}

// badness orders the first open cards: the lowest is the worst, or in razz the highest.
func (h *Hand) badness(c card.Card) int {
	if h.game.rankings[0] == rank.AceToFive {
		return int((c.Rank()+1)%(card.Ace+1))*4 + int(c.Suit())
	}
	return int(card.Ace-c.Rank())*4 + int(card.Spades-c.Suit())
}

// openPair reports whether a pair on fourth street allows the big bet, as it
// does in some rooms' high stud.
func (h *Hand) openPair() bool {
	if !h.setup.Loose || h.setup.Game != Stud || h.street != 1 {
		return false
	}
	return h.count(func(s *seat) bool {
		open, _ := s.hole.open()
		return rank.High.Category(rank.High.Value(open)) == rank.Pair
	}) > 0
}
