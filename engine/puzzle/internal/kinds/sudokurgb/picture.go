package sudokurgb

import (
	"strconv"

	"parlor/engine/puzzle/internal/draw"
	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/paper"
)

var labels = [...]string{"puzzle.label.empty", "puzzle.sudokurgb.label.triangle", "puzzle.sudokurgb.label.square", "puzzle.sudokurgb.label.circle"}

// symbol draws a mark in the middle of a box, reaching about so far from it.
func symbol(mark paper.Mark, box paper.Box, reach int) paper.Shape {
	c := box.Centre()
	switch mark {
	case 1:
		wide, low := reach*11/10, c.Y+reach*9/10
		return paper.Shape{Form: paper.Polygon, Role: paper.First, Points: []paper.Point{{X: c.X, Y: c.Y - reach}, {X: c.X + wide, Y: low}, {X: c.X - wide, Y: low}}}
	case 2:
		return draw.Fill(paper.Second, paper.Box{X: c.X, Y: c.Y}.Inset(-reach*9/10), reach/6)
	}
	return draw.Disc(paper.Third, box, reach, 0)
}

func (*grid) Controls() paper.Controls {
	keys := []paper.Key{draw.Eraser()}
	for mark := paper.Mark(1); mark <= 3; mark++ {
		keys = append(keys, paper.Key{Mark: mark, Press: strconv.Itoa(int(mark)), Label: frame.Say(labels[mark]), Face: []paper.Shape{symbol(mark, draw.Cell(), 29)}})
	}
	return paper.Controls{Gesture: paper.Pad, Keys: keys, Notes: true}
}

func (g *grid) Draw(board paper.Board) paper.Picture {
	picture := draw.Grid(9, 9, 3)
	for cell, slot := range board {
		piece := draw.Piece(9, cell, name(slot.Mark))
		if g.givens[cell].Mark != 0 {
			piece.Shapes = append(piece.Shapes, draw.Fill(paper.Tint, piece.Box, 0))
		}
		if slot.Mark != 0 {
			piece.Shapes = append(piece.Shapes, symbol(slot.Mark, piece.Box, 29))
		} else {
			piece.Shapes = notes(piece.Box, slot)
		}
		picture.Pieces = append(picture.Pieces, piece)
	}
	return picture
}

func notes(box paper.Box, slot paper.Slot) (shapes []paper.Shape) {
	for mark := paper.Mark(1); mark <= 3; mark++ {
		at := paper.Box{X: box.X + 30*int(mark) - 10, Y: box.Y + 22}
		if (slot.Notes|slot.Struck)>>mark&1 != 0 {
			shapes = append(shapes, symbol(mark, at, 11))
		}
		if slot.Struck&^slot.Notes>>mark&1 != 0 {
			shapes = append(shapes, draw.Line(paper.Ink, 4, at.X-12, at.Y+14, at.X+12, at.Y-14))
		}
	}
	return shapes
}
