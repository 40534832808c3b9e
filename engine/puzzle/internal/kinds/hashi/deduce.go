package hashi

import (
	"slices"

	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/internal/logic"
	"parlor/engine/puzzle/paper"
)

const (
	someWeight   = 300
	exitWeight   = 800
	trialWeight  = 1050
	searchWeight = 1350
)

const (
	anyCount logic.Set = 1<<single | 1<<double | 1<<none
	bridged  logic.Set = 1<<single | 1<<double
)

func fewest(can logic.Set) int {
	if can.Has(none) || can == 0 {
		return 0
	}
	return int(can.Least())
}

func most(can logic.Set) int { return min(2, int(can&bridged)>>1) }

func atLeast(count int) logic.Set {
	return [...]logic.Set{anyCount, bridged, 1 << double, 0}[max(0, min(3, count))]
}

func atMost(count int) logic.Set { return anyCount &^ atLeast(count+1) }

type deductions struct {
	*sea
	// group, wants, size and exits are by island; the last three count for a group's lowest.
	group, wants, size, exits []int
}

func (s *sea) Solver() frame.Solver { return s.system() }

func (s *sea) system() *logic.System {
	n := len(s.islands)
	d := &deductions{s, make([]int, n), make([]int, n), make([]int, n), make([]int, n)}
	units := make([][]int, n)
	for number, island := range s.islands {
		units[number] = island.links
	}
	const key = "puzzle.hashi.hint."
	return &logic.System{
		Puzzle: s, Domains: slices.Repeat([]logic.Set{anyCount}, len(s.links)), Units: units, Obvious: 1, Searching: exitWeight,
		Rules: []logic.Rule{
			{Weight: 0, Unit: d.room},
			{Key: key + "all", Weight: 50, Unit: d.enough(true)},
			{Key: key + "some", Weight: someWeight, Unit: d.enough(false)},
			{Key: key + "pair", Weight: 450, Whole: d.closed(2), Cost: n / 4},
			{Key: key + "closed", Weight: 650, Whole: d.closed(n), Cost: n / 4},
			{Key: key + "exit", Weight: exitWeight, Whole: d.exit, Cost: n / 4},
			logic.Trial(trialWeight, 8, exitWeight),
			logic.Trial(searchWeight, logic.Far, exitWeight),
		},
		Read: func(_ int, mark paper.Mark) logic.Set {
			if mark == single {
				return bridged
			}
			return logic.Only(mark)
		},
		Write: func(_ int, can logic.Set) paper.Mark { return paper.Mark(fewest(can)) },
		Cells: s.ends,
		Name:  func(_ int, mark paper.Mark) string { return "@" + labels[mark] },
	}
}

func (s *sea) ends(link int) []int {
	return []int{s.islands[s.links[link].from].cell, s.islands[s.links[link].to].cell}
}

// room keeps an island from having too many bridges, and its bridges from being crossed.
func (d *deductions) room(s *logic.Sheet, number int) {
	island := d.islands[number]
	spare := island.needs
	for _, link := range island.links {
		spare -= fewest(s.Can[link])
	}
	for _, link := range island.links {
		built := fewest(s.Can[link])
		if s.Keep(link, atMost(built+spare)); built > 0 {
			for _, other := range d.links[link].crosses {
				s.Keep(other, logic.Only(none))
			}
		}
	}
}

// enough builds what an island cannot do without; with all, only where it needs every bridge that fits.
func (d *deductions) enough(all bool) func(*logic.Sheet, int) {
	return func(s *logic.Sheet, number int) {
		island := d.islands[number]
		slack := -island.needs
		for _, link := range island.links {
			slack += most(s.Can[link])
		}
		if slack < 0 {
			s.Fail()
		}
		if slack < 0 || all && slack > 0 {
			return
		}
		for _, link := range island.links {
			s.Keep(link, atLeast(most(s.Can[link])-slack))
		}
		if s.Found() {
			s.Explain([]int{island.cell}, "n", island.needs)
		}
	}
}

func (d *deductions) survey(s *logic.Sheet) {
	d.groups(d.group, func(link int) bool { return !s.Can[link].Has(none) })
	clear(d.wants)
	clear(d.size)
	clear(d.exits)
	for number, island := range d.islands {
		d.wants[d.group[number]] += island.needs
		d.size[d.group[number]]++
	}
	for number := range d.links {
		a, b := d.group[d.links[number].from], d.group[d.links[number].to]
		d.wants[a] -= 2 * fewest(s.Can[number])
		if a != b && most(s.Can[number]) > 0 {
			d.exits[a]++
			d.exits[b]++
		}
	}
}

func (d *deductions) cellsOf(groups ...int) (cells []int) {
	for number, island := range d.islands {
		if slices.Contains(groups, d.group[number]) {
			cells = append(cells, island.cell)
		}
	}
	return cells
}

// closed rules out bridges that would finish a group of up to so many islands, apart from the rest.
func (d *deductions) closed(largest int) func(*logic.Sheet) {
	return func(s *logic.Sheet) {
		d.survey(s)
		for number := range d.links {
			a, b := d.group[d.links[number].from], d.group[d.links[number].to]
			wants, size, can := d.wants[a], d.size[a], s.Can[number]
			if a != b {
				wants, size = wants+d.wants[b], size+d.size[b]
			}
			if can.Single() || size > largest || size == len(d.islands) || wants != 2*(most(can)-fewest(can)) {
				continue
			}
			if s.Keep(number, atMost(most(can)-1)); s.Explaining() {
				s.Explain(d.cellsOf(a, b), "mark", "@"+labels[most(can)])
			}
			return
		}
	}
}

// exit builds a group's only way to the other islands.
func (d *deductions) exit(s *logic.Sheet) {
	d.survey(s)
	for island, group := range d.group {
		if island == group && d.exits[group] == 0 && d.size[group] < len(d.islands) {
			s.Fail()
			return
		}
	}
	for number := range d.links {
		a, b := d.group[d.links[number].from], d.group[d.links[number].to]
		if a == b || most(s.Can[number]) == 0 || d.exits[a] != 1 && d.exits[b] != 1 {
			continue
		}
		if d.exits[a] != 1 {
			a = b
		}
		if s.Keep(number, bridged); s.Found() {
			s.Explain(d.cellsOf(a))
			return
		}
	}
}
