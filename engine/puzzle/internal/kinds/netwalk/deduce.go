package netwalk

import (
	"slices"

	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/internal/logic"
	"parlor/engine/puzzle/paper"
)

const (
	fitWeight   = 80
	endsWeight  = 200
	sideWeight  = 350
	loopWeight  = 550
	exitWeight  = 700
	trialWeight = 850
)

// deductions reasons over locked marks: Pinned, plus the fewest turns that give each look.
type deductions struct {
	*network
	// group has, for each cell, the lowest that it is surely joined to; size and exits count for that one.
	group, size, exits []int
}

func (n *network) Solver() frame.Solver { return n.system() }

func (n *network) system() *logic.System {
	cells := len(n.tiles)
	d := &deductions{n, make([]int, cells), make([]int, cells), make([]int, cells)}
	domains, units := make([]logic.Set, cells), make([][]int, cells)
	for cell := range cells {
		for turns := range paper.Mark(sides) {
			domains[cell] |= logic.Only(n.locked(cell, turns))
		}
		units[cell] = append(slices.DeleteFunc(slices.Clone(n.beyond[cell][:]), func(other int) bool { return other < 0 }), cell)
	}
	const key = "puzzle.netwalk.hint."
	return &logic.System{
		Puzzle: n, Domains: domains, Units: units, Searching: exitWeight,
		Rules: []logic.Rule{
			{Key: key + "fit", Weight: fitWeight, Unit: d.fit(true)},
			{Key: key + "ends", Weight: endsWeight, Unit: d.ends},
			{Key: key + "side", Weight: sideWeight, Unit: d.fit(false)},
			{Key: key + "loop", Weight: loopWeight, Whole: d.loop, Cost: cells / 2},
			{Key: key + "exit", Weight: exitWeight, Whole: d.exit, Cost: cells / 2},
			{Key: key + "trial", Weight: trialWeight, Reach: 12, Using: exitWeight},
			{Key: key + "trial", Weight: 1200, Reach: logic.Far, Using: exitWeight},
		},
		Read: func(cell int, mark paper.Mark) logic.Set {
			if mark < paper.Pinned {
				return domains[cell]
			}
			return logic.Only(n.locked(cell, mark))
		},
		Name: func(cell int, mark paper.Mark) string { return n.tiles[cell].turned(mark).arrows() },
	}
}

func (n *network) locked(cell int, mark paper.Mark) paper.Mark {
	tile, fewest := n.tiles[cell], paper.Pinned
	for tile.turned(fewest) != tile.turned(mark) {
		fewest++
	}
	return fewest
}

// known returns the sides that a tile reaches in all of some turns, and in any.
func (w wires) known(turns logic.Set) (must, may wires) {
	must = everySide
	for mark := range turns.All() {
		must, may = must&w.turned(mark), may|w.turned(mark)
	}
	return must, may
}

// between returns a tile's turns that reach all of must, and nothing outside may.
func (w wires) between(turns logic.Set, must, may wires) (kept logic.Set) {
	for mark := range turns.All() {
		if look := w.turned(mark); look&must == must && look&^may == 0 {
			kept |= logic.Only(mark)
		}
	}
	return kept
}

// fit turns a tile to suit its neighbours; with settling, only if that leaves one way.
func (d *deductions) fit(settling bool) func(*logic.Sheet, int) {
	return func(s *logic.Sheet, cell int) {
		var must, may wires
		for side, other := range d.beyond[cell] {
			if other >= 0 {
				theirs, possible := d.tiles[other].known(s.Can[other])
				must, may = must|theirs>>opposite(side)&1<<side, may|possible>>opposite(side)&1<<side
			}
		}
		if kept := d.tiles[cell].between(s.Can[cell], must, may); kept.Single() || !settling {
			if s.Keep(cell, kept); s.Found() && s.Explaining() {
				s.Explain(slices.DeleteFunc(slices.Clone(d.beyond[cell][:]), func(other int) bool { return other < 0 }))
			}
		}
	}
}

func (d *deductions) shut(s *logic.Sheet, cell, side int) {
	s.Keep(cell, d.tiles[cell].between(s.Can[cell], 0, everySide&^(1<<side)))
}

// ends keeps two tiles with one wire from joining each other and nothing else.
func (d *deductions) ends(s *logic.Sheet, cell int) {
	if d.tiles[cell].count() != 1 {
		return
	}
	for side, other := range d.beyond[cell] {
		if other < 0 || d.tiles[other].count() != 1 || !slices.ContainsFunc(d.tiles, func(tile wires) bool { return tile.count() > 1 }) {
			continue
		}
		if d.shut(s, cell, side); s.Found() {
			s.Explain([]int{cell, other})
			return
		}
	}
}

// survey groups the cells by their sure wires, and fails a sheet on which those make a loop.
func (d *deductions) survey(s *logic.Sheet) {
	root := func(cell int) int {
		for d.group[cell] != cell {
			d.group[cell] = d.group[d.group[cell]]
			cell = d.group[cell]
		}
		return cell
	}
	for cell := range d.group {
		d.group[cell], d.size[cell], d.exits[cell] = cell, 0, 0
	}
	for cell, tile := range d.tiles {
		must, _ := tile.known(s.Can[cell])
		for _, side := range [...]int{right, down} {
			if other := d.beyond[cell][side]; other >= 0 && must.has(side) {
				a, b := root(cell), root(other)
				if d.group[max(a, b)] = min(a, b); a == b {
					s.Fail()
				}
			}
		}
	}
	for cell := range d.group {
		d.group[cell] = root(cell)
		d.size[d.group[cell]]++
	}
}

// undecided yields each side that a tile may or may not reach, with the cell beyond it.
func (d *deductions) undecided(s *logic.Sheet, visit func(cell, side, other int) bool) {
	for cell, tile := range d.tiles {
		if s.Can[cell].Single() {
			continue
		}
		must, may := tile.known(s.Can[cell])
		for side, other := range d.beyond[cell] {
			if other >= 0 && (may &^ must).has(side) && !visit(cell, side, other) {
				return
			}
		}
	}
}

func (d *deductions) explain(s *logic.Sheet, group int) {
	if s.Explaining() {
		var cells []int
		for cell, own := range d.group {
			if own == group {
				cells = append(cells, cell)
			}
		}
		s.Explain(cells)
	}
}

func (d *deductions) loop(s *logic.Sheet) {
	if d.survey(s); s.Found() {
		return
	}
	d.undecided(s, func(cell, side, other int) bool {
		if d.group[cell] != d.group[other] {
			return true
		}
		d.shut(s, cell, side)
		d.explain(s, d.group[cell])
		return false
	})
}

// exit joins a group to the others by its only way out.
func (d *deductions) exit(s *logic.Sheet) {
	d.survey(s)
	d.undecided(s, func(cell, _, other int) bool {
		if d.group[cell] != d.group[other] {
			d.exits[d.group[cell]]++
		}
		return true
	})
	members, _ := d.members()
	for cell, group := range d.group {
		if cell == group && d.tiles[cell] != 0 && d.exits[group] == 0 && d.size[group] < members {
			s.Fail()
			return
		}
	}
	d.undecided(s, func(cell, side, other int) bool {
		if d.group[cell] == d.group[other] || d.exits[d.group[cell]] > 1 {
			return true
		}
		s.Keep(cell, d.tiles[cell].between(s.Can[cell], 1<<side, everySide))
		d.explain(s, d.group[cell])
		return false
	})
}
