package lightsout

import (
	"parlor/engine/puzzle/internal/draw"
	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/paper"
)

func lamp(box paper.Box, lit bool) []paper.Shape {
	if !lit {
		return []paper.Shape{draw.Fill(paper.Shade, box.Inset(4), 18), draw.Disc(paper.Ink, box, 20, 0)}
	}
	c := box.Centre()
	shapes := []paper.Shape{draw.Fill(paper.Glow, box.Inset(4), 18), draw.Disc(paper.Paper, box, 20, 0)}
	for _, ray := range [...][2]int{{10, 0}, {7, 7}, {0, 10}, {-7, 7}, {-10, 0}, {-7, -7}, {0, -10}, {7, -7}} {
		shapes = append(shapes, draw.Line(paper.Paper, 5, c.X+ray[0]*29/10, c.Y+ray[1]*29/10, c.X+ray[0]*36/10, c.Y+ray[1]*36/10))
	}
	return shapes
}

func (*lamps) Controls() paper.Controls {
	return paper.Controls{Gesture: paper.Cycle, Keys: []paper.Key{
		{Label: frame.Say("puzzle.lightsout.label.dark"), Face: lamp(draw.Cell(), false)},
		{Mark: pressed, Label: frame.Say("puzzle.lightsout.label.lit"), Face: lamp(draw.Cell(), true)},
	}}
}

func (l *lamps) Draw(board paper.Board) paper.Picture {
	picture := draw.Blank(l.width, l.height)
	picture.Under = []paper.Shape{draw.Fill(paper.Paper, picture.Frame, 24)}
	for cell, lit := range l.shining(board) {
		box, holds := paper.CellBox(l.width, cell), "@puzzle.lightsout.label.dark"
		if lit {
			holds = "@puzzle.lightsout.label.lit"
		}
		piece := draw.Piece(l.width, cell, holds, lamp(box, lit)...)
		if piece.Flips, piece.On = l.cross(cell), lit; board[cell].Mark == pressed {
			piece.Shapes = append(piece.Shapes, draw.Disc(paper.Rule, box, 7, 0))
		}
		picture.Pieces = append(picture.Pieces, piece)
	}
	return picture
}
