// Package draw holds the shapes that the kinds' pictures share.
package draw

import (
	"slices"
	"strconv"

	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/paper"
)

// The widths of lines, and the room around a grid.
const (
	Thin   = 2
	Thick  = 6
	Margin = 6
)

// Cell is the box of cell 0, in which keys' faces are drawn.
func Cell() paper.Box { return paper.CellBox(1, 0) }

// Fill returns a filled rectangle.
func Fill(role paper.Role, box paper.Box, radius int) paper.Shape {
	return paper.Shape{Form: paper.Rect, Role: role, Box: box, Radius: radius}
}

// Hued gives a marker's shape the hue of a number, such as its place in a list.
func Hued(shape paper.Shape, n int) paper.Shape {
	shape.Hue = n % paper.Hues
	return shape
}

// Outline returns a rectangle's border.
func Outline(role paper.Role, box paper.Box, radius, stroke int) paper.Shape {
	return paper.Shape{Form: paper.Rect, Role: role, Box: box, Radius: radius, Stroke: stroke}
}

// Disc returns a circle in the middle of a box, filled unless it has a stroke.
func Disc(role paper.Role, box paper.Box, radius, stroke int) paper.Shape {
	centre := box.Centre()
	square := paper.Box{X: centre.X - radius, Y: centre.Y - radius, Width: 2 * radius, Height: 2 * radius}
	return paper.Shape{Form: paper.Circle, Role: role, Box: square, Stroke: stroke}
}

// Line returns a straight stroke.
func Line(role paper.Role, stroke, x1, y1, x2, y2 int) paper.Shape {
	return paper.Shape{Form: paper.Polyline, Role: role, Stroke: stroke, Points: []paper.Point{{X: x1, Y: y1}, {X: x2, Y: y2}}}
}

// Cross returns an × in the middle of a box.
func Cross(role paper.Role, box paper.Box, reach int) []paper.Shape {
	c := box.Centre()
	return []paper.Shape{
		Line(role, 5, c.X-reach, c.Y-reach, c.X+reach, c.Y+reach),
		Line(role, 5, c.X-reach, c.Y+reach, c.X+reach, c.Y-reach),
	}
}

// Text returns lettering in the middle of a box.
func Text(role paper.Role, box paper.Box, size int, text string) paper.Shape {
	return paper.Shape{Form: paper.Text, Role: role, Box: box, Size: size, Text: text}
}

// Number returns a number that fills a cell.
func Number(role paper.Role, box paper.Box, n int) paper.Shape {
	text := strconv.Itoa(n)
	return Text(role, box, 74-10*len(text), text)
}

// Notes returns a slot's pencilled digits in three rows, and those that hints struck out.
func Notes(box paper.Box, slot paper.Slot) []paper.Shape {
	var shapes []paper.Shape
	for n := 1; n <= 9; n++ {
		if (slot.Notes|slot.Struck)>>n&1 == 0 {
			continue
		}
		at := paper.Box{X: box.X + 5 + (n-1)%3*30, Y: box.Y + 5 + (n-1)/3*30, Width: 30, Height: 30}
		shapes = append(shapes, Text(paper.Faint, at, 28, strconv.Itoa(n)))
		if slot.Notes>>n&1 == 0 {
			shapes = append(shapes, Line(paper.Fault, Thin, at.X+4, at.Y+26, at.X+26, at.Y+4))
		}
	}
	return shapes
}

// Blank returns the paper of a grid, with no lines.
func Blank(width, height int) paper.Picture {
	grid := paper.Box{Width: width * paper.Unit, Height: height * paper.Unit}
	return paper.Picture{Frame: grid.Inset(-Margin), Under: []paper.Shape{Fill(paper.Paper, grid, 0)}}
}

// Grid returns a ruled grid with a border. If block is not 0, a thick line follows every so many cells.
func Grid(width, height, block int) paper.Picture {
	picture := Blank(width, height)
	grid := picture.Under[0].Box
	var thick []paper.Shape
	rule := func(n, x1, y1, x2, y2 int) {
		if block > 0 && n%block == 0 {
			thick = append(thick, Line(paper.Ink, Thick-1, x1, y1, x2, y2))
		} else {
			picture.Over = append(picture.Over, Line(paper.Rule, Thin, x1, y1, x2, y2))
		}
	}
	for x := 1; x < width; x++ {
		rule(x, x*paper.Unit, 0, x*paper.Unit, grid.Height)
	}
	for y := 1; y < height; y++ {
		rule(y, 0, y*paper.Unit, grid.Width, y*paper.Unit)
	}
	picture.Over = append(slices.Concat(picture.Over, thick), Outline(paper.Ink, grid, 4, Thick))
	return picture
}

// Borders returns a thick line between each two neighbouring cells that are parted.
func Borders(width, height int, parted func(a, b int) bool) []paper.Shape {
	var lines []paper.Shape
	for cell := range width * height {
		box := paper.CellBox(width, cell)
		if cell%width > 0 && parted(cell-1, cell) {
			lines = append(lines, Line(paper.Ink, Thick, box.X, box.Y, box.X, box.Y+box.Height))
		}
		if cell >= width && parted(cell-width, cell) {
			lines = append(lines, Line(paper.Ink, Thick, box.X, box.Y, box.X+box.Width, box.Y))
		}
	}
	return lines
}

// Piece returns the piece of a cell that is its own slot. What it holds is a
// text for screen readers, or "@key" for a message.
func Piece(width, cell int, holds any, shapes ...paper.Shape) paper.Piece {
	return paper.Piece{
		ID: "c" + strconv.Itoa(cell), Slot: cell, Cell: cell, Box: paper.CellBox(width, cell), Shapes: shapes,
		Label: frame.Say("puzzle.label.cell", "row", cell/width+1, "column", cell%width+1, "holds", holds),
	}
}

// Empty is what an unmarked cell holds.
const Empty = "@puzzle.label.empty"

// Eraser returns the key of mark 0.
func Eraser() paper.Key { return paper.Key{Press: "0", Label: frame.Say("puzzle.label.erase")} }

// NumberPad returns the controls for the numbers from 1 to most, with notes.
func NumberPad(most int) paper.Controls {
	keys := []paper.Key{Eraser()}
	for n := 1; n <= most; n++ {
		keys = append(keys, paper.Key{
			Mark: paper.Mark(n), Press: strconv.Itoa(n), Label: frame.Say("puzzle.label.number", "n", n),
			Face: []paper.Shape{Number(paper.Pen, Cell(), n)},
		})
	}
	return paper.Controls{Gesture: paper.Pad, Keys: keys, Notes: true}
}

// NumberPiece returns a cell with its given, its entry or its notes.
func NumberPiece(width, cell int, slot paper.Slot, given bool) paper.Piece {
	box, n := paper.CellBox(width, cell), int(slot.Mark)
	switch {
	case given:
		return Piece(width, cell, n, Fill(paper.Tint, box, 0), Number(paper.Ink, box, n))
	case n != 0:
		return Piece(width, cell, n, Number(paper.Pen, box, n))
	}
	return Piece(width, cell, Empty, Notes(box, slot)...)
}
