package fillomino

import (
	"slices"

	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/internal/grid"
	"parlor/engine/puzzle/internal/logic"
	"parlor/engine/puzzle/paper"
)

const (
	exitWeight   = 120
	neededWeight = 330
	aloneWeight  = 520
	trialWeight  = 900
)

type deductions struct {
	*quilt
	groups grid.Regions
	spread grid.Spread
	// numbers has each filled cell's; beside has the numbers that an open cell touches, and room those that fit it.
	numbers      []int
	beside, room []logic.Set
}

func (q *quilt) Solver() frame.Solver { return q.system() }

func (q *quilt) system() *logic.System {
	cells := len(q.givens)
	d := &deductions{quilt: q, numbers: make([]int, cells), beside: make([]logic.Set, cells), room: make([]logic.Set, cells)}
	const key = "puzzle.fillomino.hint."
	return &logic.System{
		Puzzle: q, Domains: slices.Repeat([]logic.Set{logic.UpTo(q.largest)}, cells), Obvious: 1, Searching: aloneWeight,
		Rules: []logic.Rule{
			{Weight: 0, Whole: d.fit, Cost: cells},
			{Key: key + "exit", Weight: exitWeight, Whole: d.grow(true), Cost: cells / 3},
			{Key: key + "needed", Weight: neededWeight, Whole: d.grow(false), Cost: cells / 2},
			{Key: key + "alone", Weight: aloneWeight, Whole: d.alone, Cost: cells / 20},
			logic.Trial(trialWeight, 40, aloneWeight),
		},
		// What follows from a number depends on its whole group, which fit sees to.
		Placed: func(*logic.Sheet, int, paper.Mark) {},
	}
}

func (d *deductions) survey(s *logic.Sheet) {
	for cell := range d.numbers {
		if d.numbers[cell] = 0; !s.Open(cell) {
			d.numbers[cell] = int(s.Can[cell].Least())
		}
	}
	d.groups.Split(d.Grid, func(cell int) int { return d.numbers[cell] })
}

// fit leaves an open cell the numbers whose groups could reach it, or that have room for a new group there.
func (d *deductions) fit(s *logic.Sheet) {
	d.survey(s)
	clear(d.room)
	for cell, number := range d.numbers {
		if number == 0 {
			d.keepFromOverfilling(s, cell)
		}
	}
	for _, group := range d.groups.List {
		number := paper.Mark(d.numbers[group[0]])
		if len(group) > int(number) {
			s.Fail()
			return
		}
		for _, cell := range d.spread.From(d.Grid, group, int(number)-len(group), len(d.room), func(cell int) bool { return s.Can[cell].Has(number) }) {
			d.room[cell] |= logic.Only(number)
		}
	}
	for cell, number := range d.numbers {
		if number != 0 {
			continue
		}
		for number := range (s.Can[cell] &^ d.beside[cell] &^ d.room[cell]).All() {
			d.seekSpace(s, cell, number)
		}
		s.Keep(cell, d.room[cell])
	}
}

// seekSpace notes room for a new group around a cell, if there is enough away from its like.
func (d *deductions) seekSpace(s *logic.Sheet, cell int, number paper.Mark) {
	space := d.spread.From(d.Grid, []int{cell}, int(number), int(number), func(other int) bool {
		return d.numbers[other] == 0 && (s.Can[other] &^ d.beside[other]).Has(number)
	})
	for _, other := range space {
		if len(space) >= int(number) {
			d.room[other] |= logic.Only(number)
		} else if !d.room[other].Has(number) {
			s.Strike(other, logic.Only(number))
		}
	}
}

func (d *deductions) keepFromOverfilling(s *logic.Sheet, cell int) {
	around := d.Around[cell]
	d.beside[cell] = 0
	for _, first := range around {
		number, size := d.numbers[first], 1
		for i, other := range around {
			group := d.groups.Of[other]
			if number > 0 && d.numbers[other] == number && !slices.ContainsFunc(around[:i], func(earlier int) bool { return d.groups.Of[earlier] == group }) {
				size += len(d.groups.List[group])
			}
		}
		if d.beside[cell] |= logic.Only(paper.Mark(number)); size > number {
			s.Strike(cell, logic.Only(paper.Mark(number)))
		}
	}
}

// grow gives an unfinished group a cell that it cannot do without; with only, just where that is its one way out.
func (d *deductions) grow(only bool) func(*logic.Sheet) {
	return func(s *logic.Sheet) {
		d.survey(s)
		for _, group := range d.groups.List {
			number := d.numbers[group[0]]
			if len(group) == number {
				continue
			}
			if cell := d.needed(s, group, number, only); cell >= 0 {
				s.Place(cell, paper.Mark(number))
			}
			if s.Found() {
				s.Explain(slices.Clone(group), "number", number)
				return
			}
		}
	}
}

func (d *deductions) needed(s *logic.Sheet, group []int, number int, only bool) int {
	reach := func(steps, without int) []int {
		return d.spread.From(d.Grid, group, steps, number+1, func(cell int) bool { return cell != without && s.Can[cell].Has(paper.Mark(number)) })
	}
	if only {
		if exits := reach(1, -1)[len(group):]; len(exits) == 1 {
			return exits[0]
		}
		return -1
	}
	var room [largestGroup + 4]int
	near := append(room[:0], reach(number-len(group), -1)...)
	if len(near) < number {
		s.Fail()
		return -1
	}
	for _, cell := range near[len(group):] {
		if s.Open(cell) && len(reach(number-len(group), cell)) < number {
			return cell
		}
	}
	return -1
}

func (d *deductions) alone(s *logic.Sheet) {
	for cell, can := range s.Can {
		if !s.Open(cell) || !can.Single() {
			continue
		}
		if s.Place(cell, can.Least()); s.Found() {
			s.Explain(slices.Clone(d.Around[cell]), "number", can.Least())
			return
		}
	}
}
