package tiles

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"parlor/engine/tiles/internal/tileset"
)

// splitMove parts a move into its verb, in small letters, and the rest.
func splitMove(text string) (verb, argument string) {
	text = strings.TrimSpace(text)
	if i := strings.IndexFunc(text, unicode.IsSpace); i >= 0 {
		return strings.ToLower(text[:i]), strings.TrimSpace(text[i:])
	}
	return strings.ToLower(text), ""
}

func (q square) name() string { return positionName(q, down) }

func positionName(start, direction square) string {
	row, column := strconv.Itoa(start.row+1), string(rune('A'+start.column))
	if direction == across {
		return row + column
	}
	return column + row
}

// parsePosition reads "8D" as across and "D8" as down.
func parsePosition(text string) (start, direction square, ok bool) {
	if len(text) < 2 || len(text) > 3 {
		return start, direction, false
	}
	column, digits, direction := text[0], text[1:], down
	if column <= '9' {
		column, digits, direction = text[len(text)-1], text[:len(text)-1], across
	}
	row, err := strconv.ParseUint(digits, 10, 8)
	start = square{int(row) - 1, int(unicode.ToUpper(rune(column)) - 'A')}
	return start, direction, err == nil && start.inside()
}

// parsePlay reads the new tiles of "8D CH.AT" or of "H8=C I8=A".
func parsePlay(set *tileset.Set, b *board, text string) ([]laid, error) {
	fields := strings.Fields(text)
	switch {
	case len(fields) == 0 || strings.Contains(fields[0], "="):
		return parsePlacements(set, fields)
	case len(fields) != 2:
		return nil, errPlayNotation.With("move", text)
	}
	start, direction, ok := parsePosition(fields[0])
	if !ok {
		return nil, errNoSuchSquare.With("square", fields[0])
	}
	return parseWord(set, b, start, direction, fields[1])
}

// parseWord takes tiles that are already down as dots, or spelled out with or
// without brackets.
func parseWord(set *tileset.Set, b *board, q, direction square, word string) ([]laid, error) {
	var tiles []laid
	for _, sign := range word {
		if sign == '(' || sign == ')' {
			continue
		}
		if !q.inside() {
			return nil, errOffBoard.With("word", word)
		}
		there := b.at(q)
		if sign != emptySign {
			t, err := parseTile(set, sign)
			switch {
			case err != nil:
				return nil, err
			case there == noTile:
				tiles = append(tiles, laid{q, t})
			case there.letter() != t.letter():
				return nil, errOtherLetter.With("square", q.name(), "there", string(there.sign(set)), "tile", string(sign))
			}
		} else if there == noTile {
			return nil, errGap.With("square", q.name())
		}
		q = q.step(direction, 1)
	}
	return tiles, nil
}

func parsePlacements(set *tileset.Set, fields []string) ([]laid, error) {
	if len(fields) > RackSize {
		return nil, errTooManyTiles
	}
	tiles := make([]laid, len(fields))
	for i, field := range fields {
		var err error
		if tiles[i], err = parsePlacement(set, field); err != nil {
			return nil, err
		}
	}
	return tiles, nil
}

func parsePlacement(set *tileset.Set, field string) (laid, error) {
	name, text, _ := strings.Cut(field, "=")
	sign, size := utf8.DecodeRuneInString(text)
	if size == 0 || size != len(text) {
		return laid{}, errPlayNotation.With("move", field)
	}
	q, _, ok := parsePosition(name)
	if !ok {
		return laid{}, errNoSuchSquare.With("square", name)
	}
	t, err := parseTile(set, sign)
	return laid{q, t}, err
}

// notation writes a play as GCG does, with a dot for each tile that was down.
func (p *Play) notation() string {
	start, direction, _ := parsePosition(p.Position)
	word := []rune(strings.Repeat(string(emptySign), utf8.RuneCountInString(p.Words[0].Text)))
	for _, t := range p.Tiles {
		word[(t.Row-start.row)*direction.row+(t.Column-start.column)*direction.column], _ = utf8.DecodeRuneInString(t.Tile)
	}
	return p.Position + " " + string(word)
}

// mirroredNotation is that of the same play with rows and columns swapped.
func (p *Play) mirroredNotation() string {
	start, direction, _ := parsePosition(p.Position)
	return positionName(crossing(start), crossing(direction)) + strings.TrimPrefix(p.notation(), p.Position)
}
