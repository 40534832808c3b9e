// Package bank holds the words and clues that generated grids are made of. The
// clues are model-written. A file has one "word difficulty clue" a line.
package bank

import (
	"embed"
	"io/fs"
	"strings"
	"sync"
)

// The lengths of the bank's words.
const (
	Shortest = 3
	Longest  = 11
)

//go:embed clues/*.txt
var files embed.FS

// Entry is a word, in capitals, with its clue.
type Entry struct {
	Word, Clue string
	// Difficulty runs from 1, which a child would know, to 3.
	Difficulty int
}

// Entries reads the bank when it is first needed. The caller must not change it.
var Entries = sync.OnceValue(func() (entries []Entry) {
	// The files are part of the program, and a test reads them all.
	names, _ := fs.Glob(files, "clues/*.txt")
	for _, name := range names {
		content, _ := files.ReadFile(name)
		for line := range strings.Lines(string(content)) {
			if fields := strings.SplitN(strings.TrimSpace(line), " ", 3); len(fields) == 3 {
				entries = append(entries, Entry{Word: strings.ToUpper(fields[0]), Difficulty: int(fields[1][0] - '0'), Clue: fields[2]})
			}
		}
	}
	return entries
})
