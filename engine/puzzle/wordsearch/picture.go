package wordsearch

import (
	"parlor/engine/puzzle"
	"parlor/engine/puzzle/internal/draw"
)

func (*grid) Controls() puzzle.Controls { return puzzle.Controls{Gesture: puzzle.Line} }

func (g *grid) Draw(board puzzle.Board) puzzle.Picture {
	picture := draw.Blank(g.width, g.height)
	picture.Under[0].Radius = 20
	picture.Over = []puzzle.Shape{draw.Outline(puzzle.Rule, picture.Under[0].Box, 20, 4)}
	for slot, word := range g.words {
		at := place(board[slot].Mark)
		found := g.reads(at, word)
		if picture.Words = append(picture.Words, puzzle.Word{Text: string(word), Done: found}); found {
			from, to := puzzle.CellBox(g.width, at.cell()).Centre(), puzzle.CellBox(g.width, g.last(at, word)).Centre()
			picture.Under = append(picture.Under, draw.Line(puzzle.Marker, 74, from.X, from.Y, to.X, to.Y))
		}
	}
	for cell, letter := range g.letters {
		piece := draw.Piece(g.width, cell, string(letter), draw.Text(puzzle.Ink, puzzle.CellBox(g.width, cell), 62, string(letter)))
		piece.Slot = -1
		picture.Pieces = append(picture.Pieces, piece)
	}
	return picture
}
