package listfile

import (
	"slices"
	"strings"
)

const (
	mostTitles = 5
	// sampleSize is how many of the last rows show what an entry looks like.
	sampleSize = 200
)

var (
	wordHeadings       = []string{"word", "words", "слово", "слова"}
	definitionHeadings = []string{"definition", "definitions", "meaning", "определение", "значение", "толкование"}
)

// countTitles counts the rows above the list proper. A title's first word is
// often a word too, so it is told by how it differs from the rows below.
func countTitles(rows []row) (count int) {
	// Whatever stands above a header is a title.
	count = 1 + slices.IndexFunc(rows[:min(len(rows), mostTitles)], func(r row) bool { return r.heads(wordHeadings, definitionHeadings) })
	for count < mostTitles && count+1 < len(rows) {
		below := rows[max(count+1, min(len(rows)-1, mostTitles), len(rows)-sampleSize):]
		if len(rows) <= 2*mostTitles {
			below = rows[max(count+1, len(rows)/2):]
		}
		if !rows[count].isTitle(rows[count+1], below) {
			break
		}
		count++
	}
	return count
}

func (r row) isTitle(next row, below []row) bool {
	sameCase := slices.ContainsFunc(below, func(other row) bool { return caseOf(other.word) == caseOf(r.word) })
	sameShape := slices.ContainsFunc(below, func(other row) bool { return other.spaced && caseOf(other.word) == caseOf(r.word) })
	isWord := languageOf(r.word) == languageOf(below[len(below)-1].word)
	apart, outOfOrder := next.line > r.line+1, strings.ToLower(r.word) > strings.ToLower(next.word)
	switch {
	case slices.Contains(wordHeadings, strings.ToLower(r.word)) && (!sameCase || !isWord):
		return true
	case r.definition == "":
		return apart && (!isWord || !sameCase) || !sameCase && caseOf(r.word) == mixed && outOfOrder
	case !r.spaced:
		// Such as "Updated: 3 May".
		return !sameCase && strings.ContainsAny(r.definition, "0123456789")
	case sameShape:
		return apart && outOfOrder
	}
	return !isWord || !sameCase || caseOf(r.word) == mixed || outOfOrder && caseOf(r.word+r.definition) != mixed
}

// heads reports whether the row names two columns.
func (r row) heads(first, second []string) bool {
	cells := strings.FieldsFunc(strings.ToLower(r.word+" "+r.definition), func(c rune) bool { return separates(c) || c == '"' })
	return len(cells) > 1 && slices.Contains(first, cells[0]) && slices.Contains(second, cells[1])
}

type letterCase int

const (
	mixed letterCase = iota
	lower
	upper
)

func caseOf(text string) letterCase {
	switch text {
	case strings.ToLower(text):
		return lower
	case strings.ToUpper(text):
		return upper
	}
	return mixed
}
