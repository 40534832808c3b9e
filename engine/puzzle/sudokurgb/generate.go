package sudokurgb

import (
	"math/rand/v2"

	"parlor/engine/puzzle"
	"parlor/engine/puzzle/internal/houses"
)

const mostGivens = 60

func candidates(work *puzzle.Work, random *rand.Rand, order puzzle.Order) []puzzle.Puzzle {
	system := (&grid{}).system()
	solution := system.Fill(work, random)
	if solution == nil {
		return nil
	}
	boards := system.Dig(work, solution, random.Perm(houses.Cells), min(order.Aim, overlapWeight))
	if len(boards) < houses.Cells-mostGivens {
		return nil
	}
	var ladder []puzzle.Puzzle
	for _, givens := range boards[houses.Cells-mostGivens-1:] {
		ladder = append(ladder, &grid{givens})
	}
	return ladder
}
