package puzzletest

import "slices"

// Beside lists the cells that touch any of some cells and are not among them.
func Beside(width, height int, cells []int) (beside []int) {
	for _, cell := range cells {
		for _, way := range [...][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
			x, y := cell%width+way[0], cell/width+way[1]
			if other := y*width + x; min(x, y) >= 0 && x < width && y < height && !slices.Contains(cells, other) && !slices.Contains(beside, other) {
				beside = append(beside, other)
			}
		}
	}
	return beside
}

// Shapes visits each connected shape of a size that holds a cell, and otherwise only allowed ones.
func Shapes(width, height, first, size int, allowed func(cell int) bool, visit func(shape []int)) {
	var grow func(shape, banned []int)
	grow = func(shape, banned []int) {
		if len(shape) == size {
			visit(shape)
			return
		}
		for _, cell := range Beside(width, height, shape) {
			if allowed(cell) && !slices.Contains(banned, cell) {
				grow(append(slices.Clip(shape), cell), banned)
				banned = append(slices.Clip(banned), cell)
			}
		}
	}
	grow([]int{first}, nil)
}

// Connected reports whether the cells whose variables hold in a model are in
// one piece. If not, it demands a way out of each smaller piece to the largest.
func (f *Formula) Connected(width, height int, variables []int, holds func(variable int) bool) bool {
	var pieces [][]int
	for first, variable := range variables {
		if !holds(variable) || slices.Contains(slices.Concat(pieces...), first) {
			continue
		}
		piece := []int{first}
		for grown := true; grown; {
			more := slices.DeleteFunc(Beside(width, height, piece), func(cell int) bool { return !holds(variables[cell]) })
			piece, grown = append(piece, more...), len(more) > 0
		}
		pieces = append(pieces, piece)
	}
	if len(pieces) < 2 {
		return true
	}
	slices.SortStableFunc(pieces, func(a, b []int) int { return len(b) - len(a) })
	for _, piece := range pieces[1:] {
		clause := []int{-variables[piece[0]]}
		for _, cell := range Beside(width, height, piece) {
			clause = append(clause, variables[cell])
		}
		for _, outside := range pieces[0][:min(6, len(pieces[0]))] {
			f.Any(append(slices.Clip(clause), -variables[outside])...)
		}
	}
	return false
}
