// Package pack makes, writes and reads packs of puzzles: JSON Lines with one
// puzzle on each. It also reads plain collections, with one puzzle's text on each line.
package pack

import (
	"context"
	"encoding/json"
	"io"
	"strconv"

	"parlor/engine"
	"parlor/engine/puzzle"
	"parlor/engine/puzzle/paper"
)

const (
	schema  = "parlor.puzzle-pack"
	version = 1
	// MaxPuzzles is how many puzzles a pack can hold.
	MaxPuzzles = 1000
)

// ErrCount refuses a number of puzzles.
var ErrCount = engine.NewError(engine.Malformed, "puzzle-pack-count", "Choose from 1 to {max} puzzles.")

// Pack is a list of puzzles.
type Pack struct {
	// Seed made them, if anything did.
	Seed    string
	Entries []Entry
}

// Entry is one puzzle of a pack.
type Entry struct {
	Name string
	// Generated has [puzzle.NoTarget], and a rating without a confidence, where they are not known.
	puzzle.Generated
}

// Order asks for a pack. The same order always gives the same puzzles.
type Order struct {
	// Kinds take turns.
	Kinds puzzle.Kinds
	Count int
	Seed  string
	// The targets rise evenly from the first puzzle's to the last's.
	First, Last int
}

// Entry makes the order's puzzle at an index, without a name.
func (o Order) Entry(ctx context.Context, index int) (Entry, error) {
	kind := o.Kinds[index%len(o.Kinds)]
	target := o.First + (o.Last-o.First)*index/max(1, o.Count-1)
	made, err := kind.Generate(ctx, o.Seed+"\n"+strconv.Itoa(index), target)
	return Entry{Generated: made}, err
}

// line is one line of a pack's file.
type line struct {
	Schema string `json:"schema"`
	Pack   struct {
		Count   int    `json:"count"`
		Seed    string `json:"seed"`
		Version int    `json:"version"`
	} `json:"pack"`
	Puzzle struct {
		Index   int    `json:"index"`
		Name    string `json:"name"`
		Game    string `json:"game"`
		Mode    string `json:"mode"`
		Ratings struct {
			Target     int              `json:"target"`
			Measured   int              `json:"measured"`
			Confidence paper.Confidence `json:"confidence"`
		} `json:"ratings"`
		State string `json:"state"`
	} `json:"puzzle"`
}

// Write writes the pack as JSON Lines.
func (p Pack) Write(w io.Writer) error {
	lines := json.NewEncoder(w)
	lines.SetEscapeHTML(false)
	for i, entry := range p.Entries {
		l := line{Schema: schema}
		l.Pack.Count, l.Pack.Seed, l.Pack.Version = len(p.Entries), p.Seed, version
		l.Puzzle.Index, l.Puzzle.Name, l.Puzzle.Game, l.Puzzle.State = i+1, entry.Name, entry.Puzzle.Kind().ID, entry.Puzzle.String()
		if entry.Target != puzzle.NoTarget {
			l.Puzzle.Mode = entry.Puzzle.Kind().Nearest(entry.Target).Name
		}
		ratings := &l.Puzzle.Ratings
		ratings.Target, ratings.Measured, ratings.Confidence = entry.Target, entry.Rating.Elo, entry.Rating.Confidence
		if err := lines.Encode(l); err != nil {
			return err
		}
	}
	return nil
}
