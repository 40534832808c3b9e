package pack

import (
	"fmt"
	"strings"

	"parlor/engine"
	"parlor/engine/puzzle"
)

var (
	errEmpty = engine.NewError(engine.Malformed, "puzzle-pack-empty", "There is no puzzle in that.")
	errLong  = engine.NewError(engine.TooLarge, "puzzle-pack-long", "A file can hold at most {max} puzzles.")
)

// ErrCells refuses puzzles that are too large together.
var ErrCells = engine.NewError(engine.TooLarge, "puzzle-pack-cells", "These puzzles have more than {max} cells in all. Split the file.")

// LineError is a refusal of one line of a file.
type LineError struct {
	// Line counts from 1.
	Line int
	Err  error
}

func (e *LineError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

func (e *LineError) Unwrap() error { return e.Err }

// Read reads a pack, a collection or a single puzzle. What does not name its
// own kind must be of the given one, which may be [puzzle.AnyKind]. In a text of
// several lines, a line's refusal is a [*LineError].
func Read(kinds puzzle.Kinds, kind, text string) (p Pack, err error) {
	text = inLines(strings.TrimPrefix(text, "\ufeff"))
	for _, filed := range kinds {
		if filed.IsFile(text[:min(len(text), puzzle.MaxText)]) {
			entry, err := readText(kinds, filed.ID, text)
			if err != nil {
				return Pack{}, err
			}
			return Pack{Entries: []Entry{entry}}, nil
		}
	}
	number, cells := 0, 0
	for content := range strings.Lines(text) {
		number++
		if content = strings.TrimSpace(content); content == "" || content[0] == '#' {
			continue
		}
		if len(p.Entries) == MaxPuzzles {
			return Pack{}, errLong.With("max", MaxPuzzles)
		}
		if err := p.add(kinds, kind, content); err != nil && content == strings.TrimSpace(text) {
			return Pack{}, err
		} else if err != nil {
			return Pack{}, &LineError{Line: number, Err: err}
		}
		if cells += p.Entries[len(p.Entries)-1].cells(); cells > MaxCells {
			return Pack{}, ErrCells.With("max", MaxCells)
		}
	}
	if len(p.Entries) == 0 {
		return Pack{}, errEmpty
	}
	return p, nil
}

func (p *Pack) add(kinds puzzle.Kinds, kind, content string) (err error) {
	var entry Entry
	if content[0] == '{' || content[0] == '[' {
		entry, p.Seed, err = readLine(kinds, content)
	} else {
		entry, err = readText(kinds, kind, content)
	}
	p.Entries = append(p.Entries, entry)
	return err
}

func readText(kinds puzzle.Kinds, kind, text string) (entry Entry, err error) {
	entry.Target = puzzle.NoTarget
	entry.Puzzle, err = kinds.Read(kind, text)
	return entry, err
}
