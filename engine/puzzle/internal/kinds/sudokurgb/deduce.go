package sudokurgb

import (
	"slices"

	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/internal/houses"
	"parlor/engine/puzzle/internal/logic"
	"parlor/engine/puzzle/paper"
)

const (
	hiddenWeight  = 800
	overlapWeight = 1300
	shortTrial    = 1700
)

type deductions struct{ cells [][]int }

func (g *grid) Solver() frame.Solver { return g.system() }

func (g *grid) system() *logic.System {
	d := deductions{houses.All()}
	const key = "puzzle.sudokurgb.hint."
	return &logic.System{
		Puzzle: g, Domains: slices.Repeat([]logic.Set{logic.UpTo(3)}, houses.Cells), Units: d.cells,
		Placed: d.placed, Searching: hiddenWeight, Name: func(_ int, mark paper.Mark) string { return name(mark) },
		Rules: []logic.Rule{
			{Key: key + "rest", Weight: 0, Unit: d.rest},
			{Key: key + "naked", Weight: 320, Whole: d.naked, Cost: 2},
			{Key: key + "hidden", Weight: hiddenWeight, Unit: d.hidden},
			{Key: key + "overlap", Weight: overlapWeight, Unit: d.overlap, Cost: 4},
			logic.Trial(shortTrial, 20, hiddenWeight),
			logic.Trial(2500, logic.Far, hiddenWeight),
		},
	}
}

func name(mark paper.Mark) string { return "@" + labels[mark] }

// tally counts, by symbol, the cells that hold it and those that hold it or may.
type tally struct{ held, room [4]int }

func count(s *logic.Sheet, cells []int) (t tally) {
	for _, cell := range cells {
		can := s.Can[cell]
		t.room[1] += int(can >> 1 & 1)
		t.room[2] += int(can >> 2 & 1)
		t.room[3] += int(can >> 3 & 1)
		if !s.Open(cell) {
			t.held[can.Least()&3]++
		}
	}
	return t
}

// placed rules a symbol out of the houses that now have all of theirs.
func (d deductions) placed(s *logic.Sheet, cell int, mark paper.Mark) {
	for _, house := range houses.Of(cell) {
		held := 0
		for _, peer := range d.cells[house] {
			if !s.Open(peer) && s.Is(peer, mark) {
				held++
			}
		}
		if held > each {
			s.Fail()
		}
		for _, peer := range d.cells[house] {
			if held == each && s.Open(peer) {
				s.Strike(peer, logic.Only(mark))
			}
		}
	}
	s.Work.Spend(1)
}

// rest fills a house that lacks only one of the symbols.
func (d deductions) rest(s *logic.Sheet, house int) {
	t := count(s, d.cells[house])
	for mark := paper.Mark(1); mark <= 3; mark++ {
		if t.held[1]+t.held[2]+t.held[3]-t.held[mark] == 2*each && d.fill(s, house, mark) {
			return
		}
	}
}

// hidden fills a house's cells that can take a symbol, if it needs them all.
func (d deductions) hidden(s *logic.Sheet, house int) {
	t := count(s, d.cells[house])
	for mark := paper.Mark(1); mark <= 3; mark++ {
		if t.room[mark] < each {
			s.Fail()
		}
		if t.room[mark] == each && t.held[mark] < each && d.fill(s, house, mark) {
			return
		}
	}
}

func (d deductions) fill(s *logic.Sheet, house int, mark paper.Mark) bool {
	for _, cell := range d.cells[house] {
		if s.Open(cell) && s.Can[cell].Has(mark) {
			s.Place(cell, mark)
		}
	}
	if s.Found() && s.Explaining() {
		s.Explain(d.cells[house], "place", houses.Name(house), "mark", name(mark))
	}
	return s.Found()
}

func (d deductions) naked(s *logic.Sheet) {
	for cell, can := range s.Can {
		if !can.Single() || !s.Open(cell) {
			continue
		}
		if s.Place(cell, can.Least()); s.Found() {
			of := houses.Of(cell)
			s.Explain(slices.Concat(d.cells[of[0]], d.cells[of[1]], d.cells[of[2]]), "mark", name(can.Least()))
			return
		}
	}
}

// overlap uses that a line and a box hold equally many of a symbol outside the three cells that they share.
func (d deductions) overlap(s *logic.Sheet, house int) {
	var met uint32
	for _, cell := range d.cells[house] {
		for _, other := range houses.Of(cell) {
			if (house < houses.Boxes) == (other < houses.Boxes) || met>>other&1 != 0 {
				continue
			}
			if met |= 1 << other; d.balance(s, house, other) || d.balance(s, other, house) {
				return
			}
		}
	}
}

func (d deductions) outside(house, other int) (cells [6]int) {
	rest := cells[:0]
	for _, cell := range d.cells[house] {
		if houses.Of(cell)[other/9] != other {
			rest = append(rest, cell)
		}
	}
	return cells
}

// balance acts where one house has room outside for just as many as the other holds outside.
func (d deductions) balance(s *logic.Sheet, tight, full int) bool {
	here, there := d.outside(tight, full), d.outside(full, tight)
	room, held := count(s, here[:]).room, count(s, there[:]).held
	for mark := paper.Mark(1); mark <= 3; mark++ {
		if room[mark] != held[mark] {
			continue
		}
		for i := range here {
			if s.Can[here[i]].Has(mark) {
				s.Place(here[i], mark)
			}
			if s.Open(there[i]) {
				s.Strike(there[i], logic.Only(mark))
			}
		}
		if s.Found() {
			s.Explain(slices.Concat(here[:], there[:]), "mark", name(mark), "n", held[mark], "place", houses.Name(tight), "other", houses.Name(full))
			return true
		}
	}
	return false
}
