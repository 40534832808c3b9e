package hand

import (
	"slices"

	"parlor/engine/poker/card"
	"parlor/engine/poker/rank"
)

// Side is the part of a pot that a hand wins.
type Side string

// The sides. A hi-lo pot in which nobody has a low is won whole.
const (
	Whole Side = "whole"
	High  Side = "high"
	Low   Side = "low"
)

// Award is one player's share of a pot, and why.
type Award struct {
	Player int   `json:"player"`
	Amount Chips `json:"amount"`
	// Run says which of [Hand.Boards] it was won on.
	Run  int  `json:"run"`
	Side Side `json:"side"`
	// Hand is zero if nobody else claimed the pot.
	Hand rank.Made `json:"hand,omitzero"`
}

func (h *Hand) settle() {
	h.contested = h.count(func(s *seat) bool { return !s.folded }) > 1
	h.phase, h.tabling, h.pots = Over, false, h.layers()
	h.takeRake()
	for i := range h.pots {
		h.award(&h.pots[i])
	}
	if h.setup.OddChipsTogether {
		h.joinPots()
	}
	for _, pot := range h.pots {
		for _, award := range pot.Awards {
			h.seats[award.Player].won += award.Amount
		}
	}
}

// award splits a pot between the runs, then high and low, then equal hands.
// Odd chips go to the first run, the high, and the first after the button.
func (h *Hand) award(pot *Pot) {
	claimants := h.claimants(pot.Players)
	if len(claimants) == 1 {
		only := Award{Player: claimants[0], Amount: pot.Amount, Side: Whole}
		if s := &h.seats[only.Player]; s.shown && len(pot.Players) > 1 {
			open, _ := s.hole.open()
			only.Hand = h.game.best(h.game.rankings[0], open, h.boards.cards[0].set())
		}
		pot.Awards = []Award{only}
		return
	}
	for run := range h.boards.runs {
		board := h.boards.cards[run].set()
		sides := [][]Award{h.winners(claimants, h.game.rankings[0], board)}
		names := []Side{Whole}
		if len(h.game.rankings) > 1 {
			if lows := h.winners(claimants, h.game.rankings[1], board); lows[0].Hand.Value > 0 {
				sides, names = append(sides, lows), []Side{High, Low}
			}
		}
		for side, winners := range sides {
			amount := h.portion(h.portion(pot.Amount, run, h.boards.runs), side, len(sides))
			for i, award := range winners {
				award.Run, award.Side, award.Amount = run, names[side], h.portion(amount, i, len(winners))
				pot.Awards = append(pot.Awards, award)
			}
		}
	}
}

func (h *Hand) portion(amount Chips, index, ways int) Chips {
	chip := max(1, h.setup.SmallestChip)
	each := amount / Chips(ways) / chip * chip
	odd := amount - each*Chips(ways)
	if h.setup.OddChipsTogether {
		chip = odd
	}
	return each + max(0, min(odd-Chips(index)*chip, chip))
}

// claimants are the players who kept their hands. If all mucked, the last to
// do so had already won.
func (h *Hand) claimants(players []int) []int {
	kept := slices.DeleteFunc(slices.Clone(players), func(player int) bool { return !h.seats[player].live() })
	if len(kept) > 0 {
		return kept
	}
	return []int{slices.MaxFunc(players, func(a, b int) int { return int(h.seats[a].mucked - h.seats[b].mucked) })}
}

// winners judges open cards only, so that a personal copy reaches the same result.
func (h *Hand) winners(players []int, ranking rank.Ranking, board card.Set) []Award {
	var best rank.Value
	var awards []Award
	for _, player := range players {
		open, _ := h.seats[player].hole.open()
		value := h.game.value(ranking, open, board)
		if h.game.boardCards() == 0 && open.Len() < int(h.seats[player].hole.size) {
			value = 0 // half a lowball hand would beat a whole one
		}
		if value > best {
			best, awards = value, awards[:0]
		}
		if value == best {
			awards = append(awards, Award{Player: player})
		}
	}
	for i := 0; i < len(awards) && best > 0; i++ {
		open, _ := h.seats[awards[i].Player].hole.open()
		awards[i].Hand = h.game.best(ranking, open, board)
	}
	return awards
}

// joinPots makes one of neighbouring pots that the same players win.
func (h *Hand) joinPots() {
	sameWinner := func(a, b Award) bool { return a.Player == b.Player && a.Run == b.Run && a.Side == b.Side }
	for i := len(h.pots) - 1; i > 0; i-- {
		if lower, upper := &h.pots[i-1], h.pots[i]; slices.EqualFunc(lower.Awards, upper.Awards, sameWinner) {
			lower.Amount, lower.Rake, lower.Awards = lower.Amount+upper.Amount, lower.Rake+upper.Rake, nil
			h.award(lower)
			h.pots = slices.Delete(h.pots, i, i+1)
		}
	}
}
