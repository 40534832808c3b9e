package hitori

import (
	"slices"

	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/internal/logic"
	"parlor/engine/puzzle/paper"
)

const (
	betweenWeight = 180
	neckWeight    = 480
	trialWeight   = 750
)

type deductions struct {
	*page
	lines [][]int
}

func (p *page) Solver() frame.Solver { return p.system() }

func (p *page) system() *logic.System {
	d := deductions{p, logic.Lines(p.Width, p.Height)}
	const key = "puzzle.hitori.hint."
	return &logic.System{
		Puzzle: p, Domains: slices.Repeat([]logic.Set{logic.UpTo(2)}, len(p.numbers)), Units: d.lines, Searching: neckWeight,
		Rules: []logic.Rule{
			{Key: key + "beside", Weight: 30, Unit: d.beside},
			{Key: key + "repeat", Weight: 80, Unit: d.repeat, Cost: 2},
			{Key: key + "between", Weight: betweenWeight, Unit: d.between},
			{Key: key + "pair", Weight: 330, Unit: d.pair},
			{Key: key + "neck", Weight: neckWeight, Whole: d.neck, Cost: len(p.numbers) / 3},
			logic.Trial(trialWeight, 10, neckWeight),
			logic.Trial(1100, logic.Far, neckWeight),
		},
		Name: func(_ int, mark paper.Mark) string { return "@" + labels[mark] },
	}
}

func (d deductions) beside(s *logic.Sheet, line int) {
	for _, cell := range d.lines[line] {
		if !s.Is(cell, shaded) {
			continue
		}
		for _, other := range d.Around[cell] {
			s.Place(other, kept)
		}
		if s.Found() {
			s.Explain([]int{cell})
			return
		}
	}
}

// shadeOthers shades a line's cells with the number of some cells, but for those.
func (d deductions) shadeOthers(s *logic.Sheet, line int, spared ...int) (found bool) {
	number := d.numbers[spared[0]]
	for _, cell := range d.lines[line] {
		if d.numbers[cell] == number && !slices.Contains(spared, cell) {
			s.Place(cell, shaded)
		}
	}
	if s.Found() && s.Explaining() {
		s.Explain(slices.Clone(spared), "number", number, "place", logic.LineName(line, d.Height))
	}
	return s.Found()
}

func (d deductions) repeat(s *logic.Sheet, line int) {
	for _, cell := range d.lines[line] {
		if s.Is(cell, kept) && d.shadeOthers(s, line, cell) {
			return
		}
	}
}

func (d deductions) pair(s *logic.Sheet, line int) {
	cells := d.lines[line]
	for i := 1; i < len(cells); i++ {
		if d.numbers[cells[i-1]] == d.numbers[cells[i]] && d.shadeOthers(s, line, cells[i-1], cells[i]) {
			return
		}
	}
}

func (d deductions) between(s *logic.Sheet, line int) {
	cells := d.lines[line]
	for i := 2; i < len(cells); i++ {
		if d.numbers[cells[i-2]] != d.numbers[cells[i]] {
			continue
		}
		if s.Place(cells[i-1], kept); s.Found() {
			s.Explain([]int{cells[i-2], cells[i]}, "number", d.numbers[cells[i]])
			return
		}
	}
}

// neck keeps a cell whose shading would wall others in. Those hold a kept cell: its own neighbour.
func (d deductions) neck(s *logic.Sheet) {
	light := func(cell int) bool { return !s.Is(cell, shaded) }
	necks, connected := d.Necks(light, light)
	if !connected {
		s.Fail()
	}
	for _, cell := range necks {
		if s.Place(cell, kept); s.Found() {
			if s.Explaining() && connected {
				parts := d.Groups(func(other int) bool { return light(other) && other != cell })
				s.Explain(slices.MinFunc(parts, func(a, b []int) int { return len(a) - len(b) }))
			}
			return
		}
	}
}
