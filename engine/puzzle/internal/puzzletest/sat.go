package puzzletest

import (
	"slices"

	"github.com/crillab/gophersat/solver"
)

// Formula is a puzzle as clauses for a SAT solver: a second opinion that shares
// nothing with the kind's own reasoning. Variables count from 1, and -v is "not v".
type Formula struct {
	variables int
	clauses   [][]int
}

// Variables returns so many new variables.
func (f *Formula) Variables(count int) []int {
	variables := make([]int, count)
	for i := range variables {
		f.variables++
		variables[i] = f.variables
	}
	return variables
}

// Any demands that at least one literal holds.
func (f *Formula) Any(literals ...int) {
	clause := slices.Compact(slices.Sorted(slices.Values(literals)))
	if !slices.ContainsFunc(clause, func(literal int) bool { return slices.Contains(clause, -literal) }) {
		f.clauses = append(f.clauses, clause)
	}
}

// AtMost demands that no more than so many literals hold.
func (f *Formula) AtMost(most int, literals ...int) {
	if most < 0 {
		f.Any()
		return
	}
	// reached[n] holds once more than n of the literals so far do.
	var reached []int
	for _, literal := range literals {
		next := f.Variables(most + 1)
		f.Any(-literal, next[0])
		f.Any(-next[most])
		for n, earlier := range reached {
			f.Any(-earlier, next[n])
			if n < most {
				f.Any(-earlier, -literal, next[n+1])
			}
		}
		reached = next
	}
}

// Exactly demands that just so many literals hold.
func (f *Formula) Exactly(count int, literals ...int) {
	f.AtMost(count, literals...)
	if count == 1 {
		f.Any(literals...)
		return
	}
	negated := make([]int, len(literals))
	for i, literal := range literals {
		negated[i] = -literal
	}
	f.AtMost(len(literals)-count, negated...)
}

// Count returns 0, 1, or 2 for several, counting models that differ in the
// shown variables. Accept, if not nil, judges what clauses say badly, such as
// connectedness; when it refuses a model it may add clauses that rule out more.
func (f *Formula) Count(shown []int, accept func(holds func(variable int) bool) bool) int {
	count := 0
	for count < 2 && !slices.ContainsFunc(f.clauses, func(clause []int) bool { return len(clause) == 0 }) {
		search := solver.New(solver.ParseSliceNb(f.clauses, f.variables))
		if search.Solve() != solver.Sat {
			break
		}
		model := search.Model()
		holds := func(variable int) bool { return model[variable-1] }
		if accept == nil || accept(holds) {
			count++
		}
		other := slices.Clone(shown)
		for i, variable := range other {
			if holds(variable) {
				other[i] = -variable
			}
		}
		f.Any(other...)
	}
	return count
}
