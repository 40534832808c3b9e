package wordsearch

import (
	"parlor/engine/puzzle/internal/draw"
	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/paper"
)

func (*grid) Controls() paper.Controls { return paper.Controls{Gesture: paper.Line} }

func (g *grid) Draw(board paper.Board) paper.Picture {
	picture := draw.Blank(g.width, g.height)
	picture.Under[0].Radius = 20
	picture.Over = []paper.Shape{draw.Outline(paper.Rule, picture.Under[0].Box, 20, 4)}
	if name, found := g.theme(); found {
		picture.Title = frame.Say("puzzle.wordsearch.theme." + name)
	}
	for slot, word := range g.words {
		at := place(board[slot].Mark)
		found := g.reads(at, word)
		if picture.Words = append(picture.Words, paper.Word{Text: string(word), Done: found}); found {
			from, to := paper.CellBox(g.width, at.cell()).Centre(), paper.CellBox(g.width, g.last(at, word)).Centre()
			picture.Under = append(picture.Under, draw.Hued(draw.Line(paper.Marker, 76, from.X, from.Y, to.X, to.Y), slot))
		}
	}
	for cell, letter := range g.letters {
		piece := draw.Piece(g.width, cell, string(letter), draw.Text(paper.Ink, paper.CellBox(g.width, cell), 62, string(letter)))
		piece.Slot = -1
		picture.Pieces = append(picture.Pieces, piece)
	}
	return picture
}
