package strategy

import (
	"slices"

	"parlor/engine/poker/card"
	"parlor/engine/poker/hand"
	"parlor/engine/poker/rank"
)

// spot is what a player knows when it is their turn.
type spot struct {
	game     hand.Game
	rankings []rank.Ranking
	own      holding
	rivals   []holding
	board    card.Set
	// unseen are the cards that could be anywhere else.
	unseen card.List
	// boardToCome, holeToCome and drawsToCome are what later streets bring.
	boardToCome, holeToCome, drawsToCome int

	// raises counts this street's bets and raises.
	raises     int
	lastStreet bool
	// pot is what the player can win, and behind what is left after a call.
	pot, behind hand.Chips
}

// holding is a hand as far as it is known.
type holding struct {
	known  card.Set
	hidden int
	// looks is how many random hands this one is taken to be the best of.
	looks float64
	// invested is set once the player has chosen to put chips in.
	invested bool
}

// mostRivals keeps the deck from running out; more change little.
const mostRivals = 4

func readSpot(h *hand.Hand, player int, wary float64) *spot {
	game, me, board := h.Variant().Game, h.Player(player), h.Board()
	s := &spot{
		game: game, rankings: game.Rankings(), own: holding{known: me.Cards.Set()}, board: board.Set(),
		boardToCome: max(0, game.BoardCards()-len(board)), drawsToCome: max(0, game.Draws()-h.Street()),
		lastStreet: h.Street() == game.Streets()-1, behind: me.Stack - h.Turn().Call,
	}
	if !s.lastStreet {
		s.holeToCome = game.HoleCards() - len(me.Cards)
	}
	s.unseen = (game.Deck() &^ h.Exposed() &^ s.own.known).List()
	holdings := s.readBets(h, wary)
	for i := range holdings {
		other := h.Player(i)
		s.pot += min(other.Paid, me.Paid+me.Stack)
		if i != player && other.Live() {
			rival := holdings[i]
			rival.known = other.Cards.Set() & h.Exposed()
			rival.hidden = len(other.Cards) - rival.known.Len()
			s.rivals = append(s.rivals, rival)
		}
	}
	s.dropUnlikelyRivals(h.Street())
	return s
}

// readBets thinks more of a hand for each bet, the more the larger it was.
func (s *spot) readBets(h *hand.Hand, wary float64) []holding {
	holdings := slices.Repeat([]holding{{looks: 1}}, h.Players())
	pot := h.Total()
	for _, event := range slices.Backward(h.Events()) {
		pot -= event.Paid
		weight := wary * min(1.5, 0.3+float64(event.Paid)/float64(max(pot, 1)))
		if event.Street < h.Street() {
			weight /= 2
		}
		switch who := &holdings[event.Player]; {
		case event.Kind == hand.Raise:
			who.looks, who.invested = who.looks+weight*(2+3*float64(event.Raises)), true
			if event.Street == h.Street() {
				s.raises++
			}
		case event.Kind == hand.Call && event.Paid > 0:
			who.looks, who.invested = who.looks+weight*0.8, true
		case event.Kind == hand.Discard && len(event.Cards) < 2:
			who.looks += wary * float64(2-len(event.Cards))
		}
	}
	return holdings
}

// dropUnlikelyRivals expects most of those yet to act in the first round to
// fold, and the one who stays to hold the best of their hands.
func (s *spot) dropUnlikelyRivals(street int) {
	if street == 0 {
		waiting := slices.DeleteFunc(slices.Clone(s.rivals), func(r holding) bool { return r.invested })
		s.rivals = slices.DeleteFunc(s.rivals, func(r holding) bool { return !r.invested })
		if len(waiting) > 0 && (len(s.rivals) == 0 || len(waiting) > 2) {
			waiting[0].looks = float64(len(waiting))
			s.rivals = append(s.rivals, waiting[0])
		}
	}
	slices.SortStableFunc(s.rivals, func(a, b holding) int { return int(10 * (b.looks - a.looks)) })
	s.rivals = s.rivals[:min(len(s.rivals), mostRivals)]
}

// price is the share of the pot that a call must win to pay for itself.
func (s *spot) price(call hand.Chips) float64 { return float64(call) / float64(s.pot+call) }

// realised allows for later bets, which drive a weak hand out before its cards come.
func (s *spot) realised() float64 {
	if s.lastStreet || s.behind == 0 {
		return 1
	}
	return 0.88
}
