package generate

import (
	"math/rand/v2"

	"parlor/engine/duel/internal/bank"
	"parlor/engine/duel/internal/grid"
)

// Wink gives a share of a generated puzzle's words, from 0 to 1, their witty clues.
// A word keeps its plain one if it has no other, or if that names an answer.
func Wink(p *grid.Puzzle, share float64, random *rand.Rand) {
	left := int(share * float64(len(p.Words)))
	for _, i := range random.Perm(len(p.Words)) {
		word := &p.Words[i]
		if left == 0 {
			return
		}
		plain, witty := word.Clue, bank.Witty()[p.Answer(*word)]
		if word.Clue = witty; witty == "" || givesAway(p) {
			word.Clue = plain
			continue
		}
		word.Difficulty = min(word.Difficulty+1, bank.Hardest)
		left--
	}
}
