package netwalk

import (
	"parlor/engine/puzzle/internal/draw"
	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/internal/logic"
	"parlor/engine/puzzle/paper"
)

// ways has each side's direction in a picture.
var ways = [sides]paper.Point{right: {X: 1}, up: {Y: -1}, left: {X: -1}, down: {Y: 1}}

func (w wires) arrows() (text string) {
	for side, arrow := range [sides]string{right: "→", up: "↑", left: "←", down: "↓"} {
		if w.has(side) {
			text += arrow
		}
	}
	return text
}

func (*network) Controls() paper.Controls { return paper.Controls{Gesture: paper.Rotate} }

func (n *network) Draw(board paper.Board) paper.Picture {
	picture := draw.Grid(n.width, n.height, 0)
	tiles, solved := n.turnedBy(board), n.Solved(board)
	live, _ := n.reach(tiles, n.server())
	for cell, tile := range tiles {
		piece, locked := draw.Piece(n.width, cell, draw.Empty), board[cell].Mark >= paper.Pinned
		if locked && !solved {
			picture.Under = append(picture.Under, draw.Fill(paper.Tint, piece.Box.Inset(3), 6))
		}
		if tile != 0 {
			piece.Shapes = n.tileShapes(cell, tile, live[cell])
			piece.Label = frame.Say("puzzle.netwalk.label.tile", "row", cell/n.width+1, "column", cell%n.width+1, "wires", tile.arrows(),
				"power", "@puzzle.netwalk.label."+pick(live[cell], "live", "dead"), "lock", "@puzzle.netwalk.label."+pick(locked, "locked", "free"))
		}
		if !locked && board[cell].Struck != 0 {
			picture.Over = append(picture.Over, n.findings(cell, board[cell].Struck)...)
		}
		picture.Over = append(picture.Over, n.walls(cell)...)
		picture.Pieces = append(picture.Pieces, piece)
	}
	if n.wraps {
		picture.Caption = frame.Say("puzzle.netwalk.label.wraps")
	}
	return picture
}

func pick[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

// tileShapes draws a live wire thick with a bright core, and a dead one thin.
func (n *network) tileShapes(cell int, tile wires, live bool) (shapes []paper.Shape) {
	box := paper.CellBox(n.width, cell)
	centre := box.Centre()
	lay := func(role paper.Role, width int) {
		for side, way := range ways {
			if tile.has(side) {
				shapes = append(shapes, draw.Line(role, width, centre.X, centre.Y, centre.X+way.X*46, centre.Y+way.Y*46))
			}
		}
	}
	if lay(paper.Ink, pick(live, 19, 9)); live {
		lay(paper.Glow, 9)
	}
	switch {
	case cell == n.server():
		return append(shapes, draw.Fill(paper.Ink, box.Inset(20), 10), draw.Outline(paper.Glow, box.Inset(34), 4, 8))
	case tile.count() == 1:
		return append(shapes, draw.Disc(pick(live, paper.Glow, paper.Paper), box, 22, 0), draw.Disc(paper.Ink, box, 22, draw.Thick))
	}
	return shapes
}

// findings marks what hints have shown of a tile: a ring where a wire must leave, a cross where none can.
func (n *network) findings(cell int, struck logic.Set) (shapes []paper.Shape) {
	var turns logic.Set
	for mark := range paper.Mark(sides) {
		turns |= logic.Only(n.locked(cell, mark)) &^ struck
	}
	must, may := n.tiles[cell].known(turns)
	for side, way := range ways {
		box := paper.CellBox(n.width, cell)
		box.X, box.Y = box.X+way.X*38, box.Y+way.Y*38
		if must.has(side) {
			shapes = append(shapes, draw.Disc(paper.Pen, box, 9, 5))
		} else if !may.has(side) {
			shapes = append(shapes, draw.Cross(paper.Pen, box, 7)...)
		}
	}
	return shapes
}

func (n *network) walls(cell int) (shapes []paper.Shape) {
	box := paper.CellBox(n.width, cell)
	farX, farY := box.X+box.Width, box.Y+box.Height
	if n.walled(cell, right) {
		shapes = append(shapes, draw.Line(paper.First, 10, farX, box.Y, farX, farY))
	}
	if n.walled(cell, down) {
		shapes = append(shapes, draw.Line(paper.First, 10, box.X, farY, farX, farY))
	}
	return shapes
}
