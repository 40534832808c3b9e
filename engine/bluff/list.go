package bluff

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"parlor/engine"
	"parlor/engine/deck"
)

const longestWord = 40

var (
	errEntry     = engine.NewError(engine.Malformed, "bluff-entry", "Line {line} of the word list is not “word: definition”: {text}")
	errLongEntry = engine.NewError(engine.Malformed, "bluff-long-entry", "Line {line} of the word list is too long. A word can have {word} characters, and a definition {max}.")
)

// The headings that a spreadsheet may have.
var (
	wordColumn  = deck.Column{"word", "term", "entry", "headword", "слово", "слова", "термин", "palabra", "término", "wort", "wörter", "begriff", "mot", "terme"}
	truthColumn = deck.Column{
		"definition", "meaning", "description", "explanation", "clue", "answer", "truth", "значение", "значения", "определение", "толкование", "описание",
		"definición", "significado", "bedeutung", "erklärung", "définition", "sens", "signification",
	}
)

// readEntries passes over a word's later entries.
func readEntries(list string) (entries []Entry, err error) {
	rows, err := deck.Read(list, wordColumn, truthColumn)
	seen := map[string]bool{}
	for _, row := range rows {
		// The log puts a bar between a word and its truth, and a hash would begin a comment.
		word := strings.FieldsFunc(strings.ToLower(row.Cells[0]), func(r rune) bool { return !unicode.IsPrint(r) || strings.ContainsRune(` |"#`, r) })
		switch e := (Entry{Word: strings.Join(word, " "), Truth: plain(row.Cells[1])}); {
		case plain(e.Word) == "" || e.Truth == "":
			return nil, errEntry.With("line", row.Line, "text", row.Text)
		case utf8.RuneCountInString(e.Word) > longestWord || utf8.RuneCountInString(e.Truth) > LongestAnswer:
			return nil, errLongEntry.With("line", row.Line, "word", longestWord, "max", LongestAnswer)
		case !seen[e.Word]:
			entries, seen[e.Word] = append(entries, e), true
		}
	}
	return entries, err
}

// readList turns a host's list into the stored one: on each line a word, a tab and its truth.
func readList(list string) (string, error) {
	entries, err := readEntries(list)
	lines := make([]string, len(entries))
	for i, e := range entries {
		lines[i] = e.Word + "\t" + e.Truth
	}
	return strings.Join(lines, "\n"), err
}

// parseStored has no limit or clean-up that a later release might change.
func parseStored(list string) (entries []Entry, err error) {
	for line := range strings.Lines(list) {
		word, truth, found := strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
		if !found {
			return nil, errEntry.With("line", len(entries)+1, "text", word)
		}
		entries = append(entries, Entry{Word: word, Truth: truth})
	}
	return entries, nil
}
