package notation

import (
	"slices"
	"strconv"
	"strings"
)

// IsLink reports whether a text is meant as a puzz.link address.
func IsLink(text string) bool { return strings.Contains(text, "?") && strings.Contains(text, "/") }

// Link splits "…/p?TYPE/W/H/BODY", whose type must be one of some names.
func Link(text string, names ...string) (Header, error) {
	_, query, _ := strings.Cut(text, "?")
	parts := strings.SplitN(query, "/", 4)
	if name := strings.TrimSuffix(strings.ToLower(parts[0]), "_edit"); !slices.Contains(names, name) {
		return Header{}, ErrOtherKind.With("kind", parts[0])
	}
	malformed := ErrFormat.With("example", "https://puzz.link/p?"+names[0]+"/5/5/…")
	if len(parts) < 4 {
		return Header{}, malformed
	}
	width, afterWidth, hasWidth := Decimal(parts[1])
	height, afterHeight, hasHeight := Decimal(parts[2])
	if !hasWidth && parts[1] != "" {
		return Header{}, ErrVariant.With("flags", parts[1])
	}
	if !hasWidth || !hasHeight || afterWidth+afterHeight != "" {
		return Header{}, malformed
	}
	h := Header{Width: width, Height: height, Body: strings.TrimSuffix(parts[3], "/")}
	return h, h.Within(LongestSide)
}

// LinkNumbers reads so many numbers, an empty cell being 0, and returns the text after them.
func LinkNumbers(body string, count int) (numbers []int, rest string, err error) {
	for len(numbers) < count {
		if body == "" {
			return nil, "", Miscount(len(numbers), count)
		}
		c, digits := body[0], 1
		switch {
		case c == '.':
			return nil, "", ErrUnknown
		case c >= 'g' && c <= 'z':
			numbers, body = append(numbers, make([]int, c-'f')...), body[1:]
			continue
		case c == '-':
			digits, body = 2, body[1:]
		case c == '+':
			digits, body = 3, body[1:]
		}
		n, err := strconv.ParseUint(body[:min(digits, len(body))], 16, 16)
		if err != nil || len(body) < digits {
			return nil, "", Unexpected(string(rune(c)))
		}
		numbers, body = append(numbers, int(n)), body[digits:]
	}
	if len(numbers) > count {
		return nil, "", Miscount(len(numbers), count)
	}
	return numbers, body, nil
}

// LinkGrid reads an address that holds one number or gap for each cell, and nothing else.
func LinkGrid(text string, names ...string) (Header, []int, error) {
	h, err := Link(text, names...)
	if err != nil {
		return h, nil, err
	}
	numbers, rest, err := LinkNumbers(h.Body, h.Cells())
	if rest != "" {
		err = ErrCharacter.With("text", rest)
	}
	return h, numbers, err
}
