package spell

import (
	"math"
	"strconv"

	"parlor/engine/puzzle"
	"parlor/engine/puzzle/internal/draw"
)

// The bank is a wheel under the crossword, with tiles large enough for a thumb.
const (
	tileRadius  = 66
	wheelRadius = 215
	plateRadius = wheelRadius + tileRadius + 14
)

func (*crossword) Controls() puzzle.Controls { return puzzle.Controls{Gesture: puzzle.Path} }

func (c *crossword) Draw(board puzzle.Board) puzzle.Picture {
	width := max(c.width*puzzle.Unit, 2*plateRadius)
	hub := puzzle.Box{X: c.width * puzzle.Unit / 2, Y: c.height*puzzle.Unit + 30 + plateRadius}
	picture := puzzle.Picture{
		Frame:  puzzle.Box{X: hub.X - width/2, Width: width, Height: hub.Y + plateRadius}.Inset(-20),
		Pieces: c.cellPieces(board),
	}
	picture.Under = []puzzle.Shape{draw.Fill(puzzle.Paper, picture.Frame, 24), draw.Disc(puzzle.Tint, hub, plateRadius, 0)}
	for tile, letter := range c.bank {
		sin, cos := math.Sincos(2 * math.Pi * float64(tile) / float64(len(c.bank)))
		box := puzzle.Box{X: hub.X + int(math.Round(wheelRadius*sin)), Y: hub.Y - int(math.Round(wheelRadius*cos))}.Inset(-tileRadius)
		picture.Pieces = append(picture.Pieces, puzzle.Piece{
			ID: "t" + strconv.Itoa(tile), Slot: -1, Cell: tile, Box: box, Label: puzzle.Say("puzzle.spell.label.tile", "letter", string(letter)),
			Shapes: []puzzle.Shape{draw.Disc(puzzle.Paper, box, tileRadius, 0), draw.Disc(puzzle.Ink, box, tileRadius, 4), draw.Text(puzzle.Ink, box, 80, string(letter))},
		})
	}
	for _, bonus := range c.found(board[len(c.words):]) {
		picture.Words = append(picture.Words, puzzle.Word{Text: bonus})
	}
	done, of := c.Progress(board)
	picture.Caption = puzzle.Say("puzzle.spell.label.tally", "done", done, "of", of, "bonuses", len(picture.Words))
	return picture
}

func (c *crossword) cellPieces(board puzzle.Board) (pieces []puzzle.Piece) {
	used := make([]bool, c.width*c.height)
	for _, w := range c.words {
		for _, cell := range c.cells(w) {
			used[cell] = true
		}
	}
	for cell, letter := range c.uncovered(board) {
		box := puzzle.CellBox(c.width, cell).Inset(4)
		piece := draw.Piece(c.width, cell, draw.Empty, draw.Fill(puzzle.Tint, box, 12), draw.Outline(puzzle.Faint, box, 12, 3))
		if letter != 0 {
			piece = draw.Piece(c.width, cell, string(letter), draw.Fill(puzzle.Pen, box, 12), draw.Text(puzzle.Inverse, box, 62, string(letter)))
		}
		if piece.Slot, piece.Cell = -1, -1; used[cell] {
			pieces = append(pieces, piece)
		}
	}
	return pieces
}
