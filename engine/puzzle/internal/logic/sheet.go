package logic

import (
	"math"

	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/paper"
)

const allRules = math.MaxUint32

// Sheet is what is known of a board while rules work on it.
type Sheet struct {
	// Can holds what each slot may be. Change it through Keep, Strike and Place.
	Can  []Set
	Work *frame.Work

	system *System
	placed []bool
	// stale has, for each unit and then for the whole, a bit for each rule that should look again.
	stale []uint32
	// trail lists the slots that changed, in order.
	trail  []int
	broken bool
	// explaining stops at the first deduction, which step then describes.
	explaining bool
	step       paper.Step
}

// Is reports whether a slot can only be one mark.
func (s *Sheet) Is(slot int, mark paper.Mark) bool { return s.Can[slot] == Only(mark) }

// Open reports whether a slot is still to be filled.
func (s *Sheet) Open(slot int) bool {
	if s.system.Placed != nil {
		return !s.placed[slot]
	}
	return !s.Can[slot].Single()
}

// Keep rules out all but some marks.
func (s *Sheet) Keep(slot int, marks Set) {
	if s.Can[slot]&^marks != 0 {
		s.Can[slot] &= marks
		s.broken = s.broken || s.Can[slot] == 0
		s.touch(slot)
	}
}

// Strike rules some marks out.
func (s *Sheet) Strike(slot int, marks Set) { s.Keep(slot, ^marks) }

// Place fills a slot.
func (s *Sheet) Place(slot int, mark paper.Mark) {
	s.Keep(slot, Only(mark))
	if s.system.Placed == nil || s.placed[slot] || s.broken {
		return
	}
	s.placed[slot] = true
	s.touch(slot)
	if !s.explaining {
		s.system.Placed(s, slot, mark)
	}
}

// Fail says that the sheet has no solution.
func (s *Sheet) Fail() { s.broken = true }

// Found is asked after each deduction, and reports whether the rule should
// stop. If so, it calls Explain and returns.
func (s *Sheet) Found() bool { return s.broken || s.explaining && len(s.trail) > 0 }

// Explaining reports whether a hint is wanted, for a rule that takes smaller steps then.
func (s *Sheet) Explaining() bool { return s.explaining }

// Explain gives the cells to light, and the details of the rule's sentence.
func (s *Sheet) Explain(cells []int, details ...any) {
	if s.explaining {
		s.step.Lit, s.step.Why = cells, frame.Say(s.step.Why.Key, details...)
	}
}

// Reword gives the step another sentence and weight than its rule's.
func (s *Sheet) Reword(key string, weight int) { s.step.Why.Key, s.step.Weight = key, weight }

func (s *Sheet) touch(slot int) {
	s.trail = append(s.trail, slot)
	for _, unit := range s.system.unitsOf[slot] {
		s.stale[unit] = allRules
	}
}

func (s *Sheet) fork() *Sheet {
	twin := s.system.blank(s.Work)
	copy(twin.Can, s.Can)
	copy(twin.placed, s.placed)
	copy(twin.stale, s.stale)
	s.Work.Spend(1 + len(s.Can)/100)
	return twin
}

// run lets one rule look at whatever has changed since it last did.
func (s *Sheet) run(number int, enough func() bool) {
	rule, bit := &s.system.Rules[number], uint32(1)<<number
	whole := len(s.stale) - 1
	if s.stale[whole]&bit == 0 {
		return
	}
	s.stale[whole] &^= bit
	calls := 1
	switch {
	case rule.Whole != nil:
		rule.Whole(s)
	case rule.Unit == nil:
		s.try(rule, enough)
	default:
		for unit := 0; unit < whole && !s.Found(); unit++ {
			if s.stale[unit]&bit != 0 {
				s.stale[unit] &^= bit
				rule.Unit(s, unit)
				calls++
			}
		}
	}
	s.Work.Spend(calls * max(1, rule.Cost))
}

// propagate applies the rules up to a weight, easiest first, until nothing changes or it is enough.
func (s *Sheet) propagate(weight int, enough func() bool) {
	rules := s.system.Rules
	for number := 0; number < len(rules) && rules[number].Weight <= weight && !s.broken && !s.Work.Out(); number++ {
		changes := len(s.trail)
		if s.run(number, enough); len(s.trail) > changes {
			if enough != nil && enough() {
				return
			}
			number = -1
		}
	}
}
