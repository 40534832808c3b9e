package bluff

import (
	_ "embed" // For the word lists.
	"sync"
)

// Entry is a word with its true definition, without capitals or punctuation.
type Entry struct {
	Word  string `json:"word"`
	Truth string `json:"truth"`
}

var (
	//go:embed words/en.txt
	englishFile string
	//go:embed words/ru.txt
	russianFile string

	english, russian = embedded(englishFile), embedded(russianFile)
)

func embedded(file string) func() []Entry {
	return sync.OnceValue(func() []Entry {
		entries, _ := readEntries(file) // A test reads both files.
		return entries
	})
}

func bank(language string) []Entry {
	if language == "ru" {
		return russian()
	}
	return english()
}
