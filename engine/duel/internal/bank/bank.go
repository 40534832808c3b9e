// Package bank holds the words and clues that generated grids are made of. The
// clues are model-written. A line is "word difficulty clue" in the folder clues,
// and "word clue" in the folder witty.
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

// Hardest is the highest difficulty.
const Hardest = 3

//go:embed clues/*.txt witty/*.txt
var files embed.FS

// Entry is a word, in capitals, with its clue.
type Entry struct {
	Word, Clue string
	// Difficulty runs from 1, which a child would know, to 3.
	Difficulty int
}

// Entries reads the bank when it is first needed. The caller must not change it.
var Entries = sync.OnceValue(func() (entries []Entry) {
	for _, line := range linesIn("clues") {
		if fields := strings.SplitN(line, " ", 3); len(fields) == 3 {
			entries = append(entries, Entry{Word: strings.ToUpper(fields[0]), Difficulty: int(fields[1][0] - '0'), Clue: fields[2]})
		}
	}
	return entries
})

// Witty holds a second clue, with wordplay, for the words that grids use most. The caller must not change it.
var Witty = sync.OnceValue(func() map[string]string {
	clues := map[string]string{}
	for _, line := range linesIn("witty") {
		word, clue, _ := strings.Cut(line, " ")
		clues[strings.ToUpper(word)] = clue
	}
	return clues
})

func linesIn(folder string) (lines []string) {
	// The files are part of the program, and a test reads them all.
	names, _ := fs.Glob(files, folder+"/*.txt")
	for _, name := range names {
		content, _ := files.ReadFile(name)
		for line := range strings.Lines(string(content)) {
			lines = append(lines, strings.TrimSpace(line))
		}
	}
	return lines
}
