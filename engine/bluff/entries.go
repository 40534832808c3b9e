package bluff

import (
	_ "embed" // For the word lists.
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"parlor/engine"
)

// entry is a word with its true definition, made plain.
type entry struct{ word, truth string }

var (
	//go:embed words/en.txt
	englishFile string
	//go:embed words/ru.txt
	russianFile string

	english, russian = embedded(englishFile), embedded(russianFile)
)

func embedded(file string) func() []entry {
	return sync.OnceValue(func() []entry {
		entries, _ := readEntries(file) // A test reads both files.
		return entries
	})
}

func bank(language string) []entry {
	if language == "ru" {
		return russian()
	}
	return english()
}

const longestWord = 40

var (
	errEntry     = engine.NewError(engine.Malformed, "bluff-entry", "Line {line} of the word list is not “word: definition”: {text}")
	errLongEntry = engine.NewError(engine.Malformed, "bluff-long-entry", "Line {line} of the word list is too long. A word can have {word} characters, and a definition {max}.")
)

// separators are what people put between a word and its definition, the surest first.
var separators = []*regexp.Regexp{regexp.MustCompile(`\t`), regexp.MustCompile(`[:=—–]| - `), regexp.MustCompile(`[;,]`)}

// readEntries reads a word list as it is typed or pasted from a spreadsheet.
// Blank lines, comments and a word's later entries are passed over.
func readEntries(list string) (entries []entry, err error) {
	seen := map[string]bool{}
	list = strings.NewReplacer("\uFEFF", "", "\r\n", "\n", "\r", "\n").Replace(list)
	for i, line := range strings.Split(list, "\n") {
		line = strings.TrimSpace(line)
		if strings.Trim(line, ",;") == "" || line[0] == '#' {
			continue
		}
		e := splitEntry(line)
		switch {
		case plain(e.word) == "" || e.truth == "":
			return nil, errEntry.With("line", i+1, "text", line)
		case utf8.RuneCountInString(e.word) > longestWord || utf8.RuneCountInString(e.truth) > LongestAnswer:
			return nil, errLongEntry.With("line", i+1, "word", longestWord, "max", LongestAnswer)
		case !seen[e.word]:
			entries, seen[e.word] = append(entries, e), true
		}
	}
	return entries, nil
}

func splitEntry(line string) entry {
	for _, separator := range separators {
		if parts := separator.Split(line, 2); len(parts) == 2 {
			// The log puts a bar between a word and its truth.
			word := strings.FieldsFunc(strings.ToLower(parts[0]), func(r rune) bool { return !unicode.IsPrint(r) || strings.ContainsRune(` |"`, r) })
			return entry{word: strings.Join(word, " "), truth: plain(parts[1])}
		}
	}
	return entry{}
}
