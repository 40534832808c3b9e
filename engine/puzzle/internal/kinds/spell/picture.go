package spell

import (
	"math"
	"strconv"

	"parlor/engine/puzzle/internal/draw"
	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/paper"
)

// The bank is a wheel under the crossword, with tiles large enough for a thumb.
const tileRadius = 88

func (*crossword) Controls() paper.Controls { return paper.Controls{Gesture: paper.Path} }

func (c *crossword) Draw(board paper.Board) paper.Picture {
	wheelRadius := max(175, 33*len(c.bank))
	plateRadius := wheelRadius + tileRadius + 14
	width := max(c.width*paper.Unit, 2*plateRadius)
	hub := paper.Box{X: c.width * paper.Unit / 2, Y: c.height*paper.Unit + 30 + plateRadius}
	picture := paper.Picture{
		Frame:  paper.Box{X: hub.X - width/2, Width: width, Height: hub.Y + plateRadius}.Inset(-20),
		Pieces: c.cellPieces(board),
	}
	picture.Under = []paper.Shape{draw.Fill(paper.Paper, picture.Frame, 24), draw.Disc(paper.Water, hub, plateRadius, 0)}
	for tile, letter := range c.bank {
		sin, cos := math.Sincos(2 * math.Pi * float64(tile) / float64(len(c.bank)))
		box := paper.Box{X: hub.X + int(math.Round(float64(wheelRadius)*sin)), Y: hub.Y - int(math.Round(float64(wheelRadius)*cos))}.Inset(-tileRadius)
		picture.Pieces = append(picture.Pieces, paper.Piece{
			ID: "t" + strconv.Itoa(tile), Slot: -1, Cell: tile, Box: box, Label: frame.Say("puzzle.spell.label.tile", "letter", string(letter)),
			Shapes: []paper.Shape{draw.Disc(paper.Paper, box, tileRadius, 0), draw.Disc(paper.Rule, box, tileRadius, 6), draw.Text(paper.Ink, box, 104, string(letter))},
		})
	}
	for _, bonus := range c.found(board[len(c.words):]) {
		picture.Words = append(picture.Words, paper.Word{Text: bonus})
	}
	done, of := c.Progress(board)
	picture.Caption = frame.Say("puzzle.spell.label.tally", "done", done, "of", of, "bonuses", len(picture.Words))
	return picture
}

func (c *crossword) cellPieces(board paper.Board) (pieces []paper.Piece) {
	used := make([]bool, c.width*c.height)
	for _, w := range c.words {
		for _, cell := range c.cells(w) {
			used[cell] = true
		}
	}
	for cell, letter := range c.uncovered(board) {
		box := paper.CellBox(c.width, cell).Inset(4)
		piece := draw.Piece(c.width, cell, draw.Empty, draw.Fill(paper.Tint, box, 12), draw.Outline(paper.Rule, box, 12, 4))
		if letter != 0 {
			piece = draw.Piece(c.width, cell, string(letter), draw.Fill(paper.Pen, box, 12), draw.Text(paper.Inverse, box, 62, string(letter)))
		}
		if piece.Slot, piece.Cell = -1, -1; used[cell] {
			pieces = append(pieces, piece)
		}
	}
	return pieces
}
