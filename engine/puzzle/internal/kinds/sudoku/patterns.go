package sudoku

import (
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"parlor/engine/puzzle/internal/houses"
	"parlor/engine/puzzle/internal/logic"
	"parlor/engine/puzzle/paper"
)

// places has bit n set for the nth cell of a house, or for the nth of any nine things.
type places = uint16

// spots gives, for each digit from 0, the empty cells of a house that can take it.
func (d deductions) spots(s *logic.Sheet, house int) (spots [9]places) {
	for place, cell := range d.cells[house] {
		if s.Open(cell) {
			for can := uint16(s.Can[cell] >> 1); can != 0; can &= can - 1 {
				spots[bits.TrailingZeros16(can)] |= 1 << place
			}
		}
	}
	return spots
}

func (d deductions) at(house int, where places) (cells []int) {
	for ; where != 0; where &= where - 1 {
		cells = append(cells, d.cells[house][bits.TrailingZeros16(where)])
	}
	return cells
}

// locked finds a digit whose cells in one house all lie in another too.
func (d deductions) locked(s *logic.Sheet, house int) {
	for digit, where := range d.spots(s, house) {
		if where == 0 || bits.OnesCount16(where) > 3 {
			continue
		}
		for side, other := range houses.Of(d.cells[house][bits.TrailingZeros16(where)]) {
			shared := other != house
			for rest := where; rest != 0 && shared; rest &= rest - 1 {
				shared = houses.Of(d.cells[house][bits.TrailingZeros16(rest)])[side] == other
			}
			if !shared {
				continue
			}
			for _, cell := range d.cells[other] {
				if houses.Of(cell)[house/9] != house {
					s.Strike(cell, 2<<digit)
				}
			}
			if s.Found() {
				s.Explain(d.at(house, where), "digit", digit+1, "place", houses.Name(house), "other", houses.Name(other))
				return
			}
		}
	}
}

// confined offers each choice of size sets whose union has only size members, until found says stop.
func confined(sets *[9]places, size, from int, chosen, union places, found func(chosen, union places) bool) bool {
	if bits.OnesCount16(chosen) == size {
		return bits.OnesCount16(union) == size && found(chosen, union)
	}
	for i := from; i < 9; i++ {
		if wider := union | sets[i]; sets[i] != 0 && bits.OnesCount16(wider) <= size &&
			confined(sets, size, i+1, chosen|1<<i, wider, found) {
			return true
		}
	}
	return false
}

func listOf(digits places) string {
	var names []string
	for digit := range (logic.Set(digits) << 1).All() {
		names = append(names, strconv.Itoa(int(digit)))
	}
	return strings.Join(names, ", ")
}

// nakedSet finds so many cells of a house that share as many digits.
func (d deductions) nakedSet(size int) func(*logic.Sheet, int) {
	return func(s *logic.Sheet, house int) {
		var digits [9]places
		for place, cell := range d.cells[house] {
			if s.Open(cell) {
				digits[place] = places(s.Can[cell] >> 1)
			}
		}
		confined(&digits, size, 0, 0, 0, func(where, taken places) bool {
			for place, cell := range d.cells[house] {
				if where>>place&1 == 0 {
					s.Strike(cell, logic.Set(taken)<<1)
				}
			}
			if s.Found() {
				s.Explain(d.at(house, where), "digits", listOf(taken), "place", houses.Name(house))
			}
			return s.Found()
		})
	}
}

// hiddenSet finds so many digits that share as many cells of a house.
func (d deductions) hiddenSet(size int) func(*logic.Sheet, int) {
	return func(s *logic.Sheet, house int) {
		spots := d.spots(s, house)
		confined(&spots, size, 0, 0, 0, func(digits, where places) bool {
			for place, cell := range d.cells[house] {
				if where>>place&1 != 0 {
					s.Keep(cell, logic.Set(digits)<<1)
				}
			}
			if s.Found() {
				s.Explain(d.cells[house], "digits", listOf(digits), "place", houses.Name(house))
			}
			return s.Found()
		})
	}
}

// fish finds so many rows that keep a digit to as many columns, or the other way about.
func (d deductions) fish(size int) func(*logic.Sheet) {
	return func(s *logic.Sheet) {
		for _, first := range [...]int{0, houses.Columns} {
			var byDigit [9][9]places
			for line := range 9 {
				for digit, where := range d.spots(s, first+line) {
					byDigit[digit][line] = where
				}
			}
			for digit := range byDigit {
				if confined(&byDigit[digit], size, 0, 0, 0, func(lines, across places) bool {
					return d.net(s, first, paper.Mark(digit+1), lines, across)
				}) {
					return
				}
			}
		}
	}
}

func (d deductions) net(s *logic.Sheet, first int, digit paper.Mark, lines, across places) bool {
	var corners []int
	for line := range 9 {
		for _, cell := range d.at(first+line, across) {
			if lines>>line&1 != 0 {
				corners = append(corners, cell)
			} else {
				s.Strike(cell, logic.Only(digit))
			}
		}
	}
	if s.Found() {
		names := [...]string{"@puzzle.place.rows", "@puzzle.place.columns"}
		s.Explain(corners, "digit", digit, "lines", names[first/9], "across", names[1-first/9])
	}
	return s.Found()
}

func sees(a, b int) bool {
	first, second := houses.Of(a), houses.Of(b)
	return a != b && (first[0] == second[0] || first[1] == second[1] || first[2] == second[2])
}

// wing finds a cell xy that sees cells xz and yz, one of which must be z.
func (d deductions) wing(s *logic.Sheet) {
	var pairs []int
	for cell, can := range s.Can {
		if can.Len() == 2 {
			pairs = append(pairs, cell)
		}
	}
	for _, pivot := range pairs {
		arms := slices.DeleteFunc(slices.Clone(pairs), func(cell int) bool { return !sees(pivot, cell) })
		for i, left := range arms {
			for _, right := range arms[:i] {
				if d.pinch(s, pivot, left, right) {
					return
				}
			}
		}
	}
}

func (deductions) pinch(s *logic.Sheet, pivot, left, right int) bool {
	shared := s.Can[left] & s.Can[right]
	if shared.Len() != 1 || s.Can[pivot].Len() != 2 || s.Can[left].Len() != 2 || s.Can[left]^s.Can[right] != s.Can[pivot] {
		return false
	}
	if strikeBetween(s, left, right, shared.Least()); s.Found() {
		s.Explain([]int{pivot, left, right}, "digit", shared.Least())
	}
	return s.Found()
}
