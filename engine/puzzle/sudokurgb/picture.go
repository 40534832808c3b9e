package sudokurgb

import (
	"strconv"

	"parlor/engine/puzzle"
	"parlor/engine/puzzle/internal/draw"
)

var labels = [...]string{"puzzle.label.empty", "puzzle.sudokurgb.label.triangle", "puzzle.sudokurgb.label.square", "puzzle.sudokurgb.label.circle"}

// symbol draws a mark in the middle of a box, reaching about so far from it.
func symbol(mark puzzle.Mark, box puzzle.Box, reach int) puzzle.Shape {
	c := box.Centre()
	switch mark {
	case 1:
		wide, low := reach*11/10, c.Y+reach*9/10
		return puzzle.Shape{Form: puzzle.Polygon, Role: puzzle.First, Points: []puzzle.Point{{X: c.X, Y: c.Y - reach}, {X: c.X + wide, Y: low}, {X: c.X - wide, Y: low}}}
	case 2:
		return draw.Fill(puzzle.Second, puzzle.Box{X: c.X, Y: c.Y}.Inset(-reach*9/10), reach/6)
	}
	return draw.Disc(puzzle.Third, box, reach, 0)
}

func (*grid) Controls() puzzle.Controls {
	keys := []puzzle.Key{draw.Eraser()}
	for mark := puzzle.Mark(1); mark <= 3; mark++ {
		keys = append(keys, puzzle.Key{Mark: mark, Press: strconv.Itoa(int(mark)), Label: puzzle.Say(labels[mark]), Face: []puzzle.Shape{symbol(mark, draw.Cell(), 29)}})
	}
	return puzzle.Controls{Gesture: puzzle.Pad, Keys: keys, Notes: true}
}

func (g *grid) Draw(board puzzle.Board) puzzle.Picture {
	picture := draw.Grid(9, 9, 3)
	for cell, slot := range board {
		piece := draw.Piece(9, cell, name(slot.Mark))
		if g.givens[cell].Mark != 0 {
			piece.Shapes = append(piece.Shapes, draw.Fill(puzzle.Tint, piece.Box, 0))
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

func notes(box puzzle.Box, slot puzzle.Slot) (shapes []puzzle.Shape) {
	for mark := puzzle.Mark(1); mark <= 3; mark++ {
		at := puzzle.Box{X: box.X + 30*int(mark) - 10, Y: box.Y + 22}
		if (slot.Notes|slot.Struck)>>mark&1 != 0 {
			shapes = append(shapes, symbol(mark, at, 11))
		}
		if slot.Struck&^slot.Notes>>mark&1 != 0 {
			shapes = append(shapes, draw.Line(puzzle.Ink, 4, at.X-12, at.Y+14, at.X+12, at.Y-14))
		}
	}
	return shapes
}
