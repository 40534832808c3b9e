package tiles

import (
	"cmp"
	"slices"
	"strings"

	"parlor/engine/tiles/internal/tileset"
)

type square struct{ row, column int }

// The two directions, as the step from one square to the next.
var (
	across = square{0, 1}
	down   = square{1, 0}
)

func (q square) step(direction square, count int) square {
	return square{q.row + direction.row*count, q.column + direction.column*count}
}

func (q square) inside() bool {
	return q.row >= 0 && q.row < BoardSize && q.column >= 0 && q.column < BoardSize
}

func crossing(direction square) square { return square{direction.column, direction.row} }

// laid is a tile on its square.
type laid struct {
	square
	tile tile
}

func rackOf(tiles []laid) rack {
	used := make(rack, len(tiles))
	for i, l := range tiles {
		used[i] = l.tile.onRack()
	}
	return used
}

type board [BoardSize][BoardSize]tile

func (b *board) at(q square) tile {
	if !q.inside() {
		return noTile
	}
	return b[q.row][q.column]
}

// run returns the first square and the length of the run of tiles through a square.
func (b *board) run(through, direction square) (start square, length int) {
	start = through
	for b.at(start.step(direction, -1)) != noTile {
		start = start.step(direction, -1)
	}
	for b.at(start.step(direction, length)) != noTile {
		length++
	}
	return start, length
}

// laying is a play worked out against a board.
type laying struct {
	before, after    *board
	tiles            []laid
	start, direction square
	length           int
}

// lay puts tiles on a copy of the board, if the rules of placing allow it.
func (b *board) lay(tiles []laid) (laying, error) {
	if len(tiles) == 0 {
		return laying{}, errNoTiles
	}
	after := *b
	for _, l := range tiles {
		if after.at(l.square) != noTile {
			return laying{}, errSquareTaken.With("square", l.name())
		}
		after[l.row][l.column] = l.tile
	}
	l := laying{before: b, after: &after, tiles: slices.Clone(tiles)}
	slices.SortFunc(l.tiles, func(x, y laid) int { return cmp.Or(x.row-y.row, x.column-y.column) })
	if err := l.findLine(); err != nil {
		return laying{}, err
	}
	return l, l.checkContact()
}

func (l *laying) findLine() error {
	first, last := l.tiles[0].square, l.tiles[len(l.tiles)-1].square
	_, wide := l.after.run(first, across)
	_, tall := l.after.run(first, down)
	l.direction = across
	if first.row != last.row || first == last && tall > wide {
		l.direction = down
	}
	for _, t := range l.tiles {
		if l.direction == down && t.column != first.column {
			return errNotInLine
		}
	}
	l.start, l.length = l.after.run(first, l.direction)
	if end := l.start.step(l.direction, l.length); end.row <= last.row && end.column <= last.column {
		return errGap.With("square", end.name())
	}
	return nil
}

func (l *laying) checkContact() error {
	if centre := (square{tileset.Centre, tileset.Centre}); l.before.at(centre) == noTile {
		switch {
		case l.after.at(centre) == noTile:
			return errOffCentre
		case len(l.tiles) < 2:
			return errFirstTooShort
		}
		return nil
	}
	if l.length > len(l.tiles) {
		return nil
	}
	for _, t := range l.tiles {
		if _, length := l.after.run(t.square, crossing(l.direction)); length > 1 {
			return nil
		}
	}
	return errDetached
}

// play names and scores every word that the tiles make.
func (l *laying) play(set *tileset.Set) *Play {
	play := &Play{
		Position: positionName(l.start, l.direction),
		Tiles:    make([]Placement, len(l.tiles)),
		Words:    []Word{l.word(set, l.start, l.direction, l.length)},
		Bingo:    len(l.tiles) == RackSize,
	}
	for i, t := range l.tiles {
		play.Tiles[i] = Placement{Row: t.row, Column: t.column, Tile: string(t.tile.sign(set))}
		if start, length := l.after.run(t.square, crossing(l.direction)); length > 1 {
			play.Words = append(play.Words, l.word(set, start, crossing(l.direction), length))
		}
	}
	for _, word := range play.Words {
		play.Score += word.Score
	}
	if play.Bingo {
		play.Score += tileset.BingoBonus
	}
	return play
}

func (l *laying) word(set *tileset.Set, start, direction square, length int) Word {
	var text strings.Builder
	sum, factor := 0, 1
	for i := range length {
		q := start.step(direction, i)
		t := l.after.at(q)
		text.WriteRune(t.sign(set))
		premium := tileset.Premium{Letter: 1, Word: 1}
		if l.before.at(q) == noTile {
			premium = tileset.PremiumAt(q.row, q.column)
		}
		sum += t.value(set) * premium.Letter
		factor *= premium.Word
	}
	return Word{Text: text.String(), Score: sum * factor}
}

func (b *board) rows(set *tileset.Set) []string {
	var text strings.Builder
	text.Grow(2 * BoardSize * BoardSize)
	rows := make([]string, BoardSize)
	for i := range b {
		begin := text.Len()
		for _, t := range &b[i] {
			if t == noTile {
				text.WriteByte(emptySign)
			} else {
				text.WriteRune(t.sign(set))
			}
		}
		rows[i] = text.String()[begin:]
	}
	return rows
}

// boardOf reads a view's board back.
func boardOf(view View) *board {
	var b board
	set := tileset.Of(view.Language)
	for i, row := range view.Board {
		for j, sign := range []rune(row) {
			if sign != emptySign {
				b[i][j], _ = parseTile(set, sign)
			}
		}
	}
	return &b
}
