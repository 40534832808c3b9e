package binary

import (
	"parlor/engine/puzzle/internal/draw"
	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/paper"
)

var labels = [...]string{"puzzle.label.empty", "puzzle.binary.label.ring", "puzzle.binary.label.disc"}

func symbol(mark paper.Mark, box paper.Box, given bool) []paper.Shape {
	var shapes []paper.Shape
	if given {
		shapes = append(shapes, draw.Fill(paper.Tint, box, 0))
	}
	switch mark {
	case Ring:
		shapes = append(shapes, draw.Disc(paper.First, box, 23, 12))
	case Disc:
		shapes = append(shapes, draw.Disc(paper.Pen, box, 29, 0))
	}
	return shapes
}

// Controls steps a cell through both symbols.
func (*Grid) Controls() paper.Controls {
	return paper.Controls{Gesture: paper.Cycle, Keys: []paper.Key{
		draw.Eraser(),
		{Mark: Ring, Press: "1", Label: frame.Say(labels[Ring]), Face: symbol(Ring, draw.Cell(), false)},
		{Mark: Disc, Press: "2", Label: frame.Say(labels[Disc]), Face: symbol(Disc, draw.Cell(), false)},
	}}
}

// Draw shows the symbols, and the signs on the lines between them.
func (g *Grid) Draw(board paper.Board) paper.Picture {
	picture := draw.Grid(g.Width, g.Height, 0)
	signLabels := [...]string{"@puzzle.binary.label.free", "@puzzle.binary.label.alike", "@puzzle.binary.label.unlike"}
	for cell, slot := range board {
		piece := draw.Piece(g.Width, cell, "@"+labels[slot.Mark], symbol(slot.Mark, paper.CellBox(g.Width, cell), g.Givens[cell].Mark != 0)...)
		if right, below := g.sign(0, cell), g.sign(g.Height, cell); right+below > 0 {
			piece.Label.Key = "puzzle.binary.label.signed"
			piece.Label.Details = append(piece.Label.Details, "right", signLabels[right], "below", signLabels[below])
		}
		picture.Pieces = append(picture.Pieces, piece)
	}
	for edge, sign := range g.Signs {
		if sign != 0 {
			a, b, _ := g.Sides(edge)
			picture.Over = append(picture.Over, signShapes(sign, paper.CellBox(g.Width, a).Centre(), paper.CellBox(g.Width, b).Centre())...)
		}
	}
	return picture
}

func signShapes(sign int, a, b paper.Point) []paper.Shape {
	x, y := (a.X+b.X)/2, (a.Y+b.Y)/2
	at := paper.Box{X: x, Y: y}
	shapes := []paper.Shape{draw.Disc(paper.Paper, at, 18, 0)}
	if sign == Unlike {
		return append(shapes, draw.Cross(paper.Ink, at, 9)...)
	}
	return append(shapes, draw.Line(paper.Ink, 5, x-10, y-6, x+10, y-6), draw.Line(paper.Ink, 5, x-10, y+6, x+10, y+6))
}
