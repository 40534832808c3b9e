package binary

import (
	"slices"

	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/internal/logic"
	"parlor/engine/puzzle/paper"
)

const (
	either logic.Set = 1<<Ring | 1<<Disc

	countWeight = 200
	lineWeight  = 750
	trialWeight = 1000
)

type deductions struct {
	*Grid
	lines [][]int
}

// Solver returns the deductions.
func (g *Grid) Solver() frame.Solver { return g.system() }

func (g *Grid) system() *logic.System {
	d := deductions{g, logic.Lines(g.Width, g.Height)}
	const key = "puzzle.binary.hint."
	return &logic.System{
		Puzzle: g, Domains: slices.Repeat([]logic.Set{either}, len(g.Givens)), Units: d.lines, Searching: lineWeight,
		Rules: []logic.Rule{
			{Key: key + "alike", Weight: 20, Unit: d.signs},
			{Key: key + "three", Weight: 40, Unit: d.three},
			{Key: key + "count", Weight: countWeight, Unit: d.count},
			{Key: key + "twins", Weight: 350, Unit: d.twins},
			{Key: key + "last", Weight: 500, Unit: d.layouts(true), Cost: 2},
			{Key: key + "copy", Weight: 620, Whole: d.copies, Cost: len(g.Givens) / 20},
			{Key: key + "line", Weight: lineWeight, Unit: d.layouts(false), Cost: 4},
			logic.Trial(trialWeight, 10, countWeight),
		},
		Name: func(_ int, mark paper.Mark) string { return "@" + labels[mark] },
	}
}

func (d deductions) signs(s *logic.Sheet, number int) {
	if d.Signs == nil {
		return
	}
	line := d.lines[number]
	for i, b := range line[1:] {
		a, sign := line[i], d.sign(number, line[i])
		for _, pair := range [...][2]int{{a, b}, {b, a}} {
			switch known := s.Can[pair[0]]; {
			case known == either:
			case sign == Alike:
				s.Keep(pair[1], known)
			case sign == Unlike:
				s.Strike(pair[1], known)
			}
		}
		if s.Found() {
			if s.Explain([]int{a, b}); sign == Unlike {
				s.Reword("puzzle.binary.hint.unlike", 20)
			}
			return
		}
	}
}

// three keeps a third from joining two that are alike.
func (d deductions) three(s *logic.Sheet, number int) {
	line := d.lines[number]
	for i := 2; i < len(line); i++ {
		a, b, c := s.Can[line[i-2]], s.Can[line[i-1]], s.Can[line[i]]
		switch {
		case a == b && a != either:
			s.Strike(line[i], a)
		case b == c && b != either:
			s.Strike(line[i-2], b)
		case a == c && a != either:
			s.Strike(line[i-1], a)
		default:
			continue
		}
		if s.Found() {
			s.Explain(line[i-2 : i+1])
			return
		}
	}
}

// missing counts how many of each symbol a line still needs.
func missing(s *logic.Sheet, line []int) (rings, discs int) {
	rings, discs = len(line)/2, len(line)/2
	for _, cell := range line {
		rings -= int(^s.Can[cell] >> Disc & 1)
		discs -= int(^s.Can[cell] >> Ring & 1)
	}
	return rings, discs
}

func (d deductions) count(s *logic.Sheet, number int) {
	line := d.lines[number]
	rings, discs := missing(s, line)
	if min(rings, discs) < 0 {
		s.Fail()
	}
	if min(rings, discs) != 0 {
		return
	}
	rest := Ring
	if rings == 0 {
		rest = Disc
	}
	for _, cell := range line {
		if s.Open(cell) {
			s.Place(cell, rest)
		}
	}
	if s.Found() {
		s.Explain(line, "place", logic.LineName(number, d.Height), "mark", "@"+labels[rest])
	}
}

// twins makes a pair that must be alike differ from the cells at its ends.
func (d deductions) twins(s *logic.Sheet, number int) {
	if d.Signs == nil {
		return
	}
	line := d.lines[number]
	for i := range len(line) - 1 {
		for _, end := range [...]int{i - 1, i + 2} {
			if d.sign(number, line[i]) != Alike || end < 0 || end >= len(line) || s.Open(line[end]) {
				continue
			}
			s.Strike(line[i], s.Can[line[end]])
			if s.Strike(line[i+1], s.Can[line[end]]); s.Found() {
				s.Explain([]int{line[i], line[i+1], line[end]})
				return
			}
		}
	}
}

// copies keeps a line with two empty cells from becoming the same as a full one.
func (d deductions) copies(s *logic.Sheet) {
	if !d.Distinct {
		return
	}
	var full, nearly []int
	for number, line := range d.lines {
		switch rings, discs := missing(s, line); {
		case rings == 0 && discs == 0:
			full, nearly = append(full, number), append(nearly, number)
		case rings == 1 && discs == 1:
			nearly = append(nearly, number)
		}
	}
	for _, a := range full {
		for _, b := range nearly {
			if a != b && (a < d.Height) == (b < d.Height) && differ(s, d.lines[a], d.lines[b]) {
				s.Explain(slices.Concat(d.lines[a], d.lines[b]))
				return
			}
		}
	}
}

// differ makes a line unlike a full one that it matches so far, and reports whether it had to.
func differ(s *logic.Sheet, full, line []int) bool {
	for i, cell := range line {
		if s.Can[cell]&s.Can[full[i]] == 0 {
			return false
		}
	}
	if !slices.ContainsFunc(line, s.Open) {
		s.Fail()
	}
	for i, cell := range line {
		if s.Open(cell) {
			s.Strike(cell, s.Can[full[i]])
		}
	}
	return true
}
