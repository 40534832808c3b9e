// Package takuzuplus is Binary+: Binary, with signs that say whether two touching
// cells are alike or unlike.
package takuzuplus

import (
	"math/rand/v2"

	"parlor/engine/puzzle/internal/binary"
	"parlor/engine/puzzle/internal/frame"
)

const example = "4x4u:Cei,e1h2b2c2j"

// Kind returns the kind.
func Kind() *frame.Kind {
	const signed = true
	return &frame.Kind{
		ID: "takuzuplus", Name: "Binary+", Unique: true, Example: example, Presets: binary.Presets(),
		Parse: func(text string) (frame.Puzzle, error) { return binary.Parse(text, example, signed) },
		Candidates: func(work *frame.Work, random *rand.Rand, order frame.Order) []frame.Puzzle {
			return binary.Candidates(work, random, order, signed)
		},
	}
}
