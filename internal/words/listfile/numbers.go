package listfile

import (
	"strings"
	"unicode"
)

// headSize is how much of a file shows whether its rows are numbered.
const headSize = 4 << 10

// cutNumber takes a row's number, rank or score off the start of a line.
func cutNumber(line string) (rest string, found bool) {
	line = strings.TrimLeft(line, " \t\"")
	if line == "" || !unicode.IsDigit(rune(line[0])) {
		return "", false
	}
	rest = strings.TrimLeft(line, `0123456789.)"`)
	return rest, strings.IndexFunc(rest, separates) == 0
}

func isNumbered(head string) bool {
	lead := 0
	for line := range strings.Lines(head) {
		if rest, found := cutNumber(line); found && hasLetter(rest) {
			lead++
		} else if _, isRow := parseRow(0, line); isRow {
			lead--
		}
	}
	return lead > 0
}
