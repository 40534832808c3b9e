package duel

import (
	"encoding/base64"
	"io"

	"parlor/engine/duel/internal/crossfile"
	"parlor/engine/duel/internal/grid"
)

// FileInfo describes a .puz, .ipuz or .jpz file.
type FileInfo struct {
	Title  string `json:"title"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
	// Clues counts those that the file stores; one may cover several words.
	Clues int `json:"clues"`
}

// Inspect reads a crossword file as the "crossword" option does. If it cannot be
// played, the error says why, and the description holds as much as could be read.
func Inspect(file io.Reader) (FileInfo, error) {
	content, err := io.ReadAll(io.LimitReader(file, crossfile.LargestFile+1))
	if err != nil {
		return FileInfo{}, err
	}
	read, err := crossfile.Read(content)
	return FileInfo{Title: read.Title, Width: read.Width, Height: read.Height, Clues: read.Clues}, err
}

// storeOption keeps the puzzle as it was read, and not its file, so that no
// later reader of files can lock a stored game.
func storeOption(option string) (string, error) {
	puzzle, err := readOption(option)
	if err != nil {
		return "", err
	}
	return gridLine(puzzle), nil
}

// readOption takes a grid line, any file in base64, or an .ipuz or a plain .jpz as it is.
func readOption(option string) (*grid.Puzzle, error) {
	if text, ok := cutGridLine(option); ok {
		puzzle, err := grid.Parse(text)
		switch {
		case err != nil:
			return nil, errGrid.With("cause", err)
		case puzzle.Solution == nil:
			return nil, errGrid.With("cause", "it has no solution")
		}
		return puzzle, nil
	}
	content, err := base64.StdEncoding.DecodeString(option)
	if err != nil {
		content = []byte(option)
	}
	file, err := crossfile.Read(content)
	return file.Puzzle, err
}
