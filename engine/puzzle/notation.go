package puzzle

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/paper"
)

const (
	highestNote = 63
	// progressMark parts a racer's line from the percentage that rivals may know.
	progressMark = " ; "
)

func entriesOf(b paper.Board) []paper.Entry {
	var entries []paper.Entry
	for slot := range b {
		if b[slot].Mark != 0 {
			entries = append(entries, paper.Entry{Slot: slot, Mark: b[slot].Mark})
		}
	}
	return entries
}

// SetMove returns the move that makes some entries.
func SetMove(entries ...paper.Entry) string { return withEntries("set", entries) }

// TraceMove returns the move that traces some cells.
func TraceMove(path ...int) string { return withNumbers("trace", path) }

func withEntries(head string, entries []paper.Entry) string {
	line := []byte(head)
	for _, entry := range entries {
		line = fmt.Appendf(line, " %d=%d", entry.Slot, entry.Mark)
	}
	return string(line)
}

func withNumbers(head string, numbers []int) string {
	line := []byte(head)
	for _, number := range numbers {
		line = fmt.Appendf(line, " %d", number)
	}
	return string(line)
}

// readNumbers reads numbers from 0 up to, but not including, a limit.
func readNumbers(words []string, limit int) ([]int, error) {
	var numbers []int
	for _, word := range words {
		number, err := strconv.Atoi(word)
		if err != nil || number < 0 || number >= limit {
			return nil, errSlot.With("entry", word)
		}
		numbers = append(numbers, number)
	}
	return numbers, nil
}

func (d *deal) readSlot(word string) (slot int, value string, err error) {
	name, value, found := strings.Cut(word, "=")
	if slot, err = strconv.Atoi(name); err != nil || !found || !d.has(slot) {
		return 0, "", errSlot.With("entry", word)
	}
	return slot, value, nil
}

func (d *deal) has(slot int) bool { return slot >= 0 && slot < len(d.start) }

// fits guards the kinds against marks from a damaged log. A tracer's marks are its own affair.
func (d *deal) fits(entry paper.Entry) bool {
	_, traced := d.puzzle.rules.(frame.Tracer)
	return d.has(entry.Slot) && entry.Mark >= 0 &&
		(traced || entry.Mark == 0 || entry.Mark == d.start[entry.Slot].Mark || d.allows(entry))
}

func (d *deal) allows(entry paper.Entry) bool {
	switch d.controls.Gesture {
	case paper.Rotate:
		return entry.Mark < 2*paper.Pinned
	case paper.Rectangle:
		width, height := d.puzzle.Size()
		last := int(entry.Mark) - 1
		return last >= entry.Slot && last < width*height && last%width >= entry.Slot%width
	}
	return slices.ContainsFunc(d.controls.Keys, func(key paper.Key) bool { return key.Mark == entry.Mark })
}

// noteMask holds the marks that can be pencilled in.
func (d *deal) noteMask() (mask paper.Set) {
	for _, key := range d.controls.Keys {
		if d.controls.Notes && key.Mark > 0 && key.Mark <= highestNote {
			mask |= 1 << key.Mark
		}
	}
	return mask
}

func (d *deal) readEntries(words []string) ([]paper.Entry, error) {
	var entries []paper.Entry
	for _, word := range words {
		slot, value, err := d.readSlot(word)
		mark, markErr := strconv.ParseInt(value, 10, 32)
		entry := paper.Entry{Slot: slot, Mark: paper.Mark(mark)}
		if err != nil || markErr != nil || !d.fits(entry) {
			return nil, errSlot.With("entry", word)
		}
		entries = append(entries, entry)
	}
	return entries, nil
}

func (d *deal) readBoard(words []string) (paper.Board, error) {
	entries, err := d.readEntries(words)
	board := make(paper.Board, len(d.start))
	for _, entry := range entries {
		board[entry.Slot].Mark = entry.Mark
	}
	return board, err
}

// withNotes returns a board with the notes of words such as "12=1,4,7" and "13=".
func (d *deal) withNotes(board paper.Board, words []string) (paper.Board, error) {
	board = slices.Clone(board)
	for _, word := range words {
		slot, value, err := d.readSlot(word)
		if err != nil {
			return nil, err
		}
		marks, err := readNumbers(strings.FieldsFunc(value, func(r rune) bool { return r == ',' }), highestNote+1)
		board[slot].Notes = 0
		for _, mark := range marks {
			board[slot].Notes |= 1 << mark
		}
		if err != nil || board[slot].Notes&^d.noteMask() != 0 {
			return nil, errSlot.With("entry", word)
		}
		if d.start[slot].Mark != 0 {
			return nil, errGiven
		}
	}
	return board, nil
}

func (d *deal) readHint(text string) (*paper.Step, error) {
	hint := &paper.Step{}
	if err := json.Unmarshal([]byte(text), hint); err != nil {
		return nil, err
	}
	if slices.ContainsFunc(hint.Entries, func(e paper.Entry) bool { return !d.fits(e) }) ||
		slices.ContainsFunc(hint.Strikes, func(s paper.Strike) bool { return !d.has(s.Slot) }) {
		return nil, errors.New("the hint does not fit the puzzle")
	}
	return hint, nil
}
