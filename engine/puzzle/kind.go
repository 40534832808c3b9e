// Package puzzle is the frame that every kind of puzzle shares: moves, undo,
// notes, timing, hints, rating and the steering of generators. A kind adds its
// rules, deductions, generator and picture.
package puzzle

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
)

// Kind is one kind of puzzle.
type Kind struct {
	// ID is the name in commands, options and message keys; Name is the English title.
	ID, Name string
	// Presets go from easy to hard.
	Presets []Preset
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

// Preset is a named size and rating.
type Preset struct {
	// Name is a size such as "8x8", a grade such as "hard", or both: "7x7-easy".
	Name    string `json:"name"`
	Size    int    `json:"size"`
	Elo     int    `json:"elo"`
	Default bool   `json:"default,omitempty"`
}

// Square returns the preset of a square board. The grade may be empty.
func Square(size int, grade string, elo int) Preset {
	side := strconv.Itoa(size)
	return Preset{Name: strings.TrimSuffix(side+"x"+side+"-"+grade, "-"), Size: size, Elo: elo}
}

// AsDefault returns the preset as its kind's default.
func (p Preset) AsDefault() Preset {
	p.Default = true
	return p
}

// Preset finds a preset by its name, or else by its size or grade alone. The
// empty name is the default.
func (k *Kind) Preset(name string) (Preset, error) {
	name = strings.ToLower(strings.Join(strings.Fields(strings.ReplaceAll(name, "×", "x")), "-"))
	var names []string
	var partly []Preset
	for _, preset := range k.Presets {
		if preset.Name == name || name == "" && preset.Default {
			return preset, nil
		}
		if slices.Contains(strings.Split(preset.Name, "-"), name) {
			partly = append(partly, preset)
		}
		names = append(names, preset.Name)
	}
	if len(partly) == 0 {
		return Preset{}, errPreset.With("name", name, "known", strings.Join(names, ", "))
	}
	return partly[max(0, slices.IndexFunc(partly, func(p Preset) bool { return p.Default }))], nil
}

// Nearest returns the preset whose rating is nearest to a target.
func (k *Kind) Nearest(elo int) Preset {
	return slices.MinFunc(k.Presets, func(a, b Preset) int { return distance(a.Elo, elo) - distance(b.Elo, elo) })
}

// LongestText is the most bytes that one puzzle's text may have.
const LongestText = 64 << 10

// Read parses a puzzle as people paste it.
func (k *Kind) Read(text string) (Puzzle, error) {
	if len(text) > LongestText {
		return nil, ErrTooLong
	}
	text = strings.TrimSpace(strings.TrimPrefix(text, "\ufeff"))
	if k.IsFile == nil || !k.IsFile(text) {
		if strings.Contains(text, "\n") || strings.Contains(text, "\r") {
			return nil, errSeveralLines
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

// Kinds is a list of kinds.
type Kinds []*Kind

// Find returns the kind with an id.
func (kinds Kinds) Find(id string) (*Kind, error) {
	for _, kind := range kinds {
		if strings.EqualFold(kind.ID, id) {
			return kind, nil
		}
	}
	return nil, errKind.With("kind", id, "known", strings.Join(kinds.ids(), ", "))
}

func (kinds Kinds) ids() []string {
	ids := make([]string, len(kinds))
	for i, kind := range kinds {
		ids[i] = kind.ID
	}
	return ids
}

// Recognize returns the one kind that can read a text.
func (kinds Kinds) Recognize(text string) (*Kind, error) {
	var readers Kinds
	for _, kind := range kinds {
		if _, err := kind.Read(text); err == nil {
			readers = append(readers, kind)
		}
	}
	switch len(readers) {
	case 0:
		return nil, errUnrecognized
	case 1:
		return readers[0], nil
	}
	return nil, errAmbiguous.With("kinds", strings.Join(readers.ids(), ", "))
}

func distance(a, b int) int { return max(a-b, b-a) }
