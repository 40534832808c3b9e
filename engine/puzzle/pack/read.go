package pack

import (
	"encoding/json"
	"fmt"
	"strings"

	"parlor/engine"
	"parlor/engine/puzzle"
	"parlor/engine/puzzle/paper"
)

var (
	errEmpty  = engine.NewError(engine.Malformed, "puzzle-pack-empty", "There is no puzzle in that.")
	errLong   = engine.NewError(engine.TooLarge, "puzzle-pack-long", "A file can hold at most {max} puzzles.")
	errSchema = engine.NewError(engine.Malformed, "puzzle-pack-schema", "This is JSON, but no whole line of a pack of puzzles.")
	errNewer  = engine.NewError(engine.Malformed, "puzzle-pack-newer", "A newer Parlor made this pack (version {version}). Upgrade to read it.")
)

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
	text = strings.TrimPrefix(text, "\ufeff")
	for _, filed := range kinds {
		if filed.IsFile(text) {
			entry, err := readText(kinds, filed.ID, text)
			return Pack{Entries: []Entry{entry}}, err
		}
	}
	for i, content := range strings.Split(text, "\n") {
		if content = strings.TrimSpace(content); content == "" || content[0] == '#' {
			continue
		}
		if len(p.Entries) == MaxPuzzles {
			return p, errLong.With("max", MaxPuzzles)
		}
		if err := p.add(kinds, kind, content); err != nil && content == strings.TrimSpace(text) {
			return p, err
		} else if err != nil {
			return p, &LineError{Line: i + 1, Err: err}
		}
	}
	if len(p.Entries) == 0 {
		return p, errEmpty
	}
	return p, nil
}

func (p *Pack) add(kinds puzzle.Kinds, kind, content string) (err error) {
	var entry Entry
	if content[0] == '{' {
		entry, p.Seed, err = readLine(kinds, content)
	} else {
		entry, err = readText(kinds, kind, content)
	}
	p.Entries = append(p.Entries, entry)
	return err
}

func readLine(kinds puzzle.Kinds, content string) (entry Entry, seed string, err error) {
	var l line
	if json.Unmarshal([]byte(content), &l) != nil || l.Schema != schema {
		return entry, "", errSchema
	}
	if l.Pack.Version > version {
		return entry, "", errNewer.With("version", l.Pack.Version)
	}
	ratings := l.Puzzle.Ratings
	if ratings.Measured < 0 || ratings.Measured > paper.MaxElo {
		return entry, "", puzzle.ErrElo.With("elo", ratings.Measured)
	}
	entry, err = readText(kinds, l.Puzzle.Game, l.Puzzle.State)
	entry.Name, entry.Target = l.Puzzle.Name, ratings.Target
	entry.Rating = paper.Rating{Elo: ratings.Measured, Confidence: ratings.Confidence}
	return entry, l.Pack.Seed, err
}

func readText(kinds puzzle.Kinds, kind, text string) (entry Entry, err error) {
	entry.Target = puzzle.NoTarget
	entry.Puzzle, err = kinds.Read(kind, text)
	return entry, err
}
