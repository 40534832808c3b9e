package logic

import (
	"strconv"

	"parlor/engine/puzzle/paper"
)

// TrialKey is the sentence of a trial, with the detail {mark}.
const TrialKey = "puzzle.hint.trial"

// Far is a reach that no chain of consequences exceeds.
const Far = 1 << 20

// Trial returns the rule that supposes a mark; see [Rule.Reach].
func Trial(weight, reach, using int) Rule {
	return Rule{Key: TrialKey, Weight: weight, Reach: reach, Using: using}
}

// try rules out marks by trial. Slots with two marks left come first, as a person would pick them.
func (s *Sheet) try(rule *Rule, enough func() bool) {
	for _, pairs := range [...]bool{true, false} {
		for slot, can := range s.Can {
			if can.Single() || (can.Len() == 2) != pairs || !s.refuteAny(rule, slot) {
				continue
			}
			if s.Found() {
				return
			}
			if s.propagate(rule.Using, nil); s.broken || enough != nil && enough() {
				return
			}
		}
	}
}

func (s *Sheet) refuteAny(rule *Rule, slot int) bool {
	for mark := range s.Can[slot].All() {
		if !s.Work.Out() && s.refute(rule, slot, mark) {
			return true
		}
	}
	return false
}

func (s *Sheet) refute(rule *Rule, slot int, mark paper.Mark) bool {
	y, trial := s.system, s.fork()
	defer y.release(trial)
	trial.Place(slot, mark)
	trial.propagate(rule.Using, func() bool { return len(trial.trail) > rule.Reach })
	if !trial.broken {
		return false
	}
	if s.explaining {
		name := strconv.Itoa(int(mark))
		if y.Name != nil {
			name = y.Name(slot, mark)
		}
		s.Explain(trial.chain(), "mark", name)
	}
	s.Strike(slot, Only(mark))
	return true
}

// chain lists the cells that a trial decided on its way.
func (s *Sheet) chain() []int {
	var cells []int
	for _, slot := range s.trail {
		switch {
		case !s.Can[slot].Single():
		case s.system.Cells != nil:
			cells = append(cells, s.system.Cells(slot)...)
		default:
			cells = append(cells, slot)
		}
	}
	return cells
}
