package notation

import (
	"fmt"
	"strings"

	"parlor/engine/puzzle/paper"
)

// Address writes what [Link] reads.
func (h Header) Address(kind string) string {
	return fmt.Sprintf("https://puzz.link/p?%s/%d/%d/%s", kind, h.Width, h.Height, h.Body)
}

// InLinkNumbers writes what [LinkNumbers] reads.
func InLinkNumbers(numbers []int) string {
	const longestGap = 20
	var text strings.Builder
	for i := 0; i < len(numbers); i++ {
		switch n := numbers[i]; {
		case n > 0xff:
			fmt.Fprintf(&text, "+%03x", n)
		case n > 0xf:
			fmt.Fprintf(&text, "-%02x", n)
		case n > 0:
			fmt.Fprintf(&text, "%x", n)
		default:
			gap := 1
			for ; gap < longestGap && i+1 < len(numbers) && numbers[i+1] == 0; i++ {
				gap++
			}
			text.WriteByte(byte('f' + gap))
		}
	}
	return text.String()
}

// Numbers returns a board's marks; it undoes [Board].
func Numbers(board paper.Board) []int {
	numbers := make([]int, len(board))
	for slot := range board {
		numbers[slot] = int(board[slot].Mark)
	}
	return numbers
}
