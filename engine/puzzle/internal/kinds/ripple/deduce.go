package ripple

import (
	"slices"

	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/internal/logic"
	"parlor/engine/puzzle/paper"
)

const (
	nakedWeight  = 300
	reachWeight  = 600
	pairWeight   = 750
	trialWeight  = 950
	searchWeight = 1250
)

func (p *pond) Solver() frame.Solver { return p.system() }

func (p *pond) system() *logic.System {
	domains := make([]logic.Set, len(p.cageOf))
	for cell, cage := range p.cageOf {
		domains[cell] = logic.UpTo(len(p.cages[cage]))
	}
	const key = "puzzle.ripple.hint."
	return &logic.System{
		Puzzle: p, Domains: domains, Units: p.cages, Searching: reachWeight,
		Rules: []logic.Rule{
			{Key: key + "last", Weight: 30, Unit: p.last},
			{Key: key + "hidden", Weight: 150, Unit: p.hidden},
			{Key: key + "naked", Weight: nakedWeight, Unit: p.naked},
			{Key: key + "reach", Weight: reachWeight, Unit: p.reach, Cost: 4},
			{Key: key + "pair", Weight: pairWeight, Unit: p.pair},
			logic.Trial(trialWeight, 14, nakedWeight),
			logic.Trial(searchWeight, logic.Far, reachWeight),
		},
		Placed: func(s *logic.Sheet, cell int, number paper.Mark) {
			for other := range p.rivals(cell, number) {
				s.Strike(other, logic.Only(number))
			}
		},
	}
}

func (p *pond) last(s *logic.Sheet, cage int) {
	open := slices.IndexFunc(p.cages[cage], s.Open)
	if open >= 0 && !slices.ContainsFunc(p.cages[cage][open+1:], s.Open) {
		p.naked(s, cage)
	}
}

func (p *pond) naked(s *logic.Sheet, cage int) {
	for _, cell := range p.cages[cage] {
		if number := s.Can[cell].Least(); s.Open(cell) && s.Can[cell].Single() {
			if s.Place(cell, number); s.Found() {
				s.Explain(p.cages[cage], "n", number)
				return
			}
		}
	}
}

// homes appends the open cells of a cage that could hold a number, and reports whether it has any place at all.
func (p *pond) homes(s *logic.Sheet, cage int, number paper.Mark, cells []int) ([]int, bool) {
	possible := false
	for _, cell := range p.cages[cage] {
		if s.Can[cell].Has(number) {
			if possible = true; s.Open(cell) {
				cells = append(cells, cell)
			}
		}
	}
	return cells, possible
}

func (p *pond) hidden(s *logic.Sheet, cage int) {
	var room [largestCage]int
	for number := range logic.UpTo(len(p.cages[cage])).All() {
		homes, possible := p.homes(s, cage, number, room[:0])
		if !possible {
			s.Fail()
		} else if len(homes) == 1 {
			s.Place(homes[0], number)
		}
		if s.Found() {
			s.Explain(p.cages[cage], "n", number)
			return
		}
	}
}

// reach rules a number out of the cells that its ripple would reach from every place that it has in a cage.
func (p *pond) reach(s *logic.Sheet, cage int) {
	var room [largestCage]int
	for number := range logic.UpTo(len(p.cages[cage])).All() {
		homes, _ := p.homes(s, cage, number, room[:0])
		if len(homes) < 2 {
			continue
		}
		for cell := range within(p.width, p.height, homes[0], int(number)) {
			if p.cageOf[cell] != cage && s.Can[cell].Has(number) && p.reachedByAll(cell, homes, int(number)) {
				s.Strike(cell, logic.Only(number))
			}
		}
		if s.Found() {
			s.Explain(slices.Clone(homes), "n", number)
			return
		}
	}
}

func (p *pond) reachedByAll(cell int, homes []int, distance int) bool {
	return !slices.ContainsFunc(homes, func(home int) bool {
		across, down := home%p.width-cell%p.width, home/p.width-cell/p.width
		return across*down != 0 || max(across+down, -across-down) > distance
	})
}

func (p *pond) pair(s *logic.Sheet, cage int) {
	cells := p.cages[cage]
	for i, first := range cells {
		both := s.Can[first]
		j := slices.IndexFunc(cells[i+1:], func(cell int) bool { return s.Can[cell] == both })
		if both.Len() != 2 || j < 0 {
			continue
		}
		second := cells[i+1+j]
		for _, cell := range cells {
			if cell != first && cell != second {
				s.Strike(cell, both)
			}
		}
		if s.Found() {
			s.Explain([]int{first, second}, "first", both.Least(), "second", (both &^ logic.Only(both.Least())).Least())
			return
		}
	}
}
