// Package draw holds the shapes that the kinds' pictures share.
package draw

import (
	"slices"
	"strconv"

	"parlor/engine/puzzle"
)

// The widths of lines, and the room around a grid.
const (
	Thin   = 2
	Thick  = 6
	Margin = 6
)

// Cell is the box of cell 0, in which keys' faces are drawn.
func Cell() puzzle.Box { return puzzle.CellBox(1, 0) }

// Fill returns a filled rectangle.
func Fill(role puzzle.Role, box puzzle.Box, radius int) puzzle.Shape {
	return puzzle.Shape{Form: puzzle.Rect, Role: role, Box: box, Radius: radius}
}

// Outline returns a rectangle's border.
func Outline(role puzzle.Role, box puzzle.Box, radius, stroke int) puzzle.Shape {
	return puzzle.Shape{Form: puzzle.Rect, Role: role, Box: box, Radius: radius, Stroke: stroke}
}

// Disc returns a circle in the middle of a box, filled unless it has a stroke.
func Disc(role puzzle.Role, box puzzle.Box, radius, stroke int) puzzle.Shape {
	centre := box.Centre()
	square := puzzle.Box{X: centre.X - radius, Y: centre.Y - radius, Width: 2 * radius, Height: 2 * radius}
	return puzzle.Shape{Form: puzzle.Circle, Role: role, Box: square, Stroke: stroke}
}

// Line returns a straight stroke.
func Line(role puzzle.Role, stroke, x1, y1, x2, y2 int) puzzle.Shape {
	return puzzle.Shape{Form: puzzle.Polyline, Role: role, Stroke: stroke, Points: []puzzle.Point{{X: x1, Y: y1}, {X: x2, Y: y2}}}
}

// Cross returns an × in the middle of a box.
func Cross(role puzzle.Role, box puzzle.Box, reach int) []puzzle.Shape {
	c := box.Centre()
	return []puzzle.Shape{
		Line(role, 5, c.X-reach, c.Y-reach, c.X+reach, c.Y+reach),
		Line(role, 5, c.X-reach, c.Y+reach, c.X+reach, c.Y-reach),
	}
}

// Text returns lettering in the middle of a box.
func Text(role puzzle.Role, box puzzle.Box, size int, text string) puzzle.Shape {
	return puzzle.Shape{Form: puzzle.Text, Role: role, Box: box, Size: size, Text: text}
}

// Number returns a number that fills a cell.
func Number(role puzzle.Role, box puzzle.Box, n int) puzzle.Shape {
	text := strconv.Itoa(n)
	return Text(role, box, 74-10*len(text), text)
}

// Notes returns a slot's pencilled digits in three rows, and those that hints struck out.
func Notes(box puzzle.Box, slot puzzle.Slot) []puzzle.Shape {
	var shapes []puzzle.Shape
	for n := 1; n <= 9; n++ {
		if (slot.Notes|slot.Struck)>>n&1 == 0 {
			continue
		}
		at := puzzle.Box{X: box.X + 5 + (n-1)%3*30, Y: box.Y + 5 + (n-1)/3*30, Width: 30, Height: 30}
		shapes = append(shapes, Text(puzzle.Faint, at, 28, strconv.Itoa(n)))
		if slot.Notes>>n&1 == 0 {
			shapes = append(shapes, Line(puzzle.Fault, Thin, at.X+4, at.Y+26, at.X+26, at.Y+4))
		}
	}
	return shapes
}

// Blank returns the paper of a grid, with no lines.
func Blank(width, height int) puzzle.Picture {
	grid := puzzle.Box{Width: width * puzzle.Unit, Height: height * puzzle.Unit}
	return puzzle.Picture{Frame: grid.Inset(-Margin), Under: []puzzle.Shape{Fill(puzzle.Paper, grid, 0)}}
}

// Grid returns a ruled grid with a border. If block is not 0, a thick line follows every so many cells.
func Grid(width, height, block int) puzzle.Picture {
	picture := Blank(width, height)
	grid := picture.Under[0].Box
	var thick []puzzle.Shape
	rule := func(n, x1, y1, x2, y2 int) {
		if block > 0 && n%block == 0 {
			thick = append(thick, Line(puzzle.Ink, Thick-1, x1, y1, x2, y2))
		} else {
			picture.Over = append(picture.Over, Line(puzzle.Rule, Thin, x1, y1, x2, y2))
		}
	}
	for x := 1; x < width; x++ {
		rule(x, x*puzzle.Unit, 0, x*puzzle.Unit, grid.Height)
	}
	for y := 1; y < height; y++ {
		rule(y, 0, y*puzzle.Unit, grid.Width, y*puzzle.Unit)
	}
	picture.Over = append(slices.Concat(picture.Over, thick), Outline(puzzle.Ink, grid, 4, Thick))
	return picture
}

// Borders returns a thick line between each two neighbouring cells that are parted.
func Borders(width, height int, parted func(a, b int) bool) []puzzle.Shape {
	var lines []puzzle.Shape
	for cell := range width * height {
		box := puzzle.CellBox(width, cell)
		if cell%width > 0 && parted(cell-1, cell) {
			lines = append(lines, Line(puzzle.Ink, Thick, box.X, box.Y, box.X, box.Y+box.Height))
		}
		if cell >= width && parted(cell-width, cell) {
			lines = append(lines, Line(puzzle.Ink, Thick, box.X, box.Y, box.X+box.Width, box.Y))
		}
	}
	return lines
}

// Piece returns the piece of a cell that is its own slot. What it holds is a
// text for screen readers, or "@key" for a message.
func Piece(width, cell int, holds any, shapes ...puzzle.Shape) puzzle.Piece {
	return puzzle.Piece{
		ID: "c" + strconv.Itoa(cell), Slot: cell, Cell: cell, Box: puzzle.CellBox(width, cell), Shapes: shapes,
		Label: puzzle.Say("puzzle.label.cell", "row", cell/width+1, "column", cell%width+1, "holds", holds),
	}
}

// Empty is what an unmarked cell holds.
const Empty = "@puzzle.label.empty"

// Eraser returns the key of mark 0.
func Eraser() puzzle.Key { return puzzle.Key{Press: "0", Label: puzzle.Say("puzzle.label.erase")} }

// NumberPad returns the controls for the numbers from 1 to most, with notes.
func NumberPad(most int) puzzle.Controls {
	keys := []puzzle.Key{Eraser()}
	for n := 1; n <= most; n++ {
		keys = append(keys, puzzle.Key{
			Mark: puzzle.Mark(n), Press: strconv.Itoa(n), Label: puzzle.Say("puzzle.label.number", "n", n),
			Face: []puzzle.Shape{Number(puzzle.Pen, Cell(), n)},
		})
	}
	return puzzle.Controls{Gesture: puzzle.Pad, Keys: keys, Notes: true}
}

// NumberPiece returns a cell with its given, its entry or its notes.
func NumberPiece(width, cell int, slot puzzle.Slot, given bool) puzzle.Piece {
	box, n := puzzle.CellBox(width, cell), int(slot.Mark)
	switch {
	case given:
		return Piece(width, cell, n, Fill(puzzle.Tint, box, 0), Number(puzzle.Ink, box, n))
	case n != 0:
		return Piece(width, cell, n, Number(puzzle.Pen, box, n))
	}
	return Piece(width, cell, Empty, Notes(box, slot)...)
}
