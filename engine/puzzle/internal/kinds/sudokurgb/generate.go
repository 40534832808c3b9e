package sudokurgb

import (
	"math/rand/v2"
	"slices"

	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/internal/houses"
	"parlor/engine/puzzle/internal/logic"
	"parlor/engine/puzzle/paper"
)

const mostGivens = 60

func candidates(work *frame.Work, random *rand.Rand, order frame.Order) []frame.Puzzle {
	system := (&grid{}).system()
	givens := system.Fill(work, random)
	// The rest of the rating comes from how often the hard steps are needed.
	weight := min(order.Aim*4/5, shortTrial)
	var ladder []frame.Puzzle
	for untried, count := random.Perm(len(givens)), houses.Cells; len(untried) > 0 && work.Spend(10); {
		next := 0
		if order.Elo > overlapWeight {
			next = mostTelling(givens, untried)
		}
		cell, fewer := untried[next], slices.Clone(givens)
		untried, fewer[cell].Mark = slices.Delete(untried, next, next+1), 0
		if !system.Decides(work, fewer, min(weight, hiddenWeight), cell) && (weight < overlapWeight ||
			hasRival(work, system, givens, cell) || !system.Decides(work, fewer, weight, cell)) {
			continue
		}
		if givens, count = fewer, count-1; count <= mostGivens {
			ladder = append(ladder, &grid{givens})
		}
	}
	return ladder
}

// hasRival reports whether a solution differs in a given cell, which is much
// quicker to learn than that every trial fails.
func hasRival(work *frame.Work, system *logic.System, givens paper.Board, cell int) bool {
	board := slices.Clone(givens)
	board[cell] = paper.Slot{Struck: logic.Only(givens[cell].Mark)}
	return len(system.Solve(work, board)) > 0
}

// mostTelling picks the given with most of its like in its houses. A house that
// shows all three of a symbol is an easy start, so hard puzzles have few.
func mostTelling(givens paper.Board, cells []int) (index int) {
	var counts [houses.Count][len(symbols)]int
	for cell, slot := range givens {
		for _, house := range houses.Of(cell) {
			counts[house][slot.Mark]++
		}
	}
	most := 0
	for i, cell := range cells {
		like := 0
		for _, house := range houses.Of(cell) {
			like += counts[house][givens[cell].Mark] / each
		}
		if like > most {
			index, most = i, like
		}
	}
	return index
}
