package shikaku

import (
	"strconv"

	"parlor/engine/puzzle/internal/draw"
	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/paper"
)

func (*field) Controls() paper.Controls {
	return paper.Controls{Gesture: paper.Rectangle, Keys: []paper.Key{draw.Eraser()}}
}

// Draw fills a rectangle that suits its clue, and only outlines any other.
func (f *field) Draw(board paper.Board) paper.Picture {
	picture := draw.Grid(f.width, f.height, 0)
	inside := make([]plot, len(f.clues))
	for _, p := range f.drawn(board) {
		box := paper.Box{X: p.left * paper.Unit, Y: p.top * paper.Unit, Width: (p.right - p.left) * paper.Unit, Height: (p.bottom - p.top) * paper.Unit}.Inset(9)
		if f.fair(p) {
			picture.Under = append(picture.Under, draw.Hued(draw.Fill(paper.Marker, box, 14), p.left+3*p.top))
		}
		picture.Under = append(picture.Under, draw.Outline(paper.Pen, box, 14, draw.Thick))
		for cell := range f.cells(p) {
			inside[cell] = p
		}
	}
	for cell, clue := range f.clues {
		piece, holds := draw.Piece(f.width, cell, draw.Empty), draw.Empty
		if clue > 0 {
			holds = strconv.Itoa(clue)
			piece = draw.Piece(f.width, cell, clue, draw.Number(paper.Ink, piece.Box, clue))
		}
		if p := inside[cell]; p.area() > 0 {
			piece.Label = frame.Say("puzzle.shikaku.label.inside",
				"row", cell/f.width+1, "column", cell%f.width+1, "holds", holds, "width", p.right-p.left, "height", p.bottom-p.top)
		}
		picture.Pieces = append(picture.Pieces, piece)
	}
	return picture
}
