// Package listfile reads a word list as clubs pass them round: a word on each
// line, with or without its definition after it.
package listfile

import (
	"bufio"
	"cmp"
	"compress/flate"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"parlor/engine"
	"parlor/internal/textfile"
	"parlor/internal/words/glossary"
)

const (
	// MostWords is the most that a list can have.
	MostWords = 1_000_000
	// A board holds words of these lengths.
	shortest, longest = 2, 15
)

var (
	errLetters  = engine.NewError(engine.Malformed, "list-letters", "Line {line}: “{word}” is not a word of English or Russian letters. Mend the line, or put # before it.")
	errAlphabet = engine.NewError(engine.Malformed, "list-alphabet", "Line {line}: “{word}” is in another alphabet than the words above it. Mend the line, or put # before it.")
	errLongLine = engine.NewError(engine.Malformed, "list-long-line", "Line {line} is too long. Put each word on a line of its own.")
	errRunsOn   = engine.NewError(engine.Malformed, "list-open-quote", "Line {line}: a quotation mark is not closed. Keep each definition on one line.")
	errColumns  = engine.NewError(engine.Malformed, "list-columns", "Line {line}: the definitions stand before the words. Put the words in the first column.")
	errNoWords  = engine.NewError(engine.Malformed, "list-empty", "That file has no word of 2 to 15 letters.")
	errMany     = engine.NewError(engine.TooLarge, "list-too-long", "A list can have at most {max} words.")
)

// List is what a file held. It has no name yet.
type List struct {
	engine.WordList
	// Sorted has the words in lower case and byte order, each followed by a line feed.
	Sorted      string
	Definitions []glossary.Block
	// Titles counts the first lines that were taken for a title, and Unplayable the words that no board holds.
	Titles, Unplayable int
}

// Read refuses a file at its first bad line.
func Read(file io.Reader) (List, error) {
	rows, err := readRows(file)
	if err != nil {
		return List{}, err
	}
	list := List{Titles: countTitles(rows)}
	rows = rows[list.Titles:]
	if err := checkColumns(rows); err != nil {
		return List{}, err
	}
	for _, r := range rows {
		language := languageOf(r.word)
		switch list.Language = cmp.Or(list.Language, language); language {
		case "":
			return List{}, errLetters.With("line", r.line, "word", cut(cmp.Or(r.word, r.definition), 2*longest))
		case list.Language:
		default:
			return List{}, errAlphabet.With("line", r.line, "word", cut(r.word, 2*longest))
		}
	}
	playable := slices.DeleteFunc(rows, func(r row) bool {
		length := utf8.RuneCountInString(r.word)
		return length < shortest || length > longest
	})
	if list.Unplayable = len(rows) - len(playable); len(playable) == 0 {
		return List{}, errNoWords
	}
	list.pack(playable)
	return list, nil
}

func readRows(file io.Reader) (rows []row, err error) {
	lines, number := bufio.NewScanner(textfile.NewReader(file)), 0
	parse := parseRow
	for lines.Scan() {
		number++
		switch r, ok := parse(number, lines.Text()); {
		case !ok:
		case r.runsOn:
			return nil, errRunsOn.With("line", number)
		case len(rows) < mostTitles && r.heads(definitionHeadings, wordHeadings):
			r, _ = parseSwapped(number, lines.Text())
			rows, parse = append(rows, r), parseSwapped
		case len(rows) == MostWords:
			return nil, errMany.With("max", MostWords)
		default:
			rows = append(rows, r)
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return nil, errLongLine.With("line", number+1)
	}
	return rows, lines.Err()
}

// pack joins the definitions of a word that is listed more than once.
func (l *List) pack(rows []row) {
	for i := range rows {
		if rows[i].word = strings.ToLower(rows[i].word); !hasLetter(rows[i].definition) {
			rows[i].definition = ""
		}
	}
	slices.SortFunc(rows, func(a, b row) int { return cmp.Or(strings.Compare(a.word, b.word), a.line-b.line) })
	unique := rows[:1]
	for _, r := range rows[1:] {
		switch last := &unique[len(unique)-1]; {
		case r.word != last.word:
			unique = append(unique, r)
		case !strings.Contains(last.definition, r.definition):
			last.definition = cut(strings.TrimPrefix(last.definition+"; "+r.definition, "; "), longestDefinition)
		}
	}
	var sorted strings.Builder
	sum := sha256.New()
	for _, r := range unique {
		sorted.WriteString(r.word + "\n")
		sum.Write([]byte(r.word + "\t" + r.definition + "\n"))
	}
	l.Sorted, l.Words, l.Sum = sorted.String(), len(unique), hex.EncodeToString(sum.Sum(nil)[:8])
	l.Definitions = glossary.Pack(func(yield func(word, definition string) bool) {
		for _, r := range unique {
			if r.definition == "" {
				continue
			}
			if l.Defined++; !yield(r.word, r.definition) {
				return
			}
		}
	}, flate.BestSpeed)
}
