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
	// mostCellLines is how far a quoted definition may run on.
	mostCellLines = 10
	// A board holds words of these lengths.
	shortest, longest = 2, 15
)

var (
	errLetters  = engine.NewError(engine.Malformed, "list-letters", "Line {line}: “{word}” is not a word of English or Russian letters. Mend the line, or put # before it.")
	errAlphabet = engine.NewError(engine.Malformed, "list-alphabet", "Line {line}: “{word}” is in another alphabet than the words above it. Mend the line, or put # before it.")
	errEncoding = engine.NewError(engine.Malformed, "list-encoding", "Line {line} has letters in an old encoding. Mend the line, or save the file as UTF-8.")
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
	rows, titles, err := readRows(file)
	if err != nil {
		return List{}, err
	}
	list := List{Titles: countTitles(rows)}
	rows = rows[list.Titles:]
	list.Titles += titles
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

// readRows counts the titles above a list whose rows are numbered.
func readRows(file io.Reader) (rows []row, titles int, err error) {
	text := bufio.NewReaderSize(textfile.NewReader(file), headSize)
	head, _ := text.Peek(headSize) // The error comes again.
	numbered, parse := isNumbered(string(head)), parseRow
	lines, number := bufio.NewScanner(text), 0
	for lines.Scan() {
		number++
		line := lines.Text()
		rest, hasNumber := cutNumber(line)
		if numbered && hasNumber {
			line = rest
		}
		r, ok := parse(number, line)
		for r.runsOn && number-r.line < mostCellLines && lines.Scan() {
			number, line = number+1, line+" "+lines.Text()
			r, ok = parse(r.line, line)
		}
		switch {
		case !ok:
		case numbered && !hasNumber && len(rows) == 0 && titles < mostTitles:
			titles++
		case r.runsOn:
			return nil, 0, errRunsOn.With("line", r.line)
		case len(rows) < mostTitles && r.heads(definitionHeadings, wordHeadings):
			r, _ = parseSwapped(r.line, line)
			rows, parse = append(rows, r), parseSwapped
		case len(rows) == MostWords:
			return nil, 0, errMany.With("max", MostWords)
		default:
			rows = append(rows, r)
		}
	}
	return rows, titles, faultAt(number+1, lines.Err())
}

func faultAt(line int, err error) error {
	switch {
	case errors.Is(err, bufio.ErrTooLong):
		return errLongLine.With("line", line)
	case errors.Is(err, textfile.ErrEncoding) && line > 1:
		return errEncoding.With("line", line)
	}
	return err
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
