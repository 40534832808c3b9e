package strategy

import (
	"math/rand/v2"

	"parlor/engine/poker/card"
	"parlor/engine/poker/rank"
)

const mostLooks = 12

// deck deals without replacement from the start of a list that it shuffles as it goes.
type deck struct {
	cards  card.List
	dealt  int
	random *rand.Rand
}

// deal gives fewer cards than asked for if none are left.
func (d *deck) deal(count int) (cards card.Set) {
	for ; count > 0 && d.dealt < len(d.cards); count-- {
		j := d.dealt + d.random.IntN(len(d.cards)-d.dealt)
		d.cards[d.dealt], d.cards[j] = d.cards[j], d.cards[d.dealt]
		cards = cards.With(d.cards[d.dealt])
		d.dealt++
	}
	return cards
}

// take deals cards that were looked at and put back.
func (d *deck) take(cards card.Set) {
	for i := d.dealt; i < len(d.cards); i++ {
		if cards.Has(d.cards[i]) {
			d.cards[d.dealt], d.cards[i] = d.cards[i], d.cards[d.dealt]
			d.dealt++
		}
	}
}

// equity is the player's mean share of the pot over some trials.
func (s *spot) equity(trials int, random *rand.Rand) float64 {
	if s.game.Draws() > 0 || s.game.BoardCards() > 0 && s.game.HoleCards() > 2 {
		trials = max(trials/2, min(trials, 30)) // these hands take longer to rank
	}
	d := deck{cards: s.unseen, random: random}
	hands := make([]card.Set, len(s.rivals)+1)
	var total float64
	for range trials {
		d.dealt, hands[0] = 0, s.own.known
		for i, rival := range s.rivals {
			hands[i+1] = s.guess(rival, &d)
		}
		board := s.board | d.deal(s.boardToCome)
		for i := range hands {
			hands[i] = s.draw(hands[i]|d.deal(s.holeToCome), s.drawsToCome, 0, &d)
		}
		total += s.share(hands, board)
	}
	return total / float64(trials)
}

// guess deals a rival the best of several hands.
func (s *spot) guess(rival holding, d *deck) (best card.Set) {
	before, bestPromise := d.dealt, uint64(0)
	for range min(int(rival.looks+d.random.Float64()), mostLooks) {
		cards := s.draw(rival.known|d.deal(rival.hidden), s.game.Draws(), s.drawsToCome, d)
		if promise := s.promise(cards); promise >= bestPromise {
			best, bestPromise = cards, promise
		}
		d.dealt = before
	}
	d.take(best)
	return best
}

// promise orders hands by how good they look now.
func (s *spot) promise(cards card.Set) uint64 {
	promise := uint64(s.game.Value(s.rankings[0], cards, s.board))
	if s.drawsToCome > 0 && s.rankings[0] != rank.High {
		promise |= uint64(keep(s.rankings[0], cards, s.drawsToCome).Len()) << 32
	}
	return promise
}

// draw plays the draws from one number left down to another.
func (s *spot) draw(cards card.Set, from, to int, d *deck) card.Set {
	for left := from; left > to; left-- {
		kept := keep(s.rankings[0], cards, left)
		if fresh := kept | d.deal(cards.Len()-kept.Len()); fresh.Len() == cards.Len() {
			cards = fresh
		}
	}
	return cards
}

// share is what part of the pot the first hand wins.
func (s *spot) share(hands []card.Set, board card.Set) float64 {
	var won, sides float64
	for _, ranking := range s.rankings {
		own := s.game.Value(ranking, hands[0], board)
		best, ties := own, 1.0
		for _, cards := range hands[1:] {
			value := s.game.Value(ranking, cards, board)
			if best = max(best, value); value == own {
				ties++
			}
		}
		if best == 0 {
			continue
		}
		if sides++; best == own {
			won += 1 / ties
		}
	}
	return won / max(sides, 1)
}
