// Package takuzu is Binary: two symbols, equally many in each line, never three
// alike running, and no two lines equal.
package takuzu

import (
	"math/rand/v2"

	"parlor/engine/puzzle/internal/binary"
	"parlor/engine/puzzle/internal/frame"
)

const example = "4x4u:bGCDa"

// Kind returns the kind.
func Kind() *frame.Kind {
	const signed = false
	return &frame.Kind{
		ID: "takuzu", Name: "Binary", Unique: true, Example: example, Presets: binary.Presets(),
		Parse: func(text string) (frame.Puzzle, error) { return binary.Parse(text, example, signed) },
		Candidates: func(work *frame.Work, random *rand.Rand, order frame.Order) []frame.Puzzle {
			return binary.Candidates(work, random, order, signed)
		},
	}
}
