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
	//go:embed lists/en-words.tsv
	englishWords string
	//go:embed lists/en-words-extra.tsv
	englishWordsExtra string
	//go:embed lists/en-avoid.txt
	englishAvoid string
	//go:embed lists/en-avoid-extra.txt
	englishAvoidExtra string
	//go:embed lists/ru-nouns.tsv
	russianNouns string
	//go:embed lists/ru-nouns-extra.tsv
	russianNounsExtra string
	//go:embed lists/ru-avoid-extra.txt
	russianAvoidExtra string
)

// List is one language's words, of 2 to 15 letters. Its methods accept any
// letter case, give lower case, and are safe for concurrent use.
type List struct {
	// words and extra share no word. Each has its level beside it, unless it is Rare.
	words, extra table
	rude         []table
	// builtIn gives the levels of a list that was made by [New].
	builtIn *List
}

var (
	english = List{words: table(englishWords), extra: table(englishWordsExtra), rude: []table{table(englishAvoid), table(englishAvoidExtra)}}
	russian = List{words: table(russianNouns), extra: table(russianNounsExtra), rude: []table{table(russianAvoidExtra)}}
)

// Of returns the list of "ru", or else the English one.
func Of(language string) *List {
	if language == "ru" {
		return &russian
	}
	return &english
}

// New makes a list of lower-case words in byte order, each followed by a line feed.
// They are as common, and as rude, as the language's own list has them.
func New(language, sorted string) *List {
	return &List{words: table(sorted), rude: Of(language).rude, builtIn: Of(language)}
}

func (l *List) find(word string) (level string, found bool) {
	word = strings.ToLower(word)
	if level, found = l.words.find(word); found {
		return level, true
	}
	return l.extra.find(word)
}

// Has reports whether a word is playable. Rude words are.
func (l *List) Has(word string) bool {
	_, found := l.find(word)
	return found
}

// Level returns how common a word is; an unknown one is Rare.
func (l *List) Level(word string) Level {
	level, found := l.find(word)
	if found && l.builtIn != nil {
		return l.builtIn.Level(word)
	}
	return parseLevel(level)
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
		for word := range l.words.merged(l.extra) {
			if !yield(word) {
				return
			}
		}
	}
}

// Polite yields the words up to a level that are not rude, in byte order.
func (l *List) Polite(rarest Level) iter.Seq[string] {
	if l.builtIn != nil && rarest < Rare {
		return l.among(l.builtIn.Polite(rarest))
	}
	return func(yield func(string) bool) {
		rude := map[string]bool{}
		for _, list := range l.rude {
			for word := range list.rows() {
				rude[word] = true
			}
		}
		for word, level := range l.words.merged(l.extra) {
			if parseLevel(level) <= rarest && !rude[word] && !yield(word) {
				return
			}
		}
	}
}

func (l *List) among(words iter.Seq[string]) iter.Seq[string] {
	return func(yield func(string) bool) {
		for word := range words {
			if l.Has(word) && !yield(word) {
				return
			}
		}
	}
}

func parseLevel(value string) Level {
	if value == "" {
		return Rare
	}
	level, _ := strconv.Atoi(value)
	return Level(level)
}
