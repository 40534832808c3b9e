package nurikabe

import (
	"parlor/engine/puzzle/internal/draw"
	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/paper"
)

var labels = [...]string{"puzzle.label.empty", "puzzle.nurikabe.label.sea", "puzzle.nurikabe.label.land"}

func face(mark paper.Mark, box paper.Box) []paper.Shape {
	switch mark {
	case sea:
		return []paper.Shape{draw.Fill(paper.Pen, box.Inset(1), 0)}
	case land:
		return []paper.Shape{draw.Disc(paper.Second, box, 13, 0)}
	}
	return nil
}

func (*chart) Controls() paper.Controls {
	return paper.Controls{Gesture: paper.Paint, Keys: []paper.Key{
		draw.Eraser(),
		{Mark: sea, Press: "1", Label: frame.Say(labels[sea]), Face: face(sea, draw.Cell())},
		{Mark: land, Press: "2", Label: frame.Say(labels[land]), Face: face(land, draw.Cell())},
	}}
}

func (c *chart) Draw(board paper.Board) paper.Picture {
	picture, solved := draw.Grid(c.Width, c.Height, 0), c.Solved(board)
	for cell, slot := range board {
		if solved {
			slot.Mark %= land
		}
		box := paper.CellBox(c.Width, cell)
		piece := draw.Piece(c.Width, cell, "@"+labels[slot.Mark], face(slot.Mark, box)...)
		if clue := c.clues[cell]; clue > 0 {
			piece = draw.Piece(c.Width, cell, clue, draw.Number(paper.Ink, box, clue))
		}
		picture.Pieces = append(picture.Pieces, piece)
	}
	for _, cell := range c.finished(board) {
		picture.Under = append(picture.Under, draw.Hued(draw.Fill(paper.Marker, paper.CellBox(c.Width, cell), 0), grass))
	}
	return picture
}

// grass is the hue of a finished island.
const grass = 5

// finished lists the cells of the islands that the sea surrounds, and that suit their clues.
func (c *chart) finished(board paper.Board) (cells []int) {
	for _, island := range c.Groups(func(cell int) bool { return board[cell].Mark != sea }) {
		if c.suits(island) {
			cells = append(cells, island...)
		}
	}
	return cells
}
