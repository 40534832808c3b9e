package ripple

import (
	"strconv"
	"strings"

	"parlor/engine"
	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/internal/notation"
)

var errCage = engine.NewError(engine.TooLarge, "puzzle-cage", "A cage of {size} cells is too large: the most is {most}.")

// wallsInDigit is how many walls one base-32 digit of an address holds, the first in its highest bit.
const wallsInDigit = 5

// borders lists the pairs of touching cells as an address does: those side by side, then those one over the other.
func borders(width, height int) (runs [2][][2]int) {
	for cell := range width * height {
		if cell%width+1 < width {
			runs[0] = append(runs[0], [2]int{cell, cell + 1})
		}
		if cell/width+1 < height {
			runs[1] = append(runs[1], [2]int{cell, cell + width})
		}
	}
	return runs
}

func parse(text string) (frame.Puzzle, error) {
	if !notation.IsLink(text) {
		return nil, notation.ErrFormat.With("example", example)
	}
	h, err := notation.Link(text, "ripple")
	if err != nil {
		return nil, err
	}
	walled, body := map[[2]int]bool{}, h.Body
	for _, run := range borders(h.Width, h.Height) {
		digits := (len(run) + wallsInDigit - 1) / wallsInDigit
		if len(body) < digits {
			return nil, notation.Miscount(0, h.Cells())
		}
		for i, pair := range run {
			digit, err := strconv.ParseUint(body[i/wallsInDigit:][:1], 32, 8)
			if err != nil {
				return nil, notation.Unexpected(body[i/wallsInDigit:])
			}
			walled[pair] = digit<<(i%wallsInDigit)&16 != 0
		}
		body = body[digits:]
	}
	numbers, rest, err := notation.LinkNumbers(body, h.Cells())
	if err != nil {
		return nil, err
	}
	if rest != "" {
		return nil, notation.Unexpected(rest)
	}
	p := newPond(h.Width, h.Height, func(a, b int) bool { return !walled[[2]int{a, b}] })
	if p.largest() > largestCage {
		return nil, errCage.With("size", p.largest(), "most", largestCage)
	}
	p.givens = notation.Board(numbers)
	return p, notation.AtMost(numbers, largestCage)
}

func (p *pond) String() string {
	var text strings.Builder
	for _, run := range borders(p.width, p.height) {
		digits := make([]int64, (len(run)+wallsInDigit-1)/wallsInDigit)
		for i, pair := range run {
			if p.cageOf[pair[0]] != p.cageOf[pair[1]] {
				digits[i/wallsInDigit] |= 16 >> (i % wallsInDigit)
			}
		}
		for _, digit := range digits {
			text.WriteString(strconv.FormatInt(digit, 32))
		}
	}
	body := text.String() + notation.InLinkNumbers(notation.Numbers(p.givens))
	return notation.Header{Width: p.width, Height: p.height, Body: body}.Address("ripple")
}
