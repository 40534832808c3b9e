package notation

import (
	"strconv"
	"strings"
)

// GameID splits "WxHflags:body". The example is shown if the text is nothing of the sort.
func GameID(text, example string) (Header, error) { return GameIDWithin(text, example, LongestSide) }

// GameIDWithin is [GameID] for a kind with a limit of its own.
func GameIDWithin(text, example string, longestSide int) (Header, error) {
	end := strings.IndexAny(text, ":#")
	width, rest, ok := Decimal(text[:max(0, end)])
	if !ok {
		return Header{}, ErrFormat.With("example", example)
	}
	if text[end] == '#' {
		return Header{}, ErrSeedID
	}
	h := Header{Width: width, Height: width, Flags: rest, Body: text[end+1:]}
	if height, flags, ok := Decimal(strings.TrimPrefix(rest, "x")); ok {
		h.Height, h.Flags = height, flags
	}
	return h, h.Within(longestSide)
}

// Gapped reads numbers between gaps, "a" to "z" being 1 to 26 empty cells,
// which are 0. Number reads one from the start of a text, as [Decimal] and [Digit] do.
func Gapped(body string, cells int, number func(string) (int, string, bool)) ([]int, error) {
	numbers := make([]int, cells)
	count := 0
	for body != "" {
		if c := body[0]; c == '_' {
			body = body[1:]
		} else if c >= 'a' && c <= 'z' {
			count, body = count+int(c-'a')+1, body[1:]
		} else if n, rest, ok := number(body); ok {
			if count < cells {
				numbers[count] = n
			}
			count, body = count+1, rest
		} else {
			return nil, Unexpected(body)
		}
	}
	if count != cells {
		return nil, Miscount(count, cells)
	}
	return numbers, nil
}

// Digit reads one of 0 to 9, or of A to Z for 10 to 35.
func Digit(text string) (n int, rest string, ok bool) {
	n = strings.IndexByte("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ", text[0])
	return n, text[1:], n >= 0
}

// WithGaps writes what [Gapped] reads: with [Decimal] if decimal is set, and otherwise with [Digit].
func WithGaps(numbers []int, decimal bool) string {
	var text strings.Builder
	gap := 0
	flush := func() {
		for ; gap > 0; gap -= min(gap, 26) {
			text.WriteByte(byte('a' + min(gap, 26) - 1))
		}
	}
	for i, n := range numbers {
		if n == 0 {
			gap++
			continue
		}
		if decimal && gap == 0 && i > 0 {
			text.WriteByte('_')
		}
		if flush(); decimal {
			text.WriteString(strconv.Itoa(n))
		} else {
			text.WriteString(strings.ToUpper(strconv.FormatInt(int64(n), 36)))
		}
	}
	flush()
	return text.String()
}
