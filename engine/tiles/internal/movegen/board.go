package movegen

import (
	"slices"
	"strconv"

	"parlor/engine/tiles/internal/tileset"
)

const (
	size     = tileset.Size
	rackSize = tileset.RackSize
)

// Direction is the way that a word runs.
type Direction uint8

// The directions.
const (
	Across Direction = iota
	Down
)

// Board holds each tile twice, by row and by column, so that one piece of code
// serves both directions. The zero Board is empty.
type Board struct {
	lines [2][size][size]Tile
	// filled has a bit for each square of a line that holds a tile.
	filled [2][size]uint16
}

// ReadBoard reads rows of tiles, with "." for an empty square.
func ReadBoard(alphabet *Alphabet, rows []string) (board Board) {
	for row, text := range rows {
		column := 0
		for _, r := range text {
			if r != '.' {
				board.put(Across, row, column, alphabet.Tile(r))
			}
			column++
		}
	}
	return board
}

func (b *Board) put(direction Direction, line, place int, tile Tile) {
	b.lines[direction][line][place], b.lines[direction^1][place][line] = tile, tile
	b.filled[direction][line] |= 1 << place
	b.filled[direction^1][place] |= 1 << line
}

// Lay puts a play on the board.
func (b *Board) Lay(play Play) {
	for i, tile := range play.Word() {
		b.put(play.Direction, int(play.Line), int(play.Start)+i, tile)
	}
}

// Play is a legal play.
type Play struct {
	Direction Direction
	// Line is the row of a play across, or the column of one down. Start and
	// Length place the main word in it.
	Line, Start, Length uint8
	word                [size]Tile
	// Kept is what stays on the rack.
	Kept  Subset
	Score int
	// Equity is the score plus the worth of what is kept.
	Equity Equity
}

// NewPlay places a main word by its first square. Its score and what it keeps are left to the caller.
func NewPlay(row, column int, down bool, word []Tile) Play {
	play := Play{Direction: Across, Line: uint8(row), Start: uint8(column), Length: uint8(len(word))}
	if down {
		play.Direction, play.Line, play.Start = Down, play.Start, play.Line
	}
	copy(play.word[:], word)
	return play
}

// Word returns the main word, with the tiles that were already down.
func (p *Play) Word() []Tile { return p.word[:p.Length] }

// Text spells a play as "8D CHeAT".
func (p *Play) Text(alphabet *Alphabet) string {
	word := " " + alphabet.Text(p.Word())
	if p.Direction == Across {
		return strconv.Itoa(int(p.Line)+1) + string(rune('A'+p.Start)) + word
	}
	return string(rune('A'+p.Line)) + strconv.Itoa(int(p.Start)+1) + word
}

// Subset is some of a rack's tiles, with a bit for each place.
type Subset uint8

// Of returns those tiles.
func (s Subset) Of(rack []Tile) []Tile {
	tiles := make([]Tile, 0, rackSize)
	for i, tile := range rack {
		if s>>i&1 != 0 {
			tiles = append(tiles, tile)
		}
	}
	return slices.Clip(tiles)
}

// Equity is worth in tenths of a point.
type Equity int32

// Point is the worth of one point.
const Point Equity = 10

// Worths gives the worth of keeping each [Subset] of a rack. Subsets of equal
// tiles must be worth the same.
type Worths [1 << rackSize]Equity
