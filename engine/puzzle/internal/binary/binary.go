// Package binary is what Binary and Binary+ share: two symbols, equally many
// in each line, never three alike running, and perhaps signs between cells.
package binary

import (
	"slices"
	"strings"

	"parlor/engine"
	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/internal/logic"
	"parlor/engine/puzzle/internal/notation"
	"parlor/engine/puzzle/paper"
)

// The symbols, written 0 and 1.
const (
	Ring paper.Mark = 1
	Disc paper.Mark = 2
)

// The signs between two cells; 0 is none.
const (
	Alike  = 1
	Unlike = 2
)

// ErrOdd refuses a board whose lines cannot be halved.
var ErrOdd = engine.NewError(engine.Malformed, "puzzle-binary-odd", "Each side needs an even number of cells, and {width}×{height} has not.")

// Grid is a puzzle.
type Grid struct {
	Width, Height int
	Givens        paper.Board
	// Distinct forbids two equal rows, or two equal columns.
	Distinct bool
	// Signs has the sign to the right of each cell, and then the one below each. It is nil in plain Binary.
	Signs []int
}

// Presets are the same with signs and without.
func Presets() []paper.Preset {
	return []paper.Preset{
		frame.Square(6, "easy", 300), frame.Square(6, "medium", 700), frame.Square(8, "", 1100),
		frame.Default(frame.Square(10, "medium", 1600)), frame.Square(10, "hard", 2100),
		frame.Square(12, "", 2500), frame.Square(14, "", 2900),
	}
}

// Parse reads an Unruly game ID. With signed, a comma and the signs follow, as digits between gaps.
func Parse(text, example string, signed bool) (frame.Puzzle, error) {
	h, err := notation.GameID(text, example)
	if err != nil {
		return nil, err
	}
	if h.Width%2+h.Height%2 != 0 {
		return nil, ErrOdd.With("width", h.Width, "height", h.Height)
	}
	g := &Grid{Width: h.Width, Height: h.Height, Distinct: strings.Contains(h.Flags, "u")}
	if signed {
		if h.Body, err = g.readSigns(h.Body, example); err != nil {
			return nil, err
		}
	}
	g.Givens, err = notation.TwoTone(h.Body, h.Cells(), Ring, Disc)
	return g, err
}

func (g *Grid) readSigns(body, example string) (givens string, err error) {
	givens, signs, found := strings.Cut(body, ",")
	if !found {
		return "", notation.ErrFormat.With("example", example)
	}
	if g.Signs, err = notation.Gapped(signs, 2*g.Width*g.Height, notation.Digit); err != nil {
		return "", err
	}
	for edge, sign := range g.Signs {
		if _, _, inside := g.Sides(edge); sign != 0 && !inside {
			return "", notation.ErrClue.With("clue", sign, "most", 0)
		}
	}
	return givens, notation.AtMost(g.Signs, Unlike)
}

// Sides returns the cells on both sides of a sign's place, if there are two.
func (g *Grid) Sides(edge int) (a, b int, inside bool) {
	cells := g.Width * g.Height
	if edge < cells {
		return edge, edge + 1, (edge+1)%g.Width != 0
	}
	return edge - cells, edge - cells + g.Width, edge+g.Width < 2*cells
}

// sign returns the sign after a cell, along one of [logic.Lines].
func (g *Grid) sign(line, cell int) int {
	switch {
	case g.Signs == nil:
		return 0
	case line < g.Height:
		return g.Signs[cell]
	}
	return g.Signs[len(g.Givens)+cell]
}

func (g *Grid) String() string {
	h := notation.Header{Width: g.Width, Height: g.Height, Body: notation.InTwoTones(g.Givens, Disc)}
	if g.Distinct {
		h.Flags = "u"
	}
	if g.Signs != nil {
		h.Body += "," + notation.WithGaps(g.Signs, false)
	}
	return h.String()
}

// Size counts columns and rows.
func (g *Grid) Size() (int, int) { return g.Width, g.Height }

// Start returns the givens.
func (g *Grid) Start() paper.Board { return slices.Clone(g.Givens) }

// Answer writes a digit for each cell.
func (*Grid) Answer(board paper.Board) string { return notation.Spell(board, ".01") }

// Solved reports whether a board obeys every rule.
func (g *Grid) Solved(board paper.Board) bool {
	if slices.ContainsFunc(board, func(slot paper.Slot) bool { return slot.Mark == 0 }) {
		return false
	}
	seen := map[string]bool{}
	for number, line := range logic.Lines(g.Width, g.Height) {
		text := make([]byte, len(line))
		for i, cell := range line {
			text[i] = " 01"[board[cell].Mark]
			if i > 0 && g.sign(number, line[i-1]) == [...]int{Unlike, Alike}[text[i]^text[i-1]] {
				return false
			}
		}
		symbols, key := string(text), logic.LineName(number, g.Height)+string(text)
		if 2*strings.Count(symbols, "1") != len(line) || strings.Contains(symbols, "000") || strings.Contains(symbols, "111") || seen[key] {
			return false
		}
		seen[key] = g.Distinct
	}
	return true
}

// Rate adds the board's size to the effort.
func (g *Grid) Rate(effort frame.Effort) int {
	return sizePoints((g.Width+g.Height)/2) + effort.Points(2*(g.Width+g.Height), 400)
}

func sizePoints(side int) int { return min(2000, (side-6)*235) }
