package hashi

import (
	"math/rand/v2"
	"slices"

	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/paper"
)

const (
	// water and span are what a cell of a chart holds that is no island.
	water = 0
	span  = -1
	// mends is how often a layout's bridges are changed before it is given up.
	mends = 12
)

// chart is a layout while it grows: an island's cell holds its number of bridges.
type chart struct {
	side   int
	cells  []int
	random *rand.Rand
	// doubles is the percentage of links with two bridges.
	doubles int
	// built has the bridges between two cells.
	built map[[2]int]int
}

func candidates(work *frame.Work, random *rand.Rand, order frame.Order) []frame.Puzzle {
	weight := max(50, order.Aim-sizePoints(order.Size*order.Size))
	c := &chart{side: order.Size, cells: make([]int, order.Size*order.Size), random: random, built: map[[2]int]int{}}
	c.doubles = max(25, 60-weight/25)
	if work.Spend(5 * len(c.cells)); !c.grow() {
		return nil
	}
	s := newSea(c.side, c.side, c.cells)
	solution := s.Start()
	for number := range s.links {
		solution[number].Mark = paper.Mark(c.built[[2]int(s.ends(number))])
	}
	for number := range s.links {
		if solution[number].Mark == 0 && random.IntN(100) < 35 {
			s.rebuild(solution, number, c.count())
		}
	}
	system := s.system()
	for range mends {
		open := system.Undecided(work, s.Start(), weight)
		if work.Out() {
			break
		}
		if open == nil {
			return []frame.Puzzle{s}
		}
		link := open[random.IntN(len(open))]
		s.rebuild(solution, link, int(solution[link].Mark)%2+1)
	}
	return nil
}

// rebuild gives a link so many bridges, unless they would cross others.
func (s *sea) rebuild(solution paper.Board, number, count int) {
	link := s.links[number]
	if slices.ContainsFunc(link.crosses, func(other int) bool { return solution[other].Mark != 0 }) {
		return
	}
	more := count - int(solution[number].Mark)
	s.islands[link.from].needs += more
	s.islands[link.to].needs += more
	solution[number].Mark = paper.Mark(count)
}

func (c *chart) count() int {
	if c.random.IntN(100) < c.doubles {
		return 2
	}
	return 1
}

// grow adds island to island, and reports whether they fill the board well.
func (c *chart) grow() bool {
	islands := []int{c.random.IntN(len(c.cells))}
	wanted := len(c.cells) * 27 / 100
	for tries := 40 * wanted; tries > 0 && len(islands) < wanted; tries-- {
		if cell, ok := c.extend(islands[c.random.IntN(len(islands))]); ok {
			islands = append(islands, cell)
		}
	}
	var columns, rows uint64
	for _, cell := range islands {
		columns, rows = columns|1<<(cell%c.side), rows|1<<(cell/c.side)
	}
	edges := uint64(1) | 1<<(c.side-1)
	return columns&rows&edges == edges && 4*len(islands) >= 3*wanted
}

// extend builds from an island to a new one.
func (c *chart) extend(from int) (to int, ok bool) {
	way := directions[c.random.IntN(len(directions))]
	length := 2 + c.random.IntN(2) + c.random.IntN(c.side/3)*c.random.IntN(2)
	x, y, step := from%c.side+way[0]*length, from/c.side+way[1]*length, way[0]+way[1]*c.side
	if !c.inside(x, y) {
		return 0, false
	}
	to = y*c.side + x
	for cell := to; cell != from; cell -= step {
		if c.cells[cell] != water {
			return 0, false
		}
	}
	for _, beside := range directions {
		if x, y := x+beside[0], y+beside[1]; c.inside(x, y) && c.cells[y*c.side+x] > 0 {
			return 0, false
		}
	}
	for cell := from + step; cell != to; cell += step {
		c.cells[cell] = span
	}
	count := c.count()
	c.cells[from] += count
	c.cells[to], c.built[[2]int{min(from, to), max(from, to)}] = count, count
	return to, true
}

var directions = [...][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}

func (c *chart) inside(x, y int) bool { return min(x, y) >= 0 && max(x, y) < c.side }
