package spell

import (
	"slices"
	"strings"

	"parlor/engine"
	"parlor/engine/puzzle"
	"parlor/internal/words"
)

var (
	errTiles   = engine.NewError(engine.Illegal, "puzzle-spell-tiles", "Use three tiles or more, each of them once.")
	errNoWord  = engine.NewError(engine.Illegal, "puzzle-spell-no-word", "{word} is not in the word list.")
	errAlready = engine.NewError(engine.Illegal, "puzzle-spell-already", "You have {word} already.")
	errNoRoom  = engine.NewError(engine.Illegal, "puzzle-spell-no-room", "{word} is a word, but this puzzle has no more bonuses.")
)

// Trace takes tiles of the bank, and uncovers their word or counts it as a bonus.
func (c *crossword) Trace(board puzzle.Board, path []int) (puzzle.Entry, error) {
	var letters []byte
	for i, tile := range path {
		if len(path) < shortestWord || tile >= len(c.bank) || slices.Contains(path[:i], tile) {
			return puzzle.Entry{}, errTiles
		}
		letters = append(letters, c.bank[tile])
	}
	text := string(letters)
	if slices.Contains(c.found(board), text) {
		return puzzle.Entry{}, errAlready.With("word", text)
	}
	slot := slices.IndexFunc(c.words, func(w word) bool { return w.text == text })
	if slot >= 0 {
		return puzzle.Entry{Slot: slot, Mark: c.mark(text)}, nil
	}
	if !words.Of("en").Has(text) {
		return puzzle.Entry{}, errNoWord.With("word", text)
	}
	if slot = slices.Index(board[len(c.words):], puzzle.Slot{}); slot < 0 {
		return puzzle.Entry{}, errNoRoom.With("word", text)
	}
	return puzzle.Entry{Slot: len(c.words) + slot, Mark: c.mark(text)}, nil
}

// uncovered returns the letter of each cell that a found word passes, or 0.
func (c *crossword) uncovered(board puzzle.Board) []byte {
	letters := make([]byte, c.width*c.height)
	for slot, w := range c.words {
		if text := c.spelled(board[slot].Mark); len(text) == len(w.text) {
			for i, cell := range c.cells(w) {
				letters[cell] = text[i]
			}
		}
	}
	return letters
}

// Suggest tries the commonest word that fits a gap.
func (c *crossword) Suggest(board puzzle.Board) []int {
	found, letters := c.found(board), c.uncovered(board)
	if !slices.Contains(board[len(c.words):], puzzle.Slot{}) {
		return nil
	}
	for _, text := range offered(spellable(c.bank), words.Rare) {
		for slot, w := range c.words {
			fits := slices.EqualFunc(c.cells(w), []byte(text), func(cell int, letter byte) bool { return letters[cell] == 0 || letters[cell] == letter })
			if fits && board[slot].Mark == 0 && !slices.Contains(found, text) {
				return c.tiles(text)
			}
		}
	}
	return nil
}

func (c *crossword) Solver() puzzle.Solver { return c }

// Solve finds nothing once the answers are hidden.
func (c *crossword) Solve(*puzzle.Work, puzzle.Board) []puzzle.Board {
	solution := c.Start()
	for slot, w := range c.words {
		if solution[slot].Mark = c.mark(w.text); solution[slot].Mark == 0 {
			return nil
		}
	}
	return []puzzle.Board{solution}
}

// Deduce gives one more letter of the word that has fewest missing.
func (c *crossword) Deduce(work *puzzle.Work, board puzzle.Board) (puzzle.Step, bool) {
	var best puzzle.Step
	letters, fewest := c.uncovered(board), longestBank+1
	for slot, w := range c.words {
		pattern, missing := strings.Split(w.text, ""), 0
		for i, cell := range c.cells(w) {
			if letters[cell] != 0 {
				continue
			}
			if missing++; missing > 1 {
				pattern[i] = secret
			}
		}
		if mark := c.mark(w.text); board[slot].Mark == 0 && mark != 0 && missing < fewest {
			rarity := int(min(words.Uncommon, words.Of("en").Level(w.text)) - words.Commonest)
			fewest, best = missing, puzzle.Step{
				Why: puzzle.Say("puzzle.spell.hint.pattern", "pattern", strings.Join(pattern, " ")), Lit: c.cells(w),
				Entries: []puzzle.Entry{{Slot: slot, Mark: mark}}, Weight: 15*(len(w.text)-shortestWord) + 2*rarity,
			}
		}
	}
	work.Spend(10 * len(c.words))
	return best, best.Entries != nil
}
