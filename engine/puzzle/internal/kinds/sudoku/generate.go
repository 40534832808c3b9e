package sudoku

import (
	"math/rand/v2"

	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/internal/houses"
)

// mostGivens keeps even the easiest puzzle worth the name.
const mostGivens = 44

// candidates takes pairs of opposite givens out of a full grid for as long as one solution remains.
func candidates(work *frame.Work, random *rand.Rand, _ frame.Order) []frame.Puzzle {
	var g grid
	solution := g.system().Fill(work, random)
	if solution == nil {
		return nil
	}
	for cell := range g {
		g[cell] = uint8(solution[cell].Mark)
	}
	var ladder []frame.Puzzle
	givens := houses.Cells
	for _, cell := range random.Perm(houses.Cells/2 + 1) {
		fewer, opposite := g, houses.Cells-1-cell
		fewer[cell], fewer[opposite] = 0, 0
		if fewer.search(work).count != 1 || work.Out() {
			continue
		}
		if g, givens = fewer, givens-2; givens <= mostGivens {
			ladder = append(ladder, &fewer)
		}
	}
	return ladder
}
