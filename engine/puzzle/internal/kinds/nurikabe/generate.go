package nurikabe

import (
	"math/rand/v2"
	"slices"

	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/internal/grid"
)

// draft is a solved board while it is shaped.
type draft struct {
	chart
	dry    []bool
	random *rand.Rand
}

func candidates(work *frame.Work, random *rand.Rand, order frame.Order) []frame.Puzzle {
	cells := order.Size * order.Size
	d := &draft{chart{grid.New(order.Size, order.Size), make([]int, cells)}, make([]bool, cells), random}
	if !d.raiseIslands(work) {
		return nil
	}
	d.label()
	// The total of the steps adds to the hardest one's weight.
	weight := max(exitWeight, order.Aim-sizePoints(cells)-2*cells)
	system := d.system()
	undecided := func() (open []int) {
		for cell, can := range system.Settle(work, d.Start(), min(weight, reachWeight)) {
			if !can.Single() {
				open = append(open, cell)
			}
		}
		return open
	}
	// Change the coast where reasoning is stuck, keeping each change that does no harm.
	open := undecided()
	// Trials are slow, so they get one chance: to finish a board that is nearly decided.
	trying := weight >= trialWeight
	for mends := 3 * cells; mends > 0 && len(open) > 0 && work.Spend(cells); mends-- {
		if trying && len(open) < cells/6 {
			if trying = false; system.Decides(work, d.Start(), weight) {
				return []frame.Puzzle{&d.chart}
			}
		}
		dry, clues := slices.Clone(d.dry), slices.Clone(d.clues)
		if !d.change(open[random.IntN(len(open))]) {
			continue
		}
		if after := undecided(); len(after) <= len(open) {
			open = after
		} else {
			d.dry, d.clues = dry, clues
		}
	}
	if len(open) > 0 || work.Out() {
		return nil
	}
	return []frame.Puzzle{&d.chart}
}

func (d *draft) isDry(cell int) bool { return d.dry[cell] }

func (d *draft) isWet(cell int) bool { return !d.dry[cell] }

// flip turns sea into land or back, unless that parts the sea or makes too large an island.
func (d *draft) flip(cell int) bool {
	d.dry[cell] = !d.dry[cell]
	largest := min(8, d.Width/2+2)
	if len(d.Groups(d.isWet)) != 1 || d.dry[cell] && len(new(grid.Spread).From(d.Grid, []int{cell}, largest, largest+1, d.isDry)) > largest {
		d.dry[cell] = !d.dry[cell]
		return false
	}
	return true
}

// raiseIslands starts from open sea and breaks up every pool, growing islands rather than adding specks.
func (d *draft) raiseIslands(work *frame.Work) bool {
	for tries := 6 * len(d.dry); tries > 0 && work.Spend(len(d.dry)/2); tries-- {
		pool, found := d.pool(d.isWet)
		if !found {
			return true
		}
		cell := pool[d.random.IntN(len(pool))]
		if beside := d.Around[cell][d.random.IntN(len(d.Around[cell]))]; d.flip(cell) {
			if d.isWet(beside) && !slices.ContainsFunc(d.Around[cell], d.isDry) {
				d.flip(beside)
			}
		} else if d.isDry(beside) {
			d.flip(beside)
		}
	}
	return false
}

// label gives each island one clue, where it had one if it had.
func (d *draft) label() {
	old := d.clues
	d.clues = make([]int, len(old))
	for _, island := range d.Groups(d.isDry) {
		at := slices.IndexFunc(island, func(cell int) bool { return old[cell] > 0 })
		if at < 0 {
			at = d.random.IntN(len(island))
		}
		d.clues[island[at]] = len(island)
	}
}

// change moves an island's clue to a cell, or flips the cell.
func (d *draft) change(cell int) bool {
	if d.isDry(cell) && d.random.IntN(3) > 0 {
		for _, other := range new(grid.Spread).From(d.Grid, []int{cell}, len(d.dry), len(d.dry), d.isDry) {
			d.clues[other] = 0
		}
		d.clues[cell] = 1
	} else if !d.flip(cell) {
		return false
	} else if _, found := d.pool(d.isWet); found {
		d.dry[cell] = true
		return false
	}
	d.label()
	return true
}
