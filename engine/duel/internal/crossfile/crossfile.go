// Package crossfile reads crosswords from .puz, .ipuz and .jpz files, which it
// tells apart by content. All text comes out plain, with no markup.
package crossfile

import (
	"bytes"
	"fmt"
	"slices"

	"parlor/engine/duel/internal/grid"
)

// Limits on a file.
const (
	LargestFile = 768 << 10
	// LongestNotation bounds what is kept of a file. Linked clues repeat their text, so it can outgrow the file.
	LongestNotation = 1 << 20
	mostClues       = grid.MostWords
	// mostValues and deepest bound an .ipuz's JSON. A styled 45×45 grid takes under half as many.
	mostValues = 100_000
	deepest    = 32
	// mostTags bounds a .jpz's XML. A 45×45 grid takes under half as many.
	mostTags = 30_000
	// longestRebus and longestLabel count characters.
	longestRebus = 16
	longestLabel = 12
)

// File is what a file holds. Of one that is refused, it has as much as could be read.
type File struct {
	Title         string
	Width, Height int
	// Clues counts those stored; one may cover several words.
	Clues  int
	Puzzle *grid.Puzzle
}

// Read returns a playable crossword, or a refusal that says why there is none.
func Read(content []byte) (file File, err error) {
	if len(content) > LargestFile {
		return file, errLarge.With("max", LargestFile>>10)
	}
	if bytes.HasPrefix(content, []byte(zipMagic)) {
		if content, err = unzip(content); err != nil {
			return file, err
		}
	}
	switch at := bytes.Index(content, []byte(puzMagic)); {
	case at >= 0:
		err = file.readPuz(content[max(0, at-puzMagicOffset):])
	case isJpz(content):
		err = file.readJpz(content)
	default:
		err = file.readIpuz(content)
	}
	if err == nil {
		err = file.finish()
	}
	if err != nil {
		file.Puzzle = nil
	}
	return file, err
}

func (f *File) checkSize() error {
	switch {
	case f.Width < 1 || f.Height < 1:
		return errNoGrid
	case f.Width > grid.LongestSide || f.Height > grid.LongestSide:
		return errGridSize.With("width", f.Width, "height", f.Height, "max", grid.LongestSide)
	case f.Clues > mostClues:
		return errManyClues.With("max", mostClues)
	}
	return nil
}

func (f *File) finish() error {
	p := f.Puzzle
	gap, answered := -1, false
	for cell := range p.Solution {
		if !p.IsLight(cell) {
			p.Solution[cell] = ""
			continue
		}
		letters := grid.Tidy(p.Solution[cell])
		if p.Solution[cell] = letters; gap < 0 && (letters == "" || len([]rune(letters)) > longestRebus) {
			gap = cell
		}
		// Files without answers, such as a contest's, fill their grid with one of these.
		answered = answered || !slices.Contains([]string{"", "-", "?", "X"}, letters)
	}
	switch {
	case !slices.ContainsFunc(p.Words, func(word grid.Word) bool { return word.Clue != "" }):
		return errNoClues
	case !answered && slices.Contains(p.Solution, "X"):
		return errAllX
	case !answered:
		return errNoSolution
	case gap >= 0:
		return errCell.With("row", gap/p.Width+1, "column", gap%p.Width+1)
	}
	p.Title = f.Title
	p.Finish()
	if err := p.Validate(); err != nil {
		return fmt.Errorf("reading a crossword: %w", err)
	}
	if tooWordy(p) {
		return errWordy.With("max", LongestNotation>>10)
	}
	return nil
}

// tooWordy adds the clues up first, which spares it writing a huge puzzle out.
func tooWordy(p *grid.Puzzle) bool {
	length := 0
	for _, word := range p.Words {
		length += len(word.Clue)
	}
	return length > LongestNotation || len(p.String()) > LongestNotation
}
