package poker

import (
	"context"
	"math/rand/v2"
	"slices"

	"parlor/engine"
	"parlor/engine/poker/internal/strategy"
)

// Legal lists the default first: a check if it is free, else a fold. Of the
// raises it has the smallest, the pot and the largest.
func (rules) Legal(v View) []string {
	if v.Turn == nil {
		return nil
	}
	switch v.Turn.Question {
	case Rebuy:
		return []string{withAmount(lineRebuy, v.Rebuy.Usual)}
	case Runs:
		return []string{lineOnce, lineTwice}
	case Draw:
		return v.discards()
	}
	moves := []string{"f", "cc"}
	if v.Turn.BringIn {
		moves = []string{"pb"}
	} else if v.Turn.Call == 0 {
		moves = moves[1:]
	}
	if v.Turn.MaxRaise > 0 {
		for _, to := range slices.Compact([]Chips{v.Turn.MinRaise, v.hand.PotRaise(1, 1), v.Turn.MaxRaise}) {
			moves = append(moves, withAmount("cbr", to))
		}
	}
	return moves
}

// discards lists standing pat, and throwing each card alone.
func (v View) discards() []string {
	moves := []string{"sd"}
	for _, held := range v.Players[v.Seat].Cards {
		moves = append(moves, "sd "+held.String())
	}
	return moves
}

// Bot plays a hand from its own copy. It always rebuys, and lets people run it twice.
func (rules) Bot(_ context.Context, v View, level engine.Level, random *rand.Rand) string {
	switch {
	case v.Turn == nil:
		return ""
	case v.Turn.Question == Rebuy:
		return lineRebuy
	case v.Turn.Question == Runs:
		return lineTwice
	}
	return moveText(strategy.Choose(v.hand, level, random))
}
