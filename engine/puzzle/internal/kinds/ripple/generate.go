package ripple

import (
	"math/rand/v2"
	"slices"

	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/paper"
)

const largestMade = 6

// layout is a solved board while it grows, cage by cage. Few layouts drawn
// beforehand can be filled at all, so cages and numbers are chosen together.
type layout struct {
	side   int
	random *rand.Rand
	// cageOf names a cage by any number but 0, which is no cage yet.
	cageOf, numbers []int
	cages           int
}

func candidates(work *frame.Work, random *rand.Rand, order frame.Order) []frame.Puzzle {
	cells := order.Size * order.Size
	l := &layout{side: order.Size, random: random, cageOf: make([]int, cells), numbers: make([]int, cells)}
	// A corner that will not fill is not worth mending: a new start is quicker.
	for cell, tries := 0, 4*cells; cell >= 0; cell, tries = slices.Index(l.cageOf, 0), tries-1 {
		if !work.Spend(80) || tries == 0 {
			return nil
		}
		if !l.build(cell) && !l.annex(cell) {
			l.clearAround(cell)
		}
	}
	solved := newPond(l.side, l.side, func(a, b int) bool { return l.cageOf[a] == l.cageOf[b] })
	solution := solved.Start()
	for cell, number := range l.numbers {
		solution[cell].Mark = paper.Mark(number)
	}
	// The total of the steps adds to the hardest one's weight.
	weight := max(150, order.Aim-sizePoints(cells)-100)
	boards := solved.system().Dig(work, solution, random.Perm(cells), weight)
	var ladder []frame.Puzzle
	for _, givens := range boards[len(boards)/2:] {
		rung := *solved
		rung.givens = givens
		ladder = append(ladder, &rung)
	}
	return ladder
}

func (l *layout) fits(cell, number int) bool {
	for other := range within(l.side, l.side, cell, number) {
		if l.numbers[other] == number {
			return false
		}
	}
	return true
}

// build makes a cage around a free cell, as large as can be numbered.
func (l *layout) build(first int) bool {
	for size := 3 + l.random.IntN(largestMade-2); size > 0; size-- {
		// A cage of one gives its number away, so it is tried only now and then.
		for tries := 4; tries > 0 && (size > 1 || l.random.IntN(6) == 0); tries-- {
			cage := l.shape(first, size)
			l.random.Shuffle(len(cage), func(i, j int) { cage[i], cage[j] = cage[j], cage[i] })
			if len(cage) == size && l.number(cage, size) {
				l.cages++
				for _, cell := range cage {
					l.cageOf[cell] = l.cages
				}
				return true
			}
		}
	}
	return false
}

func (l *layout) shape(first, size int) []int {
	cage := []int{first}
	for len(cage) < size {
		var free []int
		for _, cell := range cage {
			for other := range within(l.side, l.side, cell, 1) {
				if l.cageOf[other] == 0 && !slices.Contains(cage, other) {
					free = append(free, other)
				}
			}
		}
		if free == nil {
			break
		}
		cage = append(cage, free[l.random.IntN(len(free))])
	}
	return cage
}

// number places the numbers from the highest down to 1 in a cage's empty cells.
func (l *layout) number(cage []int, highest int) bool {
	if highest == 0 {
		return true
	}
	for _, cell := range cage {
		if l.numbers[cell] == 0 && l.fits(cell, highest) {
			if l.numbers[cell] = highest; l.number(cage, highest-1) {
				return true
			}
			l.numbers[cell] = 0
		}
	}
	return false
}

// annex adds a cell to a cage beside it, as that cage's next number.
func (l *layout) annex(cell int) bool {
	for other := range within(l.side, l.side, cell, 1) {
		next := 1
		for _, cage := range l.cageOf {
			if cage == l.cageOf[other] {
				next++
			}
		}
		if l.cageOf[other] != 0 && next <= largestMade && l.fits(cell, next) {
			l.cageOf[cell], l.numbers[cell] = l.cageOf[other], next
			return true
		}
	}
	return false
}

// clearAround takes away one of the cages near a cell that nothing fits.
func (l *layout) clearAround(cell int) {
	near := slices.Collect(within(l.side, l.side, cell, 2))
	doomed := l.cageOf[near[l.random.IntN(len(near))]]
	for other, cage := range l.cageOf {
		if cage == doomed {
			l.cageOf[other], l.numbers[other] = 0, 0
		}
	}
}
