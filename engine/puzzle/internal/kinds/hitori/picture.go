package hitori

import (
	"strconv"

	"parlor/engine/puzzle/internal/draw"
	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/paper"
)

var labels = [...]string{"puzzle.hitori.label.plain", "puzzle.hitori.label.shaded", "puzzle.hitori.label.kept"}

// face takes a number of 0 for a key.
func face(mark paper.Mark, box paper.Box, number int) (shapes []paper.Shape) {
	lettering := paper.Ink
	switch mark {
	case shaded:
		shapes, lettering = append(shapes, draw.Fill(paper.Shade, box.Inset(4), 8)), paper.Inverse
	case kept:
		shapes = append(shapes, draw.Disc(paper.Pen, box, 40, 5))
	}
	if number == 0 {
		return shapes
	}
	if mark == shaded {
		return append(shapes, draw.Text(lettering, box, 34, strconv.Itoa(number)))
	}
	return append(shapes, draw.Text(lettering, box, 52, strconv.Itoa(number)))
}

func (*page) Controls() paper.Controls {
	return paper.Controls{Gesture: paper.Cycle, Keys: []paper.Key{
		draw.Eraser(),
		{Mark: shaded, Press: "1", Label: frame.Say(labels[shaded]), Face: face(shaded, draw.Cell(), 0)},
		{Mark: kept, Press: "2", Label: frame.Say(labels[kept]), Face: face(kept, draw.Cell(), 0)},
	}}
}

func (p *page) Draw(board paper.Board) paper.Picture {
	picture, solved := draw.Grid(p.Width, p.Height, 0), p.Solved(board)
	for cell, slot := range board {
		if solved {
			slot.Mark %= kept
		}
		piece := draw.Piece(p.Width, cell, "", face(slot.Mark, paper.CellBox(p.Width, cell), p.numbers[cell])...)
		piece.Label = frame.Say("puzzle.hitori.label.cell", "row", cell/p.Width+1, "column", cell%p.Width+1, "number", p.numbers[cell], "mark", "@"+labels[slot.Mark])
		picture.Pieces = append(picture.Pieces, piece)
	}
	return picture
}
