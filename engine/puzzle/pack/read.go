package pack

import (
	"encoding/json"
	"fmt"
	"strings"

	"parlor/engine"
	"parlor/engine/puzzle"
)

var (
	errEmpty  = engine.NewError(engine.Malformed, "puzzle-pack-empty", "There is no puzzle in that.")
	errLong   = engine.NewError(engine.TooLarge, "puzzle-pack-long", "A file can hold at most {max} puzzles.")
	errSchema = engine.NewError(engine.Malformed, "puzzle-pack-schema", "This is JSON, but no whole line of a pack of puzzles.")
	errNewer  = engine.NewError(engine.Malformed, "puzzle-pack-newer", "A newer Parlor made this pack (version {version}). Upgrade to read it.")
)

// Flaw is a refusal of one line of a file.
type Flaw struct {
	// Line counts from 1.
	Line int
	Err  error
}

func (f *Flaw) Error() string { return fmt.Sprintf("line %d: %v", f.Line, f.Err) }

func (f *Flaw) Unwrap() error { return f.Err }

// Read reads a pack, a collection or a single puzzle. What does not name its
// own kind must be of the given one, which may be [puzzle.AnyKind]. In a text of
// several lines, a line's refusal is a [*Flaw].
func Read(kinds puzzle.Kinds, kind, text string) (p Pack, err error) {
	text = strings.TrimPrefix(text, "\ufeff")
	for _, filed := range kinds {
		if filed.IsFile != nil && filed.IsFile(text) {
			entry, err := readText(kinds, filed.ID, text)
			return Pack{Entries: []Entry{entry}}, err
		}
	}
	for i, content := range strings.Split(text, "\n") {
		if content = strings.TrimSpace(content); content == "" || content[0] == '#' {
			continue
		}
		if len(p.Entries) == Most {
			return p, errLong.With("max", Most)
		}
		if err := p.add(kinds, kind, content); err != nil && content == strings.TrimSpace(text) {
			return p, err
		} else if err != nil {
			return p, &Flaw{Line: i + 1, Err: err}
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
	if ratings.Measured < 0 || ratings.Measured > puzzle.MostElo {
		return entry, "", puzzle.ErrElo.With("elo", ratings.Measured)
	}
	entry, err = readText(kinds, l.Puzzle.Game, l.Puzzle.State)
	entry.Name, entry.Target = l.Puzzle.Name, ratings.Target
	entry.Rating = puzzle.Rating{Elo: ratings.Measured, Confidence: ratings.Confidence}
	return entry, l.Pack.Seed, err
}

func readText(kinds puzzle.Kinds, kind, text string) (entry Entry, err error) {
	if kind == puzzle.AnyKind {
		entry.Kind, err = kinds.Recognize(text)
	} else {
		entry.Kind, err = kinds.Find(kind)
	}
	if err != nil {
		return entry, err
	}
	entry.Target = -1
	entry.Puzzle, err = entry.Kind.Read(text)
	return entry, err
}
