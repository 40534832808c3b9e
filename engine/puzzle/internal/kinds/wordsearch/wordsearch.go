// Package wordsearch is Word Search: find each listed word along a straight line.
package wordsearch

import (
	"slices"
	"strings"
	"unicode"

	"parlor/engine"
	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/internal/notation"
	"parlor/engine/puzzle/paper"
)

const (
	example   = "5x5:GAMESWPRTUOILENRNDAYDHCOY,GAME,PLAY,SUN,WORD"
	mostWords = 99
)

var (
	errCrooked = engine.NewError(engine.Illegal, "puzzle-wordsearch-crooked", "Words run in a straight line: across, down or diagonally.")
	errNoWord  = engine.NewError(engine.Illegal, "puzzle-wordsearch-no-word", "{word} is not on the list.")
	errList    = engine.NewError(engine.Malformed, "puzzle-wordsearch-list", "After the letters, list 1 to 99 different words of two letters or more, between commas.")
)

// Kind returns the kind.
func Kind() *frame.Kind {
	return &frame.Kind{
		ID: "wordsearch", Name: "Word Search", Example: example, Parse: parse, Candidates: candidates,
		Presets: []paper.Preset{frame.Square(10, "", 600), frame.Default(frame.Square(15, "", 1500)), frame.Square(20, "", 2400)},
	}
}

// direction is a way that words run, with how hard it is to read.
type direction struct {
	x, y, weight int
	name         string
}

// directions go from easy to hard.
var directions = [...]direction{
	{1, 0, 0, "right"}, {0, 1, 20, "down"}, {1, 1, 40, "down-right"}, {1, -1, 50, "up-right"},
	{-1, 0, 60, "left"}, {0, -1, 60, "up"}, {-1, 1, 80, "down-left"}, {-1, -1, 90, "up-left"},
}

// grid is a puzzle. Each word is a slot, and its mark is the place where it was found.
type grid struct {
	width, height int
	letters       []rune
	words         [][]rune
}

// place is a first cell and a direction, as a mark.
type place paper.Mark

func placeOf(cell, way int) place { return place(1 + cell*len(directions) + way) }

func (p place) cell() int { return int(p-1) / len(directions) }

func (p place) direction() direction { return directions[int(p-1)%len(directions)] }

// run appends so many cells from a place, or returns nil if they leave the board.
func (g *grid) run(cells []int, at place, length int) []int {
	if at < 1 || at.cell() >= len(g.letters) {
		return nil
	}
	way := at.direction()
	x, y := at.cell()%g.width+way.x*(length-1), at.cell()/g.width+way.y*(length-1)
	if x < 0 || x >= g.width || y < 0 || y >= g.height {
		return nil
	}
	for i := range length {
		cells = append(cells, at.cell()+i*(way.y*g.width+way.x))
	}
	return cells
}

func (g *grid) reads(at place, word []rune) bool {
	var room [notation.LongestSide]int
	return slices.EqualFunc(g.run(room[:0], at, len(word)), word, func(cell int, letter rune) bool { return g.letters[cell] == letter })
}

// places finds a word. One that reads the same both ways is found once.
func (g *grid) places(word []rune) (found []place) {
	symmetric := string(word) == reversed(word)
	for cell, letter := range g.letters {
		for way := 0; letter == word[0] && way < len(directions); way++ {
			backwards := directions[way].y*g.width+directions[way].x < 0
			if at := placeOf(cell, way); g.reads(at, word) && (!symmetric || !backwards) {
				found = append(found, at)
			}
		}
	}
	return found
}

func reversed(word []rune) string {
	word = slices.Clone(word)
	slices.Reverse(word)
	return string(word)
}

func parse(text string) (frame.Puzzle, error) {
	h, err := notation.GameID(text, example)
	if err != nil {
		return nil, err
	}
	body := strings.ToUpper(h.Body)
	if bad := strings.IndexFunc(body, func(r rune) bool { return r != ',' && !unicode.IsLetter(r) }); bad >= 0 {
		return nil, notation.Unexpected(body[bad:])
	}
	parts := strings.Split(body, ",")
	g := &grid{width: h.Width, height: h.Height, letters: []rune(parts[0])}
	if len(g.letters) != h.Cells() {
		return nil, notation.Miscount(len(g.letters), h.Cells())
	}
	if len(parts) < 2 || len(parts) > mostWords+1 {
		return nil, errList
	}
	for i, word := range parts[1:] {
		if g.words = append(g.words, []rune(word)); len(g.words[i]) < 2 || slices.Contains(parts[1:i+1], word) {
			return nil, errList
		}
	}
	return g, nil
}

func (g *grid) String() string {
	parts := []string{string(g.letters)}
	for _, word := range g.words {
		parts = append(parts, string(word))
	}
	return notation.Header{Width: g.width, Height: g.height, Body: strings.Join(parts, ",")}.String()
}

func (g *grid) Size() (int, int) { return g.width, g.height }

func (g *grid) Start() paper.Board { return make(paper.Board, len(g.words)) }

func (g *grid) Solved(board paper.Board) bool {
	for slot, word := range g.words {
		if !g.reads(place(board[slot].Mark), word) {
			return false
		}
	}
	return true
}

// Wrong is never so: only words that are there get marked.
func (*grid) Wrong(int, paper.Mark, paper.Mark) bool { return false }

func (g *grid) Rate(effort frame.Effort) int {
	return (g.width+g.height)/2*115 - 900 + 50*len(g.words) + effort.Total/3
}
