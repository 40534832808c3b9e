package duel

import (
	"fmt"
	"strconv"
	"strings"

	"parlor/engine/duel/internal/grid"
)

// A line of the log is a verb, what it is about, and what it does to cells.
const (
	verbGrid   = "grid"
	verbLate   = "late"
	verbSpare  = "spare"
	verbResign = "resign"
	verbClaim  = "claim"

	verbAnswer = "answer"
	verbWrong  = "wrong"
	verbLetter = "letter"

	verbPut    = "put"
	verbErase  = "erase"
	verbCheck  = "check"
	verbReveal = "reveal"
	// Only bots, which cannot read clues, say that they know a word or ponder one.
	verbKnow   = "know"
	verbPonder = "ponder"
)

const (
	// wholeGrid is what a check or a reveal is about, if not a word or a cell.
	wholeGrid = "grid"
	// solved ends the line that completes a grid which is solved together.
	solved = "solved"
	// guessSign stands before a wrong guess, which only its author may see.
	guessSign = "?"
)

// The signs after a cell's number: 12=A, 12+ and 12-.
const (
	holds   = '='
	isRight = '+'
	isWrong = '-'
)

// gridLine opens a log. It is also how the crossword option is stored.
func gridLine(puzzle *grid.Puzzle) string { return verbGrid + " " + puzzle.String() }

// cutGridLine returns the puzzle's text, if this is such a line.
func cutGridLine(line string) (string, bool) { return strings.CutPrefix(line, verbGrid+" ") }

// change is what a line does to one cell.
type change struct {
	cell    int
	sign    byte
	letters string
}

func (c change) String() string { return fmt.Sprintf("%d%c%s", c.cell, c.sign, c.letters) }

func parseChange(token string) (change, bool) {
	at := strings.IndexAny(token, string([]byte{holds, isRight, isWrong}))
	if at < 1 {
		return change{}, false
	}
	cell, err := strconv.Atoi(token[:at])
	c := change{cell: cell, sign: token[at], letters: token[at+1:]}
	return c, err == nil && (c.sign == holds) == (c.letters != "")
}

// entry is a line of the log, other than the grid's.
type entry struct {
	verb, about string
	changes     []change
	guess       string
	solved      bool
}

func (e entry) String() string {
	tokens := []string{e.verb, e.about}
	for _, c := range e.changes {
		tokens = append(tokens, c.String())
	}
	if e.guess != "" {
		tokens = append(tokens, guessSign+e.guess)
	}
	if e.solved {
		tokens = append(tokens, solved)
	}
	return strings.TrimSpace(strings.Join(tokens, " "))
}

func parseEntry(text string) (e entry, err error) {
	var rest []string
	e.verb, e.about, rest = splitMove(text)
	for _, token := range rest {
		if c, ok := parseChange(token); ok {
			e.changes = append(e.changes, c)
		} else if guess, ok := strings.CutPrefix(token, guessSign); ok {
			e.guess = guess
		} else if e.solved = token == solved; !e.solved {
			return e, fmt.Errorf("%q says nothing about a cell", token)
		}
	}
	return e, nil
}

func splitMove(text string) (verb, about string, rest []string) {
	tokens := strings.Fields(text)
	for len(tokens) < 2 {
		tokens = append(tokens, "")
	}
	return strings.ToLower(tokens[0]), tokens[1], tokens[2:]
}
