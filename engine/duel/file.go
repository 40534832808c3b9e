package duel

import (
	"encoding/base64"

	"parlor/engine/duel/internal/crossfile"
)

// LargestFile is the size of the largest crossword file that is read, in bytes.
const LargestFile = crossfile.LargestFile

// File describes a .puz or .ipuz file.
type File struct {
	Title  string `json:"title"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
	// Clues counts those that the file stores.
	Clues int `json:"clues"`
}

// ReadFile describes a crossword file. If it cannot be played, the error says
// why, and the description holds as much as could be read.
func ReadFile(content []byte) (File, error) {
	file, err := crossfile.Read(content)
	return File{Title: file.Title, Width: file.Width, Height: file.Height, Clues: file.Clues}, err
}

// uploadedBytes reads the crossword option: any file in base64, or an .ipuz as it is.
func uploadedBytes(option string) []byte {
	if content, err := base64.StdEncoding.DecodeString(option); err == nil {
		return content
	}
	return []byte(option)
}
