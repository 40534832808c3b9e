package crossfile

import (
	"cmp"
	"slices"
	"strings"

	"parlor/engine/duel/internal/grid"
)

func (f *File) readIpuz(content []byte) error {
	z, err := parseIpuz(content)
	if err != nil {
		return err
	}
	f.Title = plain(string(z.Title), longestTitle)
	f.Width, f.Height = z.Dimensions.Width.number(), z.Dimensions.Height.number()
	if len(z.Puzzle) > 0 {
		f.Width, f.Height = cmp.Or(f.Width, len(z.Puzzle[0])), cmp.Or(f.Height, len(z.Puzzle))
	}
	for _, clues := range z.Clues {
		f.Clues += len(clues)
	}
	if err := f.checkSize(); err != nil {
		return err
	}
	switch {
	case len(z.Puzzle) == 0:
		return errNoGrid
	case !f.fits(z.Puzzle):
		return errRagged.With("width", f.Width, "height", f.Height, "part", "puzzle")
	case len(z.Solution) == 0:
		return errNoSolution
	case !f.fits(z.Solution):
		return errRagged.With("width", f.Width, "height", f.Height, "part", "solution")
	}
	f.Puzzle = z.puzzle(f.Width)
	return z.placeClues(f.Puzzle)
}

func (f *File) fits(rows [][]*square) bool {
	return len(rows) == f.Height && !slices.ContainsFunc(rows, func(row []*square) bool { return len(row) != f.Width })
}

func (z *ipuz) puzzle(width int) *grid.Puzzle {
	block, empty := scalar("#"), scalar("0")
	block, empty = *cmp.Or(z.Block, &block), *cmp.Or(z.Empty, &empty)
	squares, solution := slices.Concat(z.Puzzle...), slices.Concat(z.Solution...)
	p := &grid.Puzzle{
		Width: width, Labels: map[int]string{}, Solution: make([]string, len(squares)),
		Author: plain(string(z.Author), longestTitle), Notes: plain(string(z.Intro+" "+z.Notes), longestText),
	}
	shape := make([]byte, len(squares))
	for cell, square := range squares {
		if solution[cell] != nil {
			p.Solution[cell] = strings.Join(solution[cell].Value, grid.Either)
		}
		switch {
		case square == nil:
			shape[cell] = grid.Void
			continue
		case square.Cell == block && block != "", p.Solution[cell] == string(block) && block != "":
			shape[cell] = grid.Block
		default:
			shape[cell] = grid.Light
			if square.Cell != empty && square.Cell != "" && square.Cell != "0" {
				p.Labels[cell] = plain(string(square.Cell), longestLabel)
			}
		}
		if square.Style.name != "" {
			square.Style = z.Styles[string(square.Style.name)]
		}
		square.Style.apply(p, cell)
	}
	p.Shape = string(shape)
	if !slices.ContainsFunc(p.Solution, func(letters string) bool {
		return letters != "" && letters != string(empty) && letters != string(block)
	}) {
		clear(p.Solution)
	}
	return p
}

func (s style) apply(p *grid.Puzzle, cell int) {
	if strings.EqualFold(string(s.ShapeBg), "circle") {
		p.Circles = append(p.Circles, cell)
	}
	if s.Highlight == "true" || strings.Trim(string(s.Color), "#fF") != "" {
		p.Shaded = append(p.Shaded, cell)
	}
	barred := func(side string) bool { return strings.Contains(strings.ToUpper(string(s.Barred)), side) }
	if barred("R") {
		p.BarsRight = append(p.BarsRight, cell)
	}
	if barred("L") && cell%p.Width > 0 {
		p.BarsRight = append(p.BarsRight, cell-1)
	}
	if barred("B") {
		p.BarsBelow = append(p.BarsBelow, cell)
	}
	if barred("T") && cell >= p.Width {
		p.BarsBelow = append(p.BarsBelow, cell-p.Width)
	}
}
