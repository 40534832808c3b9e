package puzzle

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const (
	highestNote = 63
	// progressMark parts a racer's line from the percentage that rivals may know.
	progressMark = " ; "
)

func (b Board) entries() []Entry {
	var entries []Entry
	for slot := range b {
		if b[slot].Mark != 0 {
			entries = append(entries, Entry{slot, b[slot].Mark})
		}
	}
	return entries
}

// SetMove returns the move that makes some entries.
func SetMove(entries ...Entry) string { return withEntries("set", entries) }

// TraceMove returns the move that traces some cells.
func TraceMove(path ...int) string { return withNumbers("trace", path) }

func withEntries(head string, entries []Entry) string {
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
func (d *deal) fits(entry Entry) bool {
	_, traced := d.puzzle.(Tracer)
	return d.has(entry.Slot) && entry.Mark >= 0 &&
		(traced || entry.Mark == 0 || entry.Mark == d.start[entry.Slot].Mark || d.controls.allows(d.puzzle, entry))
}

func (d *deal) readEntries(words []string) ([]Entry, error) {
	var entries []Entry
	for _, word := range words {
		slot, value, err := d.readSlot(word)
		mark, markErr := strconv.ParseInt(value, 10, 32)
		entry := Entry{slot, Mark(mark)}
		if err != nil || markErr != nil || !d.fits(entry) {
			return nil, errSlot.With("entry", word)
		}
		entries = append(entries, entry)
	}
	return entries, nil
}

func (d *deal) readBoard(words []string) (Board, error) {
	entries, err := d.readEntries(words)
	board := make(Board, len(d.start))
	for _, entry := range entries {
		board[entry.Slot].Mark = entry.Mark
	}
	return board, err
}

// withNotes returns a board with the notes of words such as "12=1,4,7" and "13=".
func (d *deal) withNotes(board Board, words []string) (Board, error) {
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
		if err != nil || board[slot].Notes&^d.controls.noteMask() != 0 {
			return nil, errSlot.With("entry", word)
		}
		if d.start[slot].Mark != 0 {
			return nil, errGiven
		}
	}
	return board, nil
}

func (d *deal) readHint(text string) (*Step, error) {
	hint := &Step{}
	if err := json.Unmarshal([]byte(text), hint); err != nil {
		return nil, err
	}
	if slices.ContainsFunc(hint.Entries, func(e Entry) bool { return !d.fits(e) }) ||
		slices.ContainsFunc(hint.Strikes, func(s Strike) bool { return !d.has(s.Slot) }) {
		return nil, errors.New("the hint does not fit the puzzle")
	}
	return hint, nil
}
