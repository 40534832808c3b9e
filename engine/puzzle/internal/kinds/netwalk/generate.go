package netwalk

import (
	"math/rand/v2"
	"slices"

	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/paper"
)

// mends is how often a network is rewired before it is given up.
const mends = 20

func candidates(work *frame.Work, random *rand.Rand, order frame.Order) []frame.Puzzle {
	n := newNetwork(order.Size, order.Size, false)
	n.grow(random)
	// The total of the steps adds to the hardest one's weight.
	weight := max(fitWeight, order.Aim-sizePoints(len(n.tiles))-40)
	for range mends {
		open := n.system().Undecided(work, n.Start(), weight)
		if !work.Spend(8 * len(n.tiles)) {
			break
		}
		if open == nil {
			return n.scrambled(random)
		}
		n.rewire(open[random.IntN(len(open))], random)
	}
	return nil
}

// toggle lays or lifts the wire across a cell's side.
func (n *network) toggle(cell, side int) {
	n.tiles[cell] ^= 1 << side
	n.tiles[n.beyond[cell][side]] ^= 1 << opposite(side)
}

// joinAny lays a wire from the cells that are reached to one that is not, and
// returns that one, or -1. It makes no crossing, which would need no turning.
func (n *network) joinAny(reached []bool, random *rand.Rand) int {
	var ways [][2]int
	for cell, tile := range n.tiles {
		for side, other := range n.beyond[cell] {
			if reached[cell] && other >= 0 && !reached[other] && tile.count() < 3 && n.tiles[other].count() < 3 {
				ways = append(ways, [2]int{cell, side})
			}
		}
	}
	if ways == nil {
		return -1
	}
	way := ways[random.IntN(len(ways))]
	n.toggle(way[0], way[1])
	return n.beyond[way[0]][way[1]]
}

// grow spreads a tree from the server. A cell that it cannot get to stays empty.
func (n *network) grow(random *rand.Rand) {
	reached := make([]bool, len(n.tiles))
	for cell := n.server(); cell >= 0; cell = n.joinAny(reached, random) {
		reached[cell] = true
	}
}

// rewire cuts one of a cell's wires, and joins the two parts somewhere.
func (n *network) rewire(cell int, random *rand.Rand) {
	side := random.IntN(sides)
	for !n.tiles[cell].has(side) {
		side = (side + 1) % sides
	}
	before := slices.Clone(n.tiles)
	n.toggle(cell, side)
	reached, _ := n.reach(n.tiles, cell)
	if joined := n.joinAny(reached, random); joined < 0 || before[joined] == 0 {
		n.tiles = before
	}
}

func (n *network) scrambled(random *rand.Rand) []frame.Puzzle {
	for cell, tile := range n.tiles {
		n.tiles[cell] = tile.turned(paper.Mark(random.IntN(sides)))
	}
	if n.Solved(n.Start()) {
		return nil
	}
	return []frame.Puzzle{n}
}
