// Package logic makes a solver of a kind's deductions. The same rules explain
// a hint, rate a puzzle, prune the search for solutions and guard the removal of clues.
package logic

import (
	"slices"

	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/paper"
)

// Rule is one way to deduce. It must hold for every solution, and has one of
// Unit, Whole and Reach.
type Rule struct {
	// Key is its sentence in the catalogue.
	Key string
	// Weight is how hard it is to see, in points of rating.
	Weight int
	// Cost is the work of one call; zero means 1.
	Cost int
	// Unit looks at one unit, whenever one of its slots has changed.
	Unit func(s *Sheet, unit int)
	// Whole looks at the whole sheet.
	Whole func(s *Sheet)
	// Reach makes a trial: suppose a mark, and rule it out if a contradiction
	// follows within this many changes, by the rules up to the weight Using.
	Reach, Using int
}

// System is the rules of one puzzle. It meets [frame.Solver].
type System struct {
	Puzzle frame.Puzzle
	// Domains holds what each slot can be on an empty board.
	Domains []Set
	// Units are groups of slots, such as rows.
	Units [][]int
	// Rules go from easy to hard; there are at most 32.
	Rules []Rule
	// Searching is the greatest weight of the rules that prune a search.
	Searching int
	// Obvious counts the first rules that hints take for granted. They weigh
	// less than the rest, and never fill a slot.
	Obvious int

	// Placed, if set, rules out what plainly follows from a mark, with no step
	// of its own. A slot with one mark left then waits for a rule to place it.
	Placed func(s *Sheet, slot int, mark paper.Mark)
	// Read, if set, says what a player's mark, never 0, leaves possible; Write
	// gives the mark that shows a set, or 0. Without them a mark is itself.
	Read  func(slot int, mark paper.Mark) Set
	Write func(slot int, can Set) paper.Mark
	// Cells, if set, gives the cells to light for a slot that is no cell.
	Cells func(slot int) []int
	// Name, if set, words a mark for a trial's sentence; "@key" is a message.
	Name func(slot int, mark paper.Mark) string
	// Branch, if set, picks the open slot on which a search splits.
	Branch func(s *Sheet) int

	// unitsOf lists each slot's units, and last the whole sheet's own.
	unitsOf [][]int32
	spare   []*Sheet
}

func (y *System) index() {
	counts := make([]int, len(y.Domains))
	total := len(counts)
	for _, unit := range y.Units {
		total += len(unit)
		for _, slot := range unit {
			counts[slot]++
		}
	}
	y.unitsOf = make([][]int32, len(counts))
	store := make([]int32, total)
	for slot, count := range counts {
		y.unitsOf[slot], store = append(store[:0:count+1], int32(len(y.Units))), store[count+1:]
	}
	for number, unit := range y.Units {
		for _, slot := range unit {
			y.unitsOf[slot] = append(y.unitsOf[slot], int32(number))
		}
	}
}

// open returns the sheet of a board. Hand it back with release.
func (y *System) open(work *frame.Work, board paper.Board) *Sheet {
	if y.unitsOf == nil {
		y.index()
	}
	s := y.blank(work)
	work.Spend(len(board) / 4)
	for unit := range s.stale {
		s.stale[unit] = allRules
	}
	clear(s.placed)
	for slot := range board {
		s.Can[slot] = y.Domains[slot] &^ board[slot].Struck
		if mark := board[slot].Mark; mark != 0 && y.Read != nil {
			s.Can[slot] &= y.Read(slot, mark)
		} else if mark != 0 {
			s.Can[slot] &= Only(mark)
		}
		s.broken = s.broken || s.Can[slot] == 0
	}
	for slot := range board {
		if y.Placed != nil && board[slot].Mark != 0 {
			s.Place(slot, board[slot].Mark)
		}
	}
	s.trail = s.trail[:0]
	return s
}

func (y *System) blank(work *frame.Work) *Sheet {
	if last := len(y.spare) - 1; last >= 0 {
		s := y.spare[last]
		y.spare = y.spare[:last]
		*s = Sheet{Can: s.Can, placed: s.placed, stale: s.stale, trail: s.trail[:0], system: y, Work: work}
		return s
	}
	slots := len(y.Domains)
	return &Sheet{Can: make([]Set, slots), placed: make([]bool, slots), stale: make([]uint32, len(y.Units)+1), system: y, Work: work}
}

func (y *System) release(s *Sheet) { y.spare = append(y.spare, s) }

func (y *System) write(s *Sheet, slot int) paper.Mark {
	switch {
	case y.Write != nil:
		return y.Write(slot, s.Can[slot])
	case s.Open(slot):
		return 0
	}
	return s.Can[slot].Least()
}

// Deduce returns the easiest next step.
func (y *System) Deduce(work *frame.Work, board paper.Board) (paper.Step, bool) {
	s := y.open(work, board)
	defer y.release(s)
	if y.Obvious > 0 {
		s.propagate(y.Rules[y.Obvious-1].Weight, nil)
		s.trail = s.trail[:0]
	}
	before := s.fork()
	defer y.release(before)
	s.explaining = true
	for number, rule := range y.Rules {
		s.step = paper.Step{Why: paper.Message{Key: rule.Key}, Weight: rule.Weight}
		if s.run(number, nil); s.broken || work.Out() {
			break
		}
		if len(s.trail) > 0 {
			return y.conclude(before, s, board), true
		}
	}
	return paper.Step{}, false
}

func (y *System) conclude(before, after *Sheet, board paper.Board) paper.Step {
	step := after.step
	slices.Sort(after.trail)
	for _, slot := range slices.Compact(after.trail) {
		mark, shown := y.write(after, slot), before.Can[slot]
		if mark != 0 && mark != board[slot].Mark {
			step.Entries = append(step.Entries, paper.Entry{Slot: slot, Mark: mark})
			if y.Read == nil {
				continue
			}
			shown &= y.Read(slot, mark)
		}
		if struck := shown &^ after.Can[slot]; struck != 0 {
			step.Strikes = append(step.Strikes, paper.Strike{Slot: slot, Marks: struck})
		}
	}
	step.Lit = slices.Compact(slices.Sorted(slices.Values(step.Lit)))
	return step
}

// Undecided lists the slots that the rules up to a weight leave open.
func (y *System) Undecided(work *frame.Work, board paper.Board, weight int) (open []int) {
	s := y.open(work, board)
	defer y.release(s)
	s.propagate(weight, nil)
	for slot, can := range s.Can {
		if !can.Single() {
			open = append(open, slot)
		}
	}
	return open
}

// Decides reports whether the rules up to a weight decide some slots, or with
// none named, all of them.
func (y *System) Decides(work *frame.Work, board paper.Board, weight int, slots ...int) bool {
	s := y.open(work, board)
	defer y.release(s)
	decided := func() bool {
		if len(slots) == 0 {
			return !slices.ContainsFunc(s.Can, func(can Set) bool { return !can.Single() })
		}
		return !slices.ContainsFunc(slots, func(slot int) bool { return !s.Can[slot].Single() })
	}
	s.propagate(weight, decided)
	return !s.broken && decided()
}
