// Package takuzuplus is Binary+: Binary, with signs that say whether two touching
// cells are alike or unlike.
package takuzuplus

import (
	"math/rand/v2"

	"parlor/engine/puzzle"
	"parlor/engine/puzzle/internal/binary"
)

const example = "4x4u:Cei,e1h2b2c2j"

// Kind returns the kind.
func Kind() *puzzle.Kind {
	const signed = true
	return &puzzle.Kind{
		ID: "takuzuplus", Name: "Binary+", Unique: true, Example: example, Presets: binary.Presets(),
		Parse: func(text string) (puzzle.Puzzle, error) { return binary.Parse(text, example, signed) },
		Candidates: func(work *puzzle.Work, random *rand.Rand, order puzzle.Order) []puzzle.Puzzle {
			return binary.Candidates(work, random, order, signed)
		},
	}
}
