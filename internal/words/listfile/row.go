package listfile

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const (
	// longestDefinition is in characters.
	longestDefinition = 500
	// separators end a word, as any space does.
	separators = ",;:|="
	// marks stand beside a word in lists that flag the new ones, or those of one lexicon.
	marks = "#$+*^%!&~¢£°·†‡"
)

// row is a line that is not blank, nor a comment.
type row struct {
	line             int
	word, definition string
	// spaced is set if nothing but spaces parts the two, as they would the words of a title.
	spaced bool
	// runsOn is set if a quoted cell goes on in the next line, whose first word would pass for an entry.
	runsOn bool
	// swapped is set if the first cell has several words, and the last has one.
	swapped bool
	// phrase is a cell of several words before a tab.
	phrase string
}

func separates(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(separators, r) }

func parseRow(number int, line string) (r row, ok bool) {
	isComment := func(sign string) bool { return strings.HasPrefix(strings.TrimLeft(line, " \t\""), sign) }
	if slices.ContainsFunc([]string{"#", "//", "; ", ";;", "--", "%", "sep=", "```"}, isComment) {
		return row{}, false
	}
	line = strings.TrimFunc(line, separates)
	if strings.TrimFunc(line, func(r rune) bool { return separates(r) || r == '"' }) == "" {
		return row{}, false
	}
	word, rest := line, ""
	if end := strings.IndexFunc(line, separates); end >= 0 {
		word, rest = line[:end], line[end:]
	}
	definition := strings.TrimLeftFunc(rest, separates)
	spaced := rest != "" && strings.Trim(rest[:len(rest)-len(definition)], " ") == ""
	for _, dash := range []string{"- ", "– ", "— "} {
		if after, found := strings.CutPrefix(definition, dash); found {
			definition, spaced = after, false
		}
	}
	// Russian lists often mark a word's stress.
	word = strings.ReplaceAll(norm.NFC.String(strings.Trim(word, `"`+marks)), "\u0301", "")
	runsOn := !spaced && strings.HasPrefix(definition, `"`) && strings.Count(definition, `"`)%2 == 1
	// The copy lets the line go.
	r = row{line: number, word: strings.Clone(word), spaced: spaced, runsOn: runsOn}
	switch cells := cellsOf(line); {
	case len(cells) < 2:
		r.definition = tidy(definition)
	case !strings.ContainsFunc(cells[0], separates):
		if r.definition = joinCells(cells[1:]); r.definition == "" {
			r.definition = tidy(definition) // It may still mark a title.
		}
	default:
		r.definition, r.swapped = tidy(definition), languageOf(cells[len(cells)-1]) != ""
		if spaced && strings.Contains(line, "\t") {
			r.phrase = strings.Clone(cells[0])
		}
	}
	return r, true
}

// tidy takes a spreadsheet's quotes off a definition, and leaves it one line of plain text.
func tidy(definition string) string {
	if inner, quoted := strings.CutPrefix(definition, `"`); quoted && strings.HasSuffix(inner, `"`) {
		definition = strings.ReplaceAll(inner[:len(inner)-1], `""`, `"`)
	}
	words := strings.FieldsFunc(definition, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	return cut(norm.NFC.String(strings.Join(words, " ")), longestDefinition)
}

func cut(text string, most int) string {
	if len(text) <= most || utf8.RuneCountInString(text) <= most {
		return text
	}
	return string([]rune(text)[:most-1]) + "…"
}

// languageOf returns "en", "ru", or "" for what is no word in either alphabet.
func languageOf(word string) string {
	switch {
	case word == "":
	case !strings.ContainsFunc(word, func(r rune) bool { return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') }):
		return "en"
	case !strings.ContainsFunc(word, func(r rune) bool { return (r < 'А' || r > 'я') && r != 'ё' && r != 'Ё' }):
		return "ru"
	}
	return ""
}
