// Package takuzu is Binary: two symbols, equally many in each line, never three
// alike running, and no two lines equal.
package takuzu

import (
	"math/rand/v2"

	"parlor/engine/puzzle"
	"parlor/engine/puzzle/internal/binary"
)

const example = "4x4u:bGCDa"

// Kind returns the kind.
func Kind() *puzzle.Kind {
	const signed = false
	return &puzzle.Kind{
		ID: "takuzu", Name: "Binary", Unique: true, Example: example, Presets: binary.Presets(),
		Parse: func(text string) (puzzle.Puzzle, error) { return binary.Parse(text, example, signed) },
		Candidates: func(work *puzzle.Work, random *rand.Rand, order puzzle.Order) []puzzle.Puzzle {
			return binary.Candidates(work, random, order, signed)
		},
	}
}
