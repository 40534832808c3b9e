// Package netwalk is Netwalk: turn the tiles into one network around the
// server, with no loop and no loose end.
package netwalk

import (
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/internal/notation"
	"parlor/engine/puzzle/paper"
)

const example = "5x5:3c261a3e7258cb3bd58a4855c"

// Kind returns the kind.
func Kind() *frame.Kind {
	return &frame.Kind{
		ID: "netwalk", Name: "Netwalk", Unique: true, Example: example, Parse: parse, Candidates: candidates,
		Presets: []paper.Preset{
			frame.Square(5, "", 400), frame.Square(7, "", 900), frame.Default(frame.Square(9, "", 1500)),
			frame.Square(11, "", 2200), frame.Square(13, "", 2800),
		},
	}
}

// The sides of a cell, anticlockwise.
const (
	right = iota
	up
	left
	down
	sides
)

func opposite(side int) int { return (side + 2) % sides }

// wires has a bit for each side that a tile reaches.
type wires uint8

const everySide wires = 1<<sides - 1

func (w wires) has(side int) bool { return w>>side&1 == 1 }

func (w wires) count() int { return bits.OnesCount8(uint8(w)) }

// turned returns the tile after a mark's clockwise quarter turns.
func (w wires) turned(mark paper.Mark) wires {
	turns := mark % sides
	return (w>>turns | w<<(sides-turns)) & everySide
}

// network is a puzzle.
type network struct {
	width, height int
	wraps         bool
	tiles         []wires
	// beyond has the cell past each side, or -1 at an edge or a wall.
	beyond [][sides]int
}

func newNetwork(width, height int, wraps bool) *network {
	cells := width * height
	n := &network{width: width, height: height, wraps: wraps, tiles: make([]wires, cells), beyond: make([][sides]int, cells)}
	for cell := range cells {
		x, y := cell%width, cell/width
		n.beyond[cell] = [sides]int{y*width + (x+1)%width, (cell + cells - width) % cells, y*width + (x+width-1)%width, (cell + width) % cells}
		for side, edge := range [sides]bool{x == width-1, y == 0, x == 0, y == height-1} {
			if edge && !wraps {
				n.beyond[cell][side] = -1
			}
		}
	}
	return n
}

func (n *network) wall(cell, side int) {
	if other := n.beyond[cell][side]; other >= 0 {
		n.beyond[cell][side], n.beyond[other][opposite(side)] = -1, -1
	}
}

// walled reports a wall that is not just the board's edge, on the right or below.
func (n *network) walled(cell, side int) bool {
	edge := side == right && cell%n.width == n.width-1 || side == down && cell/n.width == n.height-1
	return n.beyond[cell][side] < 0 && (n.wraps || !edge)
}

func (n *network) server() int { return n.height/2*n.width + n.width/2 }

func parse(text string) (frame.Puzzle, error) {
	h, err := notation.GameID(text, example)
	if err != nil {
		return nil, err
	}
	// The flags but w only steered the generator.
	if strings.Trim(h.Flags, "wab0123456789.") != "" {
		return nil, notation.ErrVariant.With("flags", h.Flags)
	}
	n, count := newNetwork(h.Width, h.Height, strings.Contains(h.Flags, "w")), 0
	for i, character := range h.Body {
		tile, err := strconv.ParseUint(string(character), 16, sides)
		switch {
		case err == nil:
			if count++; count <= h.Cells() {
				n.tiles[count-1] = wires(tile)
			}
		case count == 0 || character != 'v' && character != 'h':
			return nil, notation.Unexpected(h.Body[i:])
		case count <= h.Cells():
			n.wall(count-1, map[rune]int{'v': right, 'h': down}[character])
		}
	}
	if count != h.Cells() {
		return nil, notation.Miscount(count, h.Cells())
	}
	return n, nil
}

func (n *network) String() string {
	h := notation.Header{Width: n.width, Height: n.height}
	if n.wraps {
		h.Flags = "w"
	}
	var body []byte
	for cell, tile := range n.tiles {
		body = strconv.AppendUint(body, uint64(tile), 16)
		if n.walled(cell, right) {
			body = append(body, 'v')
		}
		if n.walled(cell, down) {
			body = append(body, 'h')
		}
	}
	h.Body = string(body)
	return h.String()
}

func (n *network) Size() (int, int) { return n.width, n.height }

// Start locks the tiles that no turn changes.
func (n *network) Start() paper.Board {
	board := make(paper.Board, len(n.tiles))
	for cell, tile := range n.tiles {
		if tile.turned(1) == tile {
			board[cell].Mark = paper.Pinned
		}
	}
	return board
}

func (n *network) turnedBy(board paper.Board) []wires {
	tiles := slices.Clone(n.tiles)
	for cell := range tiles {
		tiles[cell] = tiles[cell].turned(board[cell].Mark)
	}
	return tiles
}

// reach marks the cells that wires join to one, and counts them.
func (n *network) reach(tiles []wires, from int) (reached []bool, count int) {
	reached, queue := make([]bool, len(tiles)), []int{from}
	reached[from] = true
	for i := 0; i < len(queue); i++ {
		for side, other := range n.beyond[queue[i]] {
			if other >= 0 && !reached[other] && tiles[queue[i]].has(side) && tiles[other].has(opposite(side)) {
				reached[other], queue = true, append(queue, other)
			}
		}
	}
	return reached, len(queue)
}

// members counts the cells that belong in the network, and their wires' ends.
func (n *network) members() (cells, ends int) {
	for cell, tile := range n.tiles {
		if ends += tile.count(); tile != 0 || cell == n.server() {
			cells++
		}
	}
	return cells, ends
}

// Solved counts: if all are joined by just enough wire, none is left for a loop or a loose end.
func (n *network) Solved(board paper.Board) bool {
	cells, ends := n.members()
	_, live := n.reach(n.turnedBy(board), n.server())
	return live == cells && ends == 2*(cells-1)
}

// Answer is the solved board as a game ID.
func (n *network) Answer(board paper.Board) string {
	solved := *n
	solved.tiles = n.turnedBy(board)
	return solved.String()
}

// Wrong minds only locked tiles: any other may just not have been turned yet.
func (n *network) Wrong(cell int, mark, right paper.Mark) bool {
	return mark >= paper.Pinned && n.tiles[cell].turned(mark) != n.tiles[cell].turned(right)
}

func (n *network) Progress(board paper.Board) (done, of int) {
	_, live := n.reach(n.turnedBy(board), n.server())
	cells, _ := n.members()
	return live - 1, cells - 1
}

func (n *network) Rate(effort frame.Effort) int {
	return sizePoints(len(n.tiles)) + effort.Points(60, 400)
}

func sizePoints(cells int) int { return min(1750, (cells-25)*13) }
