package binary

import (
	"math/rand/v2"

	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/paper"
)

// Candidates takes givens out of a full grid, to which signed first adds signs.
func Candidates(work *frame.Work, random *rand.Rand, order frame.Order, signed bool) []frame.Puzzle {
	cells := order.Size * order.Size
	g := Grid{Width: order.Size, Height: order.Size, Givens: make(paper.Board, cells), Distinct: true}
	solution := g.system().Fill(work, random)
	if solution == nil {
		return nil
	}
	// The easiest rung has half of its cells given, or a third beside signs.
	first := cells / 2
	if signed {
		g.addSigns(random, solution)
		first = cells * 2 / 3
	}
	boards := g.system().Dig(work, solution, random.Perm(cells), max(40, order.Aim-sizePoints(order.Size)))
	var ladder []frame.Puzzle
	for _, givens := range boards[max(0, min(first, len(boards))-1):] {
		rung := g
		rung.Givens = givens
		ladder = append(ladder, &rung)
	}
	return ladder
}

func (g *Grid) addSigns(random *rand.Rand, solution paper.Board) {
	g.Signs = make([]int, 2*len(solution))
	for _, edge := range random.Perm(len(g.Signs))[:len(solution)/4] {
		if a, b, inside := g.Sides(edge); inside && solution[a].Mark == solution[b].Mark {
			g.Signs[edge] = Alike
		} else if inside {
			g.Signs[edge] = Unlike
		}
	}
}
