package words

import (
	"iter"
	"strings"
)

// table is a text whose lines are in byte order. Each holds a word, perhaps a
// tab and a value, and ends in a line feed.
type table string

// find bisects the text itself, which spares an index.
func (t table) find(word string) (value string, found bool) {
	rest := string(t)
	for rest != "" {
		start := strings.LastIndexByte(rest[:len(rest)/2], '\n') + 1
		line, after, _ := strings.Cut(rest[start:], "\n")
		key, value, _ := strings.Cut(line, "\t")
		switch strings.Compare(word, key) {
		case 0:
			return value, true
		case -1:
			rest = rest[:start]
		default:
			rest = after
		}
	}
	return "", false
}

func (t table) rows() iter.Seq2[string, string] {
	return func(yield func(word, value string) bool) {
		for line := range strings.Lines(string(t)) {
			word, value, _ := strings.Cut(line[:len(line)-1], "\t")
			if !yield(word, value) {
				return
			}
		}
	}
}

// merged yields the rows of two tables in one byte order.
func (t table) merged(other table) iter.Seq2[string, string] {
	return func(yield func(word, value string) bool) {
		ahead, behind := string(t), string(other)
		for ahead != "" || behind != "" {
			// A tab and a line feed sort before every letter, so the texts compare as their first words do.
			if ahead == "" || behind != "" && behind < ahead {
				ahead, behind = behind, ahead
			}
			var line string
			line, ahead, _ = strings.Cut(ahead, "\n")
			if word, value, _ := strings.Cut(line, "\t"); !yield(word, value) {
				return
			}
		}
	}
}
