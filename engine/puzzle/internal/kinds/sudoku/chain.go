package sudoku

import (
	"slices"

	"parlor/engine/puzzle/internal/logic"
	"parlor/engine/puzzle/paper"
)

// link says that a cell with two digits is forced to one of them by an earlier link.
type link struct {
	cell, after int
	digit       paper.Mark
}

// chain finds cells with two digits, each forcing the next, of whose ends one must hold some digit.
func (deductions) chain(s *logic.Sheet) {
	var pairs []int
	for cell, can := range s.Can {
		if can.Len() == 2 {
			pairs = append(pairs, cell)
		}
	}
	for _, first := range pairs {
		for digit := range s.Can[first].All() {
			if follow(s, pairs, first, digit) {
				return
			}
		}
	}
}

// follow supposes that the first cell is not a digit, and reports whether that struck anything.
func follow(s *logic.Sheet, pairs []int, first int, digit paper.Mark) bool {
	links := []link{{first, -1, (s.Can[first] &^ logic.Only(digit)).Least()}}
	for i := 0; i < len(links); i++ {
		end := links[i]
		if end.digit == digit && strikeBetween(s, first, end.cell, digit) {
			var cells []int
			for at := i; at >= 0; at = links[at].after {
				cells = append(cells, links[at].cell)
			}
			s.Explain(cells, "digit", digit)
			return true
		}
		for _, cell := range pairs {
			if s.Can[cell].Has(end.digit) && sees(cell, end.cell) && !slices.ContainsFunc(links, func(l link) bool { return l.cell == cell }) {
				links = append(links, link{cell, i, (s.Can[cell] &^ logic.Only(end.digit)).Least()})
			}
		}
	}
	s.Work.Spend(len(links))
	return false
}

// strikeBetween rules a digit out of the cells that see both of two, and reports whether any had it.
func strikeBetween(s *logic.Sheet, a, b int, digit paper.Mark) (struck bool) {
	for cell, can := range s.Can {
		if can.Has(digit) && sees(cell, a) && sees(cell, b) {
			s.Strike(cell, logic.Only(digit))
			struck = true
		}
	}
	return struck
}
