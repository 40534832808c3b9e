package lightsout

import (
	"slices"
	"strings"

	"parlor/engine"
	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/internal/notation"
)

const (
	// longestSide keeps the matrix, which grows with the square of the cells, within a text's limit.
	longestSide = 20
	hexDigits   = "0123456789abcdef"
)

var errNotCrosses = engine.NewError(engine.Malformed, "puzzle-lightsout-matrix", "Only boards on which each press flips a cross are supported.")

func parse(text string) (frame.Puzzle, error) {
	h, err := notation.GameIDWithin(text, example, longestSide)
	if err != nil {
		return nil, err
	}
	matrix, lights, found := strings.Cut(strings.ToLower(h.Body), ",")
	if !found {
		return nil, notation.ErrFormat.With("example", example)
	}
	l := &lamps{width: h.Width, height: h.Height}
	if l.lit, err = readBits(lights, h.Cells()); err != nil {
		return nil, err
	}
	flips, err := readBits(matrix, h.Cells()*h.Cells())
	if err == nil && !slices.Equal(flips, l.matrix()) {
		err = errNotCrosses
	}
	return l, err
}

func (l *lamps) String() string {
	return notation.Header{Width: l.width, Height: l.height, Body: inHex(l.matrix()) + "," + inHex(l.lit)}.String()
}

func (l *lamps) matrix() []bool {
	flips := make([]bool, len(l.lit)*len(l.lit))
	for cell := range l.lit {
		for _, lamp := range l.cross(cell) {
			flips[cell*len(l.lit)+lamp] = true
		}
	}
	return flips
}

func readBits(text string, count int) ([]bool, error) {
	if len(text) != (count+3)/4 {
		return nil, notation.Miscount(4*len(text), count)
	}
	bits := make([]bool, count)
	for i := range bits {
		digit := strings.IndexByte(hexDigits, text[i/4])
		if digit < 0 {
			return nil, notation.Unexpected(text[i/4:])
		}
		bits[i] = digit>>(3-i%4)&1 != 0
	}
	return bits, nil
}

func inHex(bits []bool) string {
	text := make([]byte, (len(bits)+3)/4)
	for i, set := range bits {
		if set {
			text[i/4] |= 8 >> (i % 4)
		}
	}
	for i, digit := range text {
		text[i] = hexDigits[digit]
	}
	return string(text)
}
