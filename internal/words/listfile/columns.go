package listfile

import (
	"slices"
	"strings"
	"unicode"
)

// cellsOf splits a spreadsheet's row at the separator that ends its first cell, and
// leaves out empty cells. A comma or a semicolon before a space is only punctuation.
func cellsOf(line string) (cells []string) {
	var separator byte
	if strings.Contains(line, "\t") {
		separator = '\t'
	}
	start, quoted := 0, false
	for i := 0; i <= len(line); i++ {
		switch {
		case i == len(line):
		case line[i] == '"':
			quoted = !quoted && line[start] == '"'
			continue
		case quoted, line[i] != '\t' && strings.HasPrefix(line[i+1:], " "):
			continue
		case separator == 0 && strings.IndexByte(",;|", line[i]) >= 0:
			separator = line[i]
		case line[i] != separator:
			continue
		}
		if cell := tidy(line[start:i]); cell != "" {
			cells = append(cells, cell)
		}
		start = i + 1
	}
	return cells
}

// parseSwapped is parseRow below a header that puts the words in the second column.
func parseSwapped(number int, line string) (row, bool) {
	r, ok := parseRow(number, line)
	cells := cellsOf(line)
	if ok && len(cells) > 1 {
		cells[0], cells[1] = cells[1], cells[0]
		return parseRow(number, strings.Join(cells, "\t"))
	}
	r.runsOn = strings.Count(line, `"`)%2 == 1
	return r, ok
}

// joinCells makes one definition of a row's cells. A bare number, such as a word's frequency, explains nothing.
func joinCells(cells []string) string {
	return cut(strings.Join(slices.DeleteFunc(cells, func(cell string) bool { return !hasLetter(cell) }), "; "), longestDefinition)
}

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

// checkColumns refuses the layouts whose every line would pass for a word and its definition.
func checkColumns(rows []row) error {
	var swapped, crowded, phrases []row
	defined, spaced := 0, 0
	for _, r := range rows {
		if r.definition != "" {
			defined++
		}
		if r.spaced {
			spaced++
		}
		if r.swapped {
			swapped = append(swapped, r)
		}
		if r.phrase != "" {
			phrases = append(phrases, r)
		}
		if defined <= sampleSize && r.listsWords() {
			crowded = append(crowded, r)
		}
	}
	switch {
	case 2*len(swapped) > defined:
		return errColumns.With("line", swapped[0].line)
	case 2*len(crowded) > min(defined, sampleSize):
		return errLongLine.With("line", crowded[0].line)
	case len(phrases) > 0 && 2*spaced < len(rows):
		return errLetters.With("line", phrases[0].line, "word", cut(phrases[0].phrase, 2*longest))
	}
	return nil
}

// listsWords reports whether the row has four words or more of one case, in the order of the alphabet.
func (r row) listsWords() bool {
	words := strings.FieldsFunc(r.word+" "+r.definition, separates)
	return len(words) >= 4 && slices.IsSorted(words) && caseOf(r.word+r.definition) != mixed && languageOf(strings.Join(words, "")) != ""
}
