package shikaku

import (
	"math/rand/v2"
	"slices"

	"parlor/engine/puzzle/internal/frame"
)

// mends is how often a cut's clues are moved before it is given up.
const mends = 25

func candidates(work *frame.Work, random *rand.Rand, order frame.Order) []frame.Puzzle {
	f := &field{width: order.Size, height: order.Size, clues: make([]int, order.Size*order.Size)}
	plots := f.cut(random)
	for _, p := range plots {
		f.placeClue(p, random)
	}
	// The total of the steps adds to the hardest one's weight.
	weight := max(clueWeight, order.Aim-sizePoints(len(f.clues))-80)
	for range mends {
		h := f.solver().open(work, f.Start())
		if h.settle(weight); !work.Spend(4 * len(f.clues)) {
			break
		}
		open := slices.DeleteFunc(slices.Clone(plots), func(p plot) bool { return h.taken[f.entryOf(p).Slot] })
		if len(open) == 0 {
			return []frame.Puzzle{f}
		}
		f.placeClue(open[random.IntN(len(open))], random)
	}
	return nil
}

func (f *field) placeClue(p plot, random *rand.Rand) {
	cells := slices.Collect(f.cells(p))
	for _, cell := range cells {
		f.clues[cell] = 0
	}
	f.clues[cells[random.IntN(len(cells))]] = p.area()
}

// cut divides the board at random, with no rectangle of a single cell.
func (f *field) cut(random *rand.Rand) []plot {
	var plots []plot
	for {
		covered := make([]bool, len(f.clues))
		for _, p := range plots {
			for cell := range f.cells(p) {
				covered[cell] = true
			}
		}
		first := slices.Index(covered, false)
		if first < 0 {
			return plots
		}
		corner := f.only(first)
		if choices := f.choices(corner, plots); choices != nil {
			plots = append(plots, choices[random.IntN(len(choices))])
		} else {
			around := plot{corner.left - 1, corner.top - 1, corner.right + 1, corner.bottom + 1}
			plots = slices.DeleteFunc(plots, around.overlaps)
		}
	}
}

// choices lists the free rectangles with a top left corner, the squarer ones more than once.
func (f *field) choices(corner plot, plots []plot) (choices []plot) {
	for right := corner.right; right <= min(f.width, corner.left+f.width*2/3+1); right++ {
		for bottom := corner.bottom; bottom <= min(f.height, corner.top+f.height*2/3+1); bottom++ {
			p := plot{corner.left, corner.top, right, bottom}
			if p.area() > f.width+3 || slices.ContainsFunc(plots, p.overlaps) {
				break
			}
			if p.area() > 1 {
				narrow := min(right-p.left, bottom-p.top)
				choices = append(choices, slices.Repeat([]plot{p}, narrow*narrow)...)
			}
		}
	}
	return choices
}
