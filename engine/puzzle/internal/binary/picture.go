package binary

import (
	"parlor/engine/puzzle"
	"parlor/engine/puzzle/internal/draw"
)

var labels = [...]string{"puzzle.label.empty", "puzzle.binary.label.ring", "puzzle.binary.label.disc"}

func symbol(mark puzzle.Mark, box puzzle.Box, given bool) []puzzle.Shape {
	var shapes []puzzle.Shape
	ring, disc := puzzle.First, puzzle.Third
	if given {
		shapes, ring, disc = append(shapes, draw.Fill(puzzle.Tint, box, 0)), puzzle.Ink, puzzle.Ink
	}
	switch mark {
	case Ring:
		shapes = append(shapes, draw.Disc(ring, box, 24, 10))
	case Disc:
		shapes = append(shapes, draw.Disc(disc, box, 29, 0))
	}
	return shapes
}

// Controls steps a cell through both symbols.
func (*Grid) Controls() puzzle.Controls {
	return puzzle.Controls{Gesture: puzzle.Cycle, Keys: []puzzle.Key{
		draw.Eraser(),
		{Mark: Ring, Press: "1", Label: puzzle.Say(labels[Ring]), Face: symbol(Ring, draw.Cell(), false)},
		{Mark: Disc, Press: "2", Label: puzzle.Say(labels[Disc]), Face: symbol(Disc, draw.Cell(), false)},
	}}
}

// Draw shows the symbols, and the signs on the lines between them.
func (g *Grid) Draw(board puzzle.Board) puzzle.Picture {
	picture := draw.Grid(g.Width, g.Height, 0)
	signLabels := [...]string{"@puzzle.binary.label.free", "@puzzle.binary.label.alike", "@puzzle.binary.label.unlike"}
	for cell, slot := range board {
		piece := draw.Piece(g.Width, cell, "@"+labels[slot.Mark], symbol(slot.Mark, puzzle.CellBox(g.Width, cell), g.Givens[cell].Mark != 0)...)
		if right, below := g.sign(0, cell), g.sign(g.Height, cell); right+below > 0 {
			piece.Label.Key = "puzzle.binary.label.signed"
			piece.Label.Details = append(piece.Label.Details, "right", signLabels[right], "below", signLabels[below])
		}
		picture.Pieces = append(picture.Pieces, piece)
	}
	for edge, sign := range g.Signs {
		if sign != 0 {
			a, b, _ := g.Sides(edge)
			picture.Over = append(picture.Over, signShapes(sign, puzzle.CellBox(g.Width, a).Centre(), puzzle.CellBox(g.Width, b).Centre())...)
		}
	}
	return picture
}

func signShapes(sign int, a, b puzzle.Point) []puzzle.Shape {
	x, y := (a.X+b.X)/2, (a.Y+b.Y)/2
	at := puzzle.Box{X: x, Y: y}
	shapes := []puzzle.Shape{draw.Disc(puzzle.Paper, at, 18, 0)}
	if sign == Unlike {
		return append(shapes, draw.Cross(puzzle.Ink, at, 9)...)
	}
	return append(shapes, draw.Line(puzzle.Ink, 5, x-10, y-6, x+10, y-6), draw.Line(puzzle.Ink, 5, x-10, y+6, x+10, y+6))
}
