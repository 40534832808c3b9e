package hand

import (
	"fmt"
	"sync"
)

// Chance is how a hand fares over the cards to come, each figure from 0 to 1.
type Chance struct {
	// Win is how often it takes the whole pot, and Tie how often a part.
	Win float64 `json:"win"`
	Tie float64 `json:"tie"`
	// Equity is its mean share of the pot.
	Equity float64 `json:"equity"`
}

// RunningOut reports whether the hands are face up with cards still to come.
func (h *Hand) RunningOut() bool {
	return h.closed && h.phase == Dealing && h.count(func(s *seat) bool {
		open, _ := s.hole.open()
		return s.live() && (!s.shown || open.Len() < int(s.hole.size))
	}) == 0
}

// Chances returns each player's chances for the main pot, on the board being
// dealt, if nobody folds or discards again. It is nil while a live hand holds
// an unknown card. Folded cards that nobody saw count as still in the deck.
//
// They are exact in hold'em, and wherever few cards are to come. Otherwise
// they rest on a sample, which is the same each time.
func (h *Hand) Chances() []Chance {
	r := runout{game: h.game}
	board := &h.boards.cards[h.boards.run]
	deck, shared := h.game.deck()&^h.Exposed(), 0
	if h.game.isStud() {
		shared = int(board.size) + h.boards.owed
	}
	var players []int
	for i := range h.seats {
		if s := &h.seats[i]; s.live() {
			if s.hole.set().Len() < int(s.hole.size) {
				return nil
			}
			players, deck = append(players, i), deck&^s.hole.set()
			r.piles, r.lacking = append(r.piles, s.hole.set()), append(r.lacking, h.game.holeCards()-shared-int(s.hole.size))
		}
	}
	r.piles, r.lacking = append(r.piles, board.set()), append(r.lacking, h.game.boardCards()+shared-board.set().Len())
	chances := make([]Chance, len(h.seats))
	for i, chance := range remembered(fmt.Sprint(h.setup.Game, r.piles, r.lacking, deck), func() []Chance { return r.chances(deck) }) {
		chances[players[i]] = chance
	}
	return chances
}

// recent holds the latest answers, since every viewer of a table asks the same
// question. It lies outside the hands so that equal hands stay equal.
var recent struct {
	sync.Mutex
	answers map[string]func() []Chance
}

func remembered(question string, work func() []Chance) []Chance {
	const most = 256
	recent.Lock()
	answer := recent.answers[question]
	if answer == nil {
		if recent.answers == nil || len(recent.answers) >= most {
			recent.answers = map[string]func() []Chance{}
		}
		answer = sync.OnceValue(work)
		recent.answers[question] = answer
	}
	recent.Unlock()
	return answer()
}
