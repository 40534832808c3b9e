package bluff

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"parlor/engine"
)

const longestWord = 40

var (
	errEntry     = engine.NewError(engine.Malformed, "bluff-entry", "Line {line} of the word list is not “word: definition”: {text}")
	errLongEntry = engine.NewError(engine.Malformed, "bluff-long-entry", "Line {line} of the word list is too long. A word can have {word} characters, and a definition {max}.")
)

// separators are what people put between a word and its definition, the surest first.
var separators = []*regexp.Regexp{regexp.MustCompile(`\t`), regexp.MustCompile(`[:=—–]| - `), regexp.MustCompile(`[;,]`)}

// readEntries reads a word list as it is typed or pasted from a spreadsheet.
// Blank lines, comments and a word's later entries are passed over.
func readEntries(list string) (entries []Entry, err error) {
	seen := map[string]bool{}
	list = strings.NewReplacer("\uFEFF", "", "\r\n", "\n", "\r", "\n").Replace(list)
	for i, line := range strings.Split(list, "\n") {
		line = strings.TrimSpace(line)
		if strings.Trim(line, ",;") == "" || line[0] == '#' {
			continue
		}
		e := splitEntry(line)
		switch {
		case plain(e.Word) == "" || e.Truth == "":
			return nil, errEntry.With("line", i+1, "text", line)
		case utf8.RuneCountInString(e.Word) > longestWord || utf8.RuneCountInString(e.Truth) > LongestAnswer:
			return nil, errLongEntry.With("line", i+1, "word", longestWord, "max", LongestAnswer)
		case !seen[e.Word]:
			entries, seen[e.Word] = append(entries, e), true
		}
	}
	return entries, nil
}

func splitEntry(line string) Entry {
	for _, separator := range separators {
		if parts := separator.Split(line, 2); len(parts) == 2 {
			// The log puts a bar between a word and its truth, and a hash would begin a comment.
			word := strings.FieldsFunc(strings.ToLower(parts[0]), func(r rune) bool { return !unicode.IsPrint(r) || strings.ContainsRune(` |"#`, r) })
			return Entry{Word: strings.Join(word, " "), Truth: plain(parts[1])}
		}
	}
	return Entry{}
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
