// Package frame is what a kind of puzzle must provide, and what all kinds get
// for it: hints, ratings and the steering of generators.
package frame

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"parlor/engine/puzzle/paper"
)

// Kind is one kind of puzzle.
type Kind struct {
	// ID is the name in commands, options and message keys; Name is the English title.
	ID, Name string
	// Presets go from easy to hard.
	Presets []paper.Preset
	// Unique kinds are generated with exactly one solution.
	Unique bool
	// ScreenOnly kinds cannot be solved on paper.
	ScreenOnly bool
	// Example is a small puzzle, which the rules show solved.
	Example string
	// Parse reads what [Puzzle.String] writes, and the kind's imports. Use
	// [Kind.Read] for text that people supply.
	Parse func(text string) (Puzzle, error)
	// IsFile, if set, reports whether a text of many lines is a single puzzle.
	IsFile func(text string) bool
	// Candidates makes one puzzle, or a ladder of them from easier to harder.
	// It may fail and return none. Use [Kind.Generate] to get the best.
	Candidates func(work *Work, random *rand.Rand, order Order) []Puzzle
}

// Square returns the preset of a square board. The grade may be empty.
func Square(size int, grade string, elo int) paper.Preset {
	side := strconv.Itoa(size)
	return paper.Preset{Name: strings.TrimSuffix(side+"x"+side+"-"+grade, "-"), Size: size, Elo: elo}
}

// Default returns a preset as its kind's default.
func Default(preset paper.Preset) paper.Preset {
	preset.Default = true
	return preset
}

// Nearest returns the preset whose rating is nearest to a target.
func Nearest(presets []paper.Preset, elo int) paper.Preset {
	return slices.MinFunc(presets, func(a, b paper.Preset) int { return distance(a.Elo, elo) - distance(b.Elo, elo) })
}

// MaxText is the most bytes that one puzzle's text may have.
const MaxText = 64 << 10

// Read parses a puzzle as people paste it.
func (k *Kind) Read(text string) (Puzzle, error) {
	if len(text) > MaxText {
		return nil, ErrTooLong
	}
	text = strings.TrimSpace(strings.TrimPrefix(text, "\ufeff"))
	if k.IsFile == nil || !k.IsFile(text) {
		if strings.Contains(text, "\n") || strings.Contains(text, "\r") {
			return nil, ErrSeveralLines
		}
		// Collections keep solutions and remarks in further columns.
		text, _, _ = strings.Cut(text, "\t")
		text, _, _ = strings.Cut(text, " ")
		if quoted, ok := strings.CutPrefix(text, `"`); ok {
			text, _, _ = strings.Cut(quoted, `"`)
		}
	}
	return k.Parse(text)
}

func distance(a, b int) int { return max(a-b, b-a) }
