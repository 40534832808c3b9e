package sudoku

import (
	"parlor/engine/puzzle/internal/houses"
	"parlor/engine/puzzle/internal/logic"
	"parlor/engine/puzzle/paper"
)

const (
	singlesWeight = 450
	shortTrial    = 2150
	longTrial     = 2500
)

// deductions are the ways in which people solve a Sudoku.
type deductions struct{ cells [][]int }

func (g *grid) system() *logic.System {
	d := deductions{houses.All()}
	domains := make([]logic.Set, houses.Cells)
	for cell := range domains {
		domains[cell] = logic.UpTo(9)
	}
	const key = "puzzle.sudoku.hint."
	return &logic.System{
		Puzzle: g, Domains: domains, Units: d.cells, Placed: d.placed, Searching: singlesWeight,
		Rules: []logic.Rule{
			{Key: key + "last", Weight: 0, Unit: d.last},
			{Key: key + "hidden", Weight: 20, Unit: d.hiddenIn(houses.Boxes, houses.Count)},
			{Key: key + "hidden", Weight: 250, Unit: d.hiddenIn(0, houses.Boxes)},
			{Key: key + "naked", Weight: singlesWeight, Whole: d.naked, Cost: 2},
			{Key: key + "locked", Weight: 950, Unit: d.locked, Cost: 2},
			{Key: key + "naked-set", Weight: 1150, Unit: d.nakedSet(2), Cost: 2},
			{Key: key + "hidden-set", Weight: 1300, Unit: d.hiddenSet(2), Cost: 3},
			{Key: key + "naked-set", Weight: 1400, Unit: d.nakedSet(3), Cost: 3},
			{Key: key + "hidden-set", Weight: 1450, Unit: d.hiddenSet(3), Cost: 4},
			{Key: key + "fish", Weight: 1500, Whole: d.fish(2), Cost: 50},
			{Key: key + "wing", Weight: 1550, Whole: d.wing, Cost: 30},
			{Key: key + "fish", Weight: 1750, Whole: d.fish(3), Cost: 70},
			{Key: key + "chain", Weight: 1850, Whole: d.chain, Cost: 100},
			logic.Trial(shortTrial, 30, singlesWeight),
			logic.Trial(longTrial, logic.Far, singlesWeight),
		},
	}
}

func (d deductions) placed(s *logic.Sheet, cell int, digit paper.Mark) {
	for _, house := range houses.Of(cell) {
		for _, peer := range d.cells[house] {
			if peer != cell && s.Can[peer].Has(digit) {
				s.Strike(peer, logic.Only(digit))
			}
		}
	}
	s.Work.Spend(2)
}

// last fills the only empty cell of a house.
func (d deductions) last(s *logic.Sheet, house int) {
	empty := -1
	for _, cell := range d.cells[house] {
		if s.Open(cell) {
			if empty >= 0 {
				return
			}
			empty = cell
		}
	}
	if empty >= 0 {
		digit := s.Can[empty].Least()
		if s.Place(empty, digit); s.Found() {
			s.Explain(d.cells[house], "digit", digit, "place", houses.Name(house))
		}
	}
}

// hiddenIn places a digit that has one cell left in a house.
func (d deductions) hiddenIn(first, end int) func(*logic.Sheet, int) {
	return func(s *logic.Sheet, house int) {
		if house < first || house >= end {
			return
		}
		var once, twice logic.Set
		for _, cell := range d.cells[house] {
			twice |= once & s.Can[cell]
			once |= s.Can[cell]
		}
		if once != logic.UpTo(9) {
			s.Fail()
			return
		}
		for _, cell := range d.cells[house] {
			if alone := s.Can[cell] &^ twice; alone != 0 && s.Open(cell) {
				if s.Place(cell, alone.Least()); s.Found() {
					s.Explain(d.cells[house], "digit", alone.Least(), "place", houses.Name(house))
					return
				}
			}
		}
	}
}

// naked fills a cell that has one digit left.
func (d deductions) naked(s *logic.Sheet) {
	for cell, can := range s.Can {
		if !can.Single() || !s.Open(cell) {
			continue
		}
		if s.Place(cell, can.Least()); s.Found() {
			if s.Explaining() {
				s.Explain(d.filledPeers(s, cell), "digit", can.Least())
			}
			return
		}
	}
}

func (d deductions) filledPeers(s *logic.Sheet, cell int) (peers []int) {
	for _, house := range houses.Of(cell) {
		for _, peer := range d.cells[house] {
			if !s.Open(peer) {
				peers = append(peers, peer)
			}
		}
	}
	return peers
}
