package hitori

import (
	"math/rand/v2"
	"slices"

	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/internal/grid"
)

func candidates(work *frame.Work, random *rand.Rand, order frame.Order) []frame.Puzzle {
	side := order.Size
	p := &page{grid.New(side, side), make([]int, side*side)}
	rows, columns, symbols := random.Perm(side), random.Perm(side), random.Perm(side)
	for cell := range p.numbers {
		p.numbers[cell] = 1 + symbols[(rows[cell/side]+columns[cell%side])%side]
	}
	dark := p.shade(random)
	for _, cell := range dark {
		p.numbers[cell] = p.echo(cell, dark, random)
	}
	// The total of the steps adds to the hardest one's weight.
	weight := max(betweenWeight, order.Aim-sizePoints(len(p.numbers))-2*len(p.numbers))
	system := p.system()
	undecided := func() []int {
		open := system.Undecided(work, p.Start(), weight)
		return slices.DeleteFunc(slices.Clone(dark), func(cell int) bool { return !slices.Contains(open, cell) })
	}
	// Renumber the shaded cells that cannot be told yet, keeping each change that does no harm.
	open := undecided()
	for mends := 6 * len(dark); mends > 0 && len(open) > 0 && !work.Out(); mends-- {
		cell := open[random.IntN(len(open))]
		before := p.numbers[cell]
		p.numbers[cell] = p.echo(cell, dark, random)
		if after := undecided(); len(after) <= len(open) {
			open = after
		} else {
			p.numbers[cell] = before
		}
	}
	if !system.Decides(work, p.Start(), weight) {
		return nil
	}
	return []frame.Puzzle{p}
}

// shade picks cells until no more can be, since one more would make a second solution.
func (p *page) shade(random *rand.Rand) (dark []int) {
	isDark := make([]bool, len(p.numbers))
	for _, cell := range random.Perm(len(p.numbers)) {
		if slices.ContainsFunc(p.Around[cell], func(other int) bool { return isDark[other] }) {
			continue
		}
		if isDark[cell] = len(p.Groups(func(other int) bool { return other != cell && !isDark[other] })) == 1; isDark[cell] {
			dark = append(dark, cell)
		}
	}
	return dark
}

// echo picks the number of a kept cell in a shaded one's row or column.
func (p *page) echo(cell int, dark []int, random *rand.Rand) int {
	for {
		other := cell/p.Width*p.Width + random.IntN(p.Width)
		if random.IntN(2) == 0 {
			other = random.IntN(p.Height)*p.Width + cell%p.Width
		}
		if !slices.Contains(dark, other) {
			return p.numbers[other]
		}
	}
}
