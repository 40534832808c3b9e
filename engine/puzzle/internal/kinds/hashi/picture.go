package hashi

import (
	"strconv"

	"parlor/engine/puzzle/internal/draw"
	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/paper"
)

const islandRadius = 42

var labels = [...]string{"puzzle.label.empty", "puzzle.hashi.label.single", "puzzle.hashi.label.double", "puzzle.hashi.label.none"}

func (*sea) Controls() paper.Controls {
	keys := []paper.Key{draw.Eraser()}
	for mark := single; mark <= none; mark++ {
		face := faces(paper.Box{X: 10, Width: 80, Height: paper.Unit}, false)[mark]
		keys = append(keys, paper.Key{Mark: mark, Press: " 12x"[mark : mark+1], Label: frame.Say(labels[mark]), Face: face})
	}
	return paper.Controls{Gesture: paper.Link, Keys: keys}
}

func (s *sea) Draw(board paper.Board) paper.Picture {
	picture := draw.Blank(s.width, s.height)
	picture.Under = []paper.Shape{draw.Fill(paper.Water, picture.Frame, 16)}
	solved := s.Solved(board)
	for number, link := range s.links {
		piece := s.linkPiece(number, board[number], solved)
		from, to := s.centre(link.from), s.centre(link.to)
		picture.Under = append(picture.Under, draw.Line(paper.Paper, 5, from.X, from.Y, to.X, to.Y))
		picture.Pieces = append(picture.Pieces, piece)
	}
	for _, island := range s.islands {
		box, built := paper.CellBox(s.width, island.cell), island.built(board)
		ground, lettering := paper.Paper, paper.Ink
		if built == island.needs {
			ground, lettering = paper.Second, paper.Inverse
		}
		picture.Pieces = append(picture.Pieces, paper.Piece{
			ID: "c" + strconv.Itoa(island.cell), Slot: -1, Cell: island.cell, Box: box,
			Shapes: []paper.Shape{
				draw.Disc(ground, box, islandRadius, 0), draw.Disc(paper.Ink, box, islandRadius, draw.Thick-1),
				draw.Text(lettering, box, 54, strconv.Itoa(island.needs)),
			},
			Label: frame.Say("puzzle.hashi.label.island",
				"row", island.cell/s.width+1, "column", island.cell%s.width+1, "built", built, "needs", island.needs),
		})
	}
	return picture
}

func (s *sea) centre(island int) paper.Point {
	return paper.CellBox(s.width, s.islands[island].cell).Centre()
}

func (s *sea) linkPiece(number int, slot paper.Slot, solved bool) paper.Piece {
	link, ends := s.links[number], s.ends(number)
	from, to := s.centre(link.from), s.centre(link.to)
	const reach, half = islandRadius - 2, 30
	box := paper.Box{X: from.X + reach, Y: from.Y - half, Width: to.X - from.X - 2*reach, Height: 2 * half}
	if link.upright {
		box = paper.Box{X: from.X - half, Y: from.Y + reach, Width: 2 * half, Height: to.Y - from.Y - 2*reach}
	}
	mark := slot.Mark
	if mark == 0 && slot.Struck.Has(single) && !slot.Struck.Has(none) {
		mark = none
	}
	if solved {
		mark %= none
	}
	all := faces(box, link.upright)
	return paper.Piece{
		ID: "l" + strconv.Itoa(number), Slot: number, Cell: -1, Box: box, Ends: ends, Faces: all, Shapes: all[mark],
		Label: frame.Say("puzzle.hashi.label.link", "row", ends[0]/s.width+1, "column", ends[0]%s.width+1,
			"toRow", ends[1]/s.width+1, "toColumn", ends[1]%s.width+1, "holds", "@"+labels[mark]),
	}
}

func faces(box paper.Box, upright bool) [][]paper.Shape {
	centre := box.Centre()
	bridge := func(offset int) paper.Shape {
		if upright {
			return draw.Line(paper.Ink, 9, centre.X+offset, box.Y, centre.X+offset, box.Y+box.Height)
		}
		return draw.Line(paper.Ink, 9, box.X, centre.Y+offset, box.X+box.Width, centre.Y+offset)
	}
	return [][]paper.Shape{nil, {bridge(0)}, {bridge(-12), bridge(12)}, draw.Cross(paper.Faint, box, 11)}
}
