// Package dictionary gives short senses of English words: an extract of WordNet,
// and a model-written supplement of what that lacks.
package dictionary

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"

	"parlor/internal/words/glossary"
)

// The program in the folder pack makes the files whose names begin with wordnet.
//
// An entry is fields with tabs between them. "n TEXT" is a sense, by its part of speech:
// n, v, a, r or x for any other. ">v BASE" makes the word an irregular form of another.
// "!ed" and "!ing" say that the word has an irregular form in place of that ending.
var (
	//go:embed wordnet.bin
	blocks []byte
	// index has a line for each block: its first word, a tab and its length.
	//go:embed wordnet.tsv
	index string
	//go:embed supplement.tsv
	supplement string
)

// Where a [Sense] comes from.
const (
	WordNet      = "wordnet"
	ModelWritten = "model"
)

var parts = map[byte]string{'n': "noun", 'v': "verb", 'a': "adjective", 'r': "adverb"}

// Sense is one meaning of a word.
type Sense struct {
	// Base is set, in lower case, if the word is a form of another.
	Base string
	// Part is "noun", "verb", "adjective", "adverb" or "".
	Part         string
	Text, Source string
}

type entry struct {
	senses []Sense
	// forms are the irregular forms that the word is.
	forms []form
	// lacks has the regular endings that it does not take.
	lacks []string
}

// Define returns a word's own senses, and then those of the words that it is a form of.
func Define(word string) []Sense {
	word = strings.ToLower(word)
	own := lookUp(word)
	senses := own.senses
	var doubtful []Sense
	for _, form := range append(own.forms, regularForms(word, len(own.senses)+len(own.forms) > 0)...) {
		base := lookUp(form.base)
		for _, sense := range base.senses {
			sense.Base = form.base
			switch {
			case sense.Part != form.part || slices.Contains(senses, sense):
			case slices.Contains(base.lacks, form.ending):
				doubtful = append(doubtful, sense)
			default:
				senses = append(senses, sense)
			}
		}
	}
	// SINGED is not from SING, but SPELLED stands beside SPELT.
	if len(senses) == 0 {
		return doubtful
	}
	return senses
}

func lookUp(word string) (e entry) {
	if _, rest, found := strings.Cut(supplement, "\n"+word+"\t"); found {
		fields, _, _ := strings.Cut(rest, "\n")
		e.read(fields, ModelWritten)
	}
	if block := blockOf(word); block != nil {
		fields, _ := glossary.Find(block, word) // A test unpacks every block.
		e.read(fields, WordNet)
	}
	return e
}

func blockOf(word string) (block []byte) {
	rest := blocks
	for line := range strings.Lines(index) {
		first, size, _ := strings.Cut(strings.TrimSpace(line), "\t")
		if first > word {
			break
		}
		length, _ := strconv.Atoi(size)
		block, rest = rest[:length], rest[length:]
	}
	return block
}

func (e *entry) read(fields, source string) {
	for field := range strings.SplitSeq(fields, "\t") {
		switch {
		case field == "":
		case field[0] == '!':
			e.lacks = append(e.lacks, field[1:])
		case field[0] == '>':
			e.forms = append(e.forms, form{base: field[3:], part: parts[field[1]]})
		default:
			e.senses = append(e.senses, Sense{Part: parts[field[0]], Text: field[2:], Source: source})
		}
	}
}
