package crossfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"parlor/internal/textfile"
)

// ipuz is the part of the format that a crossword needs. Most of its values
// come in several shapes, which the types below even out.
type ipuz struct {
	Kind                        list
	Title, Author, Intro, Notes scalar
	Dimensions                  struct{ Width, Height scalar }
	Block, Empty                *scalar
	Styles                      map[string]style
	Puzzle, Solution            [][]*square
	Clues                       map[string][]clue
	FakeClues                   scalar
	FakeClueGroups              list
}

func parseIpuz(content []byte) (*ipuz, error) {
	text, err := io.ReadAll(textfile.NewReader(bytes.NewReader(content)))
	if err != nil {
		// UTF-16 and UTF-32 have zero bytes between the letters.
		if bytes.Contains(bytes.ReplaceAll(content, []byte{0}, nil), []byte("ipuz.org")) {
			return nil, err
		}
		return nil, errUnknown
	}
	// The format's own "ipuz(" may come first, or whatever it was pasted with.
	before, _, found := bytes.Cut(text, []byte("{"))
	if lead := string(bytes.TrimSpace(before)); !found || lead != "" && lead != "ipuz(" && !bytes.Contains(text, []byte(`"puzzle"`)) {
		return nil, errUnknown
	}
	whole, err := firstValue(text, len(before))
	if err != nil {
		return nil, err
	}
	var z ipuz
	err = json.Unmarshal(whole, &z)
	if kinds := strings.Join(z.Kind, ", "); kinds != "" && !strings.Contains(strings.ToLower(kinds), "ipuz.org/crossword") {
		return nil, errKind.With("kind", kinds)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return nil, errJSON.With("cause", "“"+strings.ToLower(wrong.Field)+"” cannot hold a JSON "+wrong.Value)
	} else if err != nil {
		return nil, errJSON.With("cause", err)
	}
	if z.Kind == nil && z.Puzzle == nil {
		return nil, errUnknown
	}
	return &z, nil
}

// firstValue cuts out the object that begins at start. It counts as it goes,
// since each value costs many times its size once decoded.
func firstValue(text []byte, start int) ([]byte, error) {
	decoder := json.NewDecoder(bytes.NewReader(text[start:]))
	decoder.UseNumber()
	for values, depth := 0, 0; values <= mostValues && depth <= deepest; values++ {
		token, err := decoder.Token()
		end := start + int(decoder.InputOffset())
		switch {
		case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
			return nil, errCutShort
		case err != nil:
			return nil, errJSON.With("cause", fmt.Sprintf("line %d: %v", 1+bytes.Count(text[:end], []byte("\n")), err))
		case token == json.Delim('{'), token == json.Delim('['):
			depth++
		case token == json.Delim('}'), token == json.Delim(']'):
			if depth, values = depth-1, values-1; depth == 0 {
				return text[start:end], nil
			}
		}
	}
	return nil, errTangled.With("values", mostValues, "depth", deepest)
}

// scalar is a string, a number or a boolean, as trimmed text. Anything else is empty.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	switch data[0] {
	case '"':
		var text string
		err := json.Unmarshal(data, &text)
		*s = scalar(strings.TrimSpace(text))
		return err
	case '{', '[', 'n':
		return nil
	}
	*s = scalar(bytes.TrimSuffix(data, []byte(".0")))
	return nil
}

func (s scalar) number() int {
	n, _ := strconv.Atoi(string(s))
	return n
}

// list is some scalars, or just one.
type list []string

func (l *list) UnmarshalJSON(data []byte) error {
	if data[0] != '[' {
		data = []byte("[" + string(data) + "]")
	}
	var values []scalar
	err := json.Unmarshal(data, &values)
	for _, value := range values {
		if value != "" {
			*l = append(*l, string(value))
		}
	}
	return err
}

func (l list) first() string {
	if len(l) == 0 {
		return ""
	}
	return l[0]
}

// square is a cell of the puzzle or of the solution. A bare value fills both fields.
type square struct {
	Cell  scalar
	Value list
	Style style
}

func (s *square) UnmarshalJSON(data []byte) error {
	if data[0] == '{' {
		type fields square
		return json.Unmarshal(data, (*fields)(s))
	}
	err := s.Value.UnmarshalJSON(data)
	s.Cell = scalar(s.Value.first())
	return err
}

// style is spelled out, or only names one of the file's.
type style struct {
	name                              scalar
	ShapeBg, Barred, Color, Highlight scalar
}

func (s *style) UnmarshalJSON(data []byte) error {
	if data[0] != '{' {
		return s.name.UnmarshalJSON(data)
	}
	type fields style
	return json.Unmarshal(data, (*fields)(s))
}

// clue is an object, a pair of number and text, or a bare text.
type clue struct {
	Number, Label, Clue, Enumeration, Direction scalar
	Numbers                                     list
	Cells                                       [][]scalar
	Continued                                   []continuation
}

type continuation struct {
	Number, Direction scalar
	Cells             [][]scalar
}

func (c *clue) UnmarshalJSON(data []byte) error {
	switch data[0] {
	case '{':
		type fields clue
		return json.Unmarshal(data, (*fields)(c))
	case '[':
		var pair [2]scalar
		err := json.Unmarshal(data, &pair)
		c.Number, c.Clue = pair[0], pair[1]
		return err
	}
	return c.Clue.UnmarshalJSON(data)
}
