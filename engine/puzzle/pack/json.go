package pack

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"math"
	"reflect"
	"slices"
	"strings"

	"parlor/engine"
	"parlor/engine/puzzle"
	"parlor/engine/puzzle/paper"
)

const (
	schema  = "parlor.puzzle-pack"
	version = 1
)

var (
	errSchema = engine.NewError(engine.Malformed, "puzzle-pack-schema", "This is JSON, but no whole line of a pack of puzzles.")
	errNewer  = engine.NewError(engine.Malformed, "puzzle-pack-newer", "A newer Parlor made this pack (version {version}). Upgrade to read it.")
	errField  = engine.NewError(engine.Malformed, "puzzle-pack-field", "The field “{field}” holds the wrong type of value.")
)

// line is one line of a pack's file.
type line struct {
	Schema string `json:"schema"`
	Pack   struct {
		Count   whole  `json:"count"`
		Seed    string `json:"seed"`
		Version whole  `json:"version"`
	} `json:"pack"`
	Puzzle struct {
		Index   whole  `json:"index"`
		Name    string `json:"name"`
		Game    string `json:"game"`
		Mode    string `json:"mode"`
		Ratings struct {
			Target     *whole           `json:"target"`
			Measured   whole            `json:"measured"`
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
		l.Pack.Count, l.Pack.Seed, l.Pack.Version = whole(len(p.Entries)), p.Seed, version
		l.Puzzle.Index, l.Puzzle.Name, l.Puzzle.Game, l.Puzzle.State = whole(i+1), entry.Name, entry.Puzzle.Kind().ID, entry.Puzzle.String()
		if entry.Target != puzzle.NoTarget {
			l.Puzzle.Mode = entry.Puzzle.Kind().Nearest(entry.Target).Name
		}
		ratings := &l.Puzzle.Ratings
		ratings.Target, ratings.Measured, ratings.Confidence = new(whole(entry.Target)), whole(entry.Rating.Elo), entry.Rating.Confidence
		if err := lines.Encode(l); err != nil {
			return err
		}
	}
	return nil
}

func readLine(kinds puzzle.Kinds, content string) (entry Entry, seed string, err error) {
	var l line
	err = json.Unmarshal([]byte(content), &l)
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && mistyped.Field != "" {
		return entry, "", errField.With("field", mistyped.Field)
	} else if err != nil || l.Schema != schema {
		return entry, "", errSchema
	}
	if l.Pack.Version > version {
		return entry, "", errNewer.With("version", l.Pack.Version)
	}
	ratings := l.Puzzle.Ratings
	if ratings.Measured < 0 || ratings.Measured > paper.MaxElo {
		return entry, "", puzzle.ErrElo.With("elo", ratings.Measured)
	}
	entry, err = readText(kinds, strings.TrimSpace(l.Puzzle.Game), l.Puzzle.State)
	if entry.Name = l.Puzzle.Name; ratings.Target != nil && *ratings.Target >= 0 && *ratings.Target <= paper.MaxElo {
		entry.Target = int(*ratings.Target)
	}
	if slices.Contains([]paper.Confidence{paper.Low, paper.Medium, paper.High}, ratings.Confidence) {
		entry.Rating = paper.Rating{Elo: int(ratings.Measured), Confidence: ratings.Confidence}
	}
	return entry, l.Pack.Seed, err
}

// whole is an integer, which other programs may have saved as 580.0 or "580".
type whole int

func (w *whole) UnmarshalJSON(text []byte) error {
	var n float64
	if err := json.Unmarshal(bytes.Trim(text, `"`), &n); err != nil || n != math.Trunc(n) || math.Abs(n) > math.MaxInt32 {
		return &json.UnmarshalTypeError{Value: string(text), Type: reflect.TypeFor[int]()}
	}
	*w = whole(n)
	return nil
}

// inLines puts each object of an indented pack, or of one saved as an array, on
// a line of its own. It leaves any other text as it is.
func inLines(text string) string {
	first, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	listed := strings.HasPrefix(first, "[")
	if !listed && strings.TrimSpace(first) != "{" {
		return text
	}
	values := json.NewDecoder(strings.NewReader(text))
	if listed {
		_, _ = values.Token() // The bracket is there.
	}
	var lines bytes.Buffer
	for values.More() {
		var value json.RawMessage
		if values.Decode(&value) != nil || json.Compact(&lines, value) != nil {
			return text
		}
		lines.WriteByte('\n')
	}
	return lines.String()
}
