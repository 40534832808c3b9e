// Package crossfile reads crosswords from .puz and .ipuz files, which it tells
// apart by content. All text comes out plain, with no markup.
package crossfile

import (
	"bytes"
	"fmt"

	"parlor/engine"
	"parlor/engine/duel/internal/grid"
)

// Limits on a file.
const (
	LargestFile = 768 << 10
	mostClues   = 2000
	// longestRebus and longestLabel count characters.
	longestRebus = 16
	longestLabel = 12
)

var (
	errUnknown    = engine.NewError(engine.Malformed, "duel-file-unknown", "This is neither a .puz nor an .ipuz crossword.")
	errLarge      = engine.NewError(engine.TooLarge, "duel-file-large", "A crossword file can have at most {max} kB.")
	errCutShort   = engine.NewError(engine.Malformed, "duel-file-cut-short", "The crossword file is cut short. Download it again.")
	errChecksum   = engine.NewError(engine.Malformed, "duel-file-checksum", "The crossword file is damaged: its checksum does not match. Download it again.")
	errJSON       = engine.NewError(engine.Malformed, "duel-file-json", "The .ipuz file is damaged: {cause}.")
	errKind       = engine.NewError(engine.Malformed, "duel-file-kind", "This puzzle is no crossword, but {kind}.")
	errNoGrid     = engine.NewError(engine.Malformed, "duel-file-no-grid", "The crossword file has no grid.")
	errGridSize   = engine.NewError(engine.Malformed, "duel-file-grid-size", "The grid is {width}×{height}. A side can have at most {max} cells.")
	errRagged     = engine.NewError(engine.Malformed, "duel-file-ragged", "The file says that its grid is {width}×{height}, but its “{part}” is not.")
	errLocked     = engine.NewError(engine.Malformed, "duel-file-locked", "This crossword's answers are locked, so nobody could be told right from wrong. Unlock it first.")
	errNoSolution = engine.NewError(engine.Malformed, "duel-file-no-solution", "This crossword comes with no solution, so nobody could be told right from wrong.")
	errCell       = engine.NewError(engine.Malformed, "duel-file-cell", "The solution has no usable answer in row {row}, column {column}.")
	errNoClues    = engine.NewError(engine.Malformed, "duel-file-no-clues", "The crossword file has no clues.")
	errManyClues  = engine.NewError(engine.TooLarge, "duel-file-many-clues", "A crossword can have at most {max} clues.")
	errClueCount  = engine.NewError(engine.Malformed, "duel-file-clue-count", "The clues do not match the grid. Words in the grid: {words}; clues in the file: {clues}.")
	errDirection  = engine.NewError(engine.Malformed, "duel-file-direction", "This puzzle has “{direction}” clues. Only Across and Down can be played.")
	errLooseClues = engine.NewError(engine.Malformed, "duel-file-loose-clues", "This puzzle does not say where in the grid its clues belong, so it cannot be played word by word.")
	errLostClue   = engine.NewError(engine.Malformed, "duel-file-lost-clue", "The clue “{clue}” has no place in the grid.")
)

// File is what a file holds. Of one that is refused, it has as much as could be read.
type File struct {
	Title         string
	Width, Height int
	// Clues counts those stored; one may cover several words.
	Clues  int
	Puzzle *grid.Puzzle
}

// Read returns a playable crossword, or an [*engine.Error] that says why there is none.
func Read(content []byte) (file File, err error) {
	if len(content) > LargestFile {
		return file, errLarge.With("max", LargestFile>>10)
	}
	if at := bytes.Index(content, []byte(puzMagic)); at >= 0 {
		err = file.readPuz(content[max(0, at-puzMagicOffset):])
	} else {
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
		// Files without answers fill their grid with one of these.
		answered = answered || letters != "" && letters != "-" && letters != "?"
	}
	switch {
	case len(p.Words) == 0:
		return errNoClues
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
	return nil
}
