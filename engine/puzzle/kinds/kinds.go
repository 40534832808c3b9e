// Package kinds is the list of the kinds of puzzle, and the only place that names them all.
package kinds

import (
	"parlor/engine/puzzle"
	"parlor/engine/puzzle/sudoku"
)

// All lists every kind, by id.
func All() puzzle.Kinds {
	return puzzle.Kinds{
		sudoku.Kind(),
	}
}
