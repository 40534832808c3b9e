// Package words holds the English and Russian word lists that games share.
// The lists are searched where they lie in the binary, so they cost nothing
// at start and no heap.
package words

import (
	_ "embed"
	"iter"
	"strconv"
	"strings"
)

// Level says how common a word is: the lower, the commoner.
type Level int

// The levels. English has every step of SCOWL up to 60; Russian has only
// Familiar and Rare.
const (
	Commonest Level = 10
	Everyday  Level = 20
	Familiar  Level = 35
	Uncommon  Level = 50
	Rare      Level = 100
)

// The files whose names end in "extra" are model-written; see [Credits] for the others.
var (
	//go:embed lists/en-words.txt
	englishWords string
	//go:embed lists/en-levels.tsv
	englishLevels string
	//go:embed lists/en-avoid.txt
	englishAvoid string
	//go:embed lists/en-avoid-extra.txt
	englishAvoidExtra string
	//go:embed lists/ru-nouns.txt
	russianNouns string
	//go:embed lists/ru-common.txt
	russianCommon string
	//go:embed lists/ru-avoid-extra.txt
	russianAvoidExtra string
)

// List is one language's words, of 2 to 15 letters. Its methods accept any
// letter case, give lower case, and are safe for concurrent use.
type List struct {
	words table
	// levels gives each word's level; one that is listed without is Familiar.
	levels table
	rude   []table
}

var (
	english = List{table(englishWords), table(englishLevels), []table{table(englishAvoid), table(englishAvoidExtra)}}
	russian = List{table(russianNouns), table(russianCommon), []table{table(russianAvoidExtra)}}
)

// Of returns the list of "ru", or else the English one.
func Of(language string) *List {
	if language == "ru" {
		return &russian
	}
	return &english
}

// Has reports whether a word is playable. Rude words are.
func (l *List) Has(word string) bool {
	_, found := l.words.find(strings.ToLower(word))
	return found
}

// Level returns how common a word is; an unknown one is Rare.
func (l *List) Level(word string) Level {
	if value, found := l.levels.find(strings.ToLower(word)); found {
		return parseLevel(value)
	}
	return Rare
}

// Rude reports whether a word is one that Parlor itself should never offer.
func (l *List) Rude(word string) bool {
	word = strings.ToLower(word)
	for _, rude := range l.rude {
		if _, found := rude.find(word); found {
			return true
		}
	}
	return false
}

// All yields every playable word, rude ones too, in byte order.
func (l *List) All() iter.Seq[string] {
	return func(yield func(string) bool) {
		for word := range l.words.rows() {
			if !yield(word) {
				return
			}
		}
	}
}

// Polite yields the words up to a level that are not rude, in byte order.
func (l *List) Polite(rarest Level) iter.Seq[string] {
	source := l.levels
	if rarest >= Rare {
		source = l.words
	}
	return func(yield func(string) bool) {
		rude := map[string]bool{}
		for _, list := range l.rude {
			for word := range list.rows() {
				rude[word] = true
			}
		}
		for word, value := range source.rows() {
			if parseLevel(value) <= rarest && !rude[word] && !yield(word) {
				return
			}
		}
	}
}

func parseLevel(value string) Level {
	if value == "" {
		return Familiar
	}
	level, _ := strconv.Atoi(value)
	return Level(level)
}
