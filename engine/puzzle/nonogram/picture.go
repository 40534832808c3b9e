package nonogram

import (
	"strconv"

	"parlor/engine/puzzle"
	"parlor/engine/puzzle/internal/draw"
)

// clueStep is the room of one number beside the grid.
const clueStep = 66

var labels = [...]string{"puzzle.label.empty", "puzzle.nonogram.label.filled", "puzzle.nonogram.label.blank"}

func face(mark puzzle.Mark, box puzzle.Box) []puzzle.Shape {
	switch mark {
	case filled:
		return []puzzle.Shape{draw.Fill(puzzle.Shade, box.Inset(4), 8)}
	case blank:
		return draw.Cross(puzzle.Faint, box, 16)
	}
	return nil
}

func (*grid) Controls() puzzle.Controls {
	return puzzle.Controls{Gesture: puzzle.Paint, Keys: []puzzle.Key{
		draw.Eraser(),
		{Mark: filled, Press: "1", Label: puzzle.Say(labels[filled]), Face: face(filled, draw.Cell())},
		{Mark: blank, Press: "x", Label: puzzle.Say(labels[blank]), Face: face(blank, draw.Cell())},
	}}
}

func (g *grid) Draw(board puzzle.Board) puzzle.Picture {
	picture := draw.Grid(g.width, g.height, 5)
	solved := g.Solved(board)
	for cell, slot := range board {
		if solved {
			slot.Mark %= blank
		}
		picture.Pieces = append(picture.Pieces, draw.Piece(g.width, cell, "@"+labels[slot.Mark], face(slot.Mark, puzzle.CellBox(g.width, cell))...))
	}
	left, top := 0, 0
	for line := range g.clues {
		piece := g.cluePiece(line, g.met(board, line) && !solved)
		left, top = min(left, piece.Box.X), min(top, piece.Box.Y)
		picture.Pieces = append(picture.Pieces, piece)
	}
	frame := picture.Frame
	picture.Frame = puzzle.Box{X: frame.X + left, Y: frame.Y + top, Width: frame.Width - left, Height: frame.Height - top}
	picture.Under = append([]puzzle.Shape{draw.Fill(puzzle.Tint, picture.Frame, 12)}, picture.Under...)
	return picture
}

func (g *grid) cluePiece(line int, met bool) puzzle.Piece {
	runs, role := g.clues[line], puzzle.Ink
	if len(runs) == 0 {
		runs = []int{0}
	}
	if met {
		role = puzzle.Faint
	}
	const gap = 10
	length := len(runs)*clueStep + gap
	piece := puzzle.Piece{ID: "k" + strconv.Itoa(line), Slot: -1, Cell: -1}
	piece.Box = puzzle.Box{X: -length, Y: line * puzzle.Unit, Width: length, Height: puzzle.Unit}
	piece.Label = puzzle.Say("puzzle.nonogram.label.row", "line", line+1, "clue", joined(runs, ", "))
	if line >= g.height {
		piece.Box = puzzle.Box{X: (line - g.height) * puzzle.Unit, Y: -length, Width: puzzle.Unit, Height: length}
		piece.Label = puzzle.Say("puzzle.nonogram.label.column", "line", line-g.height+1, "clue", joined(runs, ", "))
	}
	for i, run := range runs {
		box, size := piece.Box, 58
		if line >= g.height {
			box.Y, box.Height = box.Y+i*clueStep, clueStep
		} else if box.X, box.Width = box.X+i*clueStep, clueStep; run > 9 {
			size = 50
		}
		piece.Shapes = append(piece.Shapes, draw.Text(role, box, size, strconv.Itoa(run)))
	}
	return piece
}
