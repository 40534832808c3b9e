// Package notation reads and writes the encodings that several kinds share:
// the game IDs of Simon Tatham's collection, and puzz.link addresses.
package notation

import (
	"strconv"
	"strings"

	"parlor/engine"
	"parlor/engine/puzzle/paper"
)

// LongestSide is the most cells along a board, unless a kind says otherwise.
const LongestSide = 50

// Refusals for any reader.
var (
	ErrFormat    = engine.NewError(engine.Malformed, "puzzle-format", "This is not a puzzle of this kind. One looks like “{example}”.")
	ErrSize      = engine.NewError(engine.TooLarge, "puzzle-size", "A board of {width}×{height} is out of range: each side may have 1 to {most} cells.")
	ErrCharacter = engine.NewError(engine.Malformed, "puzzle-character", "“{text}” does not belong in this puzzle's text.")
	ErrCount     = engine.NewError(engine.Malformed, "puzzle-count", "The text describes {got} cells or clues, but the board needs {want}.")
	ErrClue      = engine.NewError(engine.Malformed, "puzzle-clue", "The clue {clue} is out of range: the most here is {most}.")
	ErrVariant   = engine.NewError(engine.Malformed, "puzzle-variant", "“{flags}” asks for a variant that Parlor does not play.")
	ErrSeedID    = engine.NewError(engine.Malformed, "puzzle-seed-id", "An ID with “#” holds a seed, not a puzzle. Copy the game ID that has “:”.")
	ErrUnknown   = engine.NewError(engine.Malformed, "puzzle-unknown-clue", "Clues of unknown value (“.”) are not supported.")
	ErrOtherKind = engine.NewError(engine.Malformed, "puzzle-other-kind", "This address holds a puzzle of another kind, “{kind}”.")
)

// Header is the size and the undecoded rest of a game ID or an address.
type Header struct {
	Width, Height int
	// Flags follow the size in a game ID.
	Flags string
	Body  string
}

// Cells counts the board's cells.
func (h Header) Cells() int { return h.Width * h.Height }

// Within refuses a board with a side longer than most.
func (h Header) Within(most int) error {
	if min(h.Width, h.Height) < 1 || max(h.Width, h.Height) > most {
		return ErrSize.With("width", h.Width, "height", h.Height, "most", most)
	}
	return nil
}

// String writes a game ID.
func (h Header) String() string {
	return strconv.Itoa(h.Width) + "x" + strconv.Itoa(h.Height) + h.Flags + ":" + h.Body
}

// Unexpected refuses the character that a text starts with.
func Unexpected(text string) error {
	for _, r := range text {
		return ErrCharacter.With("text", string(r))
	}
	return ErrCharacter.With("text", "")
}

// Miscount refuses a text with too few or too many cells.
func Miscount(got, want int) error { return ErrCount.With("got", got, "want", want) }

// AtMost refuses the first clue above a limit.
func AtMost(clues []int, most int) error {
	for _, clue := range clues {
		if clue > most {
			return ErrClue.With("clue", clue, "most", most)
		}
	}
	return nil
}

// Board returns a board with the numbers as its marks.
func Board(numbers []int) paper.Board {
	board := make(paper.Board, len(numbers))
	for slot, n := range numbers {
		board[slot].Mark = paper.Mark(n)
	}
	return board
}

// Spell writes a board with one character for each slot: symbols[mark].
func Spell(board paper.Board, symbols string) string {
	text := make([]byte, len(board))
	for slot := range board {
		text[slot] = symbols[board[slot].Mark]
	}
	return string(text)
}

// Decimal reads the digits at the start of a text. Huge numbers become a million.
func Decimal(text string) (n int, rest string, ok bool) {
	rest = strings.TrimLeft(text, "0123456789")
	for _, digit := range text[:len(text)-len(rest)] {
		n = min(1_000_000, n*10+int(digit-'0'))
	}
	return n, rest, len(rest) < len(text)
}
