package sudoku

import (
	"math/bits"

	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/internal/logic"
	"parlor/engine/puzzle/paper"
)

// solver counts solutions with bitboards, and explains with the deductions.
type solver struct {
	givens *grid
	system *logic.System
}

func (g *grid) Solver() frame.Solver { return &solver{givens: g} }

func (s *solver) Deduce(work *frame.Work, board paper.Board) (paper.Step, bool) {
	if s.system == nil {
		s.system = s.givens.system()
	}
	return s.system.Deduce(work, board)
}

func (*solver) Solve(work *frame.Work, board paper.Board) []paper.Board {
	var g grid
	for cell := range g {
		g[cell] = uint8(board[cell].Mark)
	}
	found := g.search(work)
	solutions := make([]paper.Board, found.count)
	for i := range solutions {
		solutions[i] = found.solutions[i].Start()
	}
	return solutions
}

func (g *grid) Count(work *frame.Work) (solutions int, answer string) {
	found := g.search(work)
	if found.count > 0 {
		answer = found.solutions[0].String()
	}
	return found.count, answer
}

type search struct {
	work      *frame.Work
	count     int
	solutions [2]grid
}

func (g *grid) search(work *frame.Work) search {
	s := search{work: work}
	b := newBands(g)
	s.explore(&b, everyPlane)
	return s
}

func (s *search) explore(b *bands, changed uint32) {
	for s.count < 2 && s.work.Spend(8) && b.settle(changed) {
		if b.open[0]|b.open[1]|b.open[2] == 0 {
			s.keep(b)
			return
		}
		plane, cell := b.choose()
		guess := *b
		guess.planes[plane] &= apart[cell]
		s.explore(&guess, 1<<plane)
		b.planes[plane] &^= 1 << cell
		changed = 1 << plane
	}
}

func (s *search) keep(b *bands) {
	for band := range 3 {
		rows := s.solutions[s.count][band*bandCells:]
		for digit, cells := range b.planes[band*9 : band*9+9] {
			for range 3 {
				rows[bits.TrailingZeros32(cells)] = uint8(digit + 1)
				cells &= cells - 1
			}
		}
	}
	s.count++
}

// choose picks a digit and a cell to try: of the cells with fewest digits, the
// one whose digits are most at stake in the cells that it sees.
func (b *bands) choose() (plane, cell int) {
	choices := b.pairs
	if choices[0]|choices[1]|choices[2] == 0 {
		choices = b.narrowest()
	}
	best := -1
	for band, cells := range choices {
		next, last := (band+1)%3, (band+2)%3
		for ; cells != 0; cells &= cells - 1 {
			at := bits.TrailingZeros32(cells) & 31
			column := uint32(firstColumn) << (at % 9)
			stake := bits.OnesCount32(b.open[band]&^apart[at]) + bits.OnesCount32(b.open[next]&column) + bits.OnesCount32(b.open[last]&column)
			if stake > best {
				best, plane, cell = stake, band*9, at
			}
		}
	}
	for b.planes[plane]>>cell&1 == 0 {
		plane++
	}
	return plane, cell
}

// narrowest returns the open cells with three digits, or failing that all of them.
func (b *bands) narrowest() (cells [3]uint32) {
	for band := range cells {
		var one, two, three, four uint32
		for _, plane := range b.planes[band*9 : band*9+9] {
			four |= three & plane
			three |= two & plane
			two |= one & plane
			one |= plane
		}
		cells[band] = three &^ four
	}
	if cells[0]|cells[1]|cells[2] == 0 {
		return b.open
	}
	return cells
}
