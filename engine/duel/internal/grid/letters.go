package grid

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// These are offered whole, since single keys would give letters away.
const (
	digits  = "1234567890"
	russian = "ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮ"
)

// Either stands between the answers of a cell that has several, as in "C/B".
const Either = "/"

// Tidy gives letters as a cell holds them: in capitals, with nothing invisible.
func Tidy(letters string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || !unicode.IsGraphic(r) {
			return -1
		}
		return unicode.ToUpper(r)
	}, norm.NFC.String(letters))
}

// Fold gives letters as they are compared. As in print, accents do not count.
func Fold(letters string) string {
	return strings.Map(func(r rune) rune {
		if r == 'Ё' {
			return 'Е'
		}
		if r >= utf8.RuneSelf && unicode.Is(unicode.Latin, r) {
			r, _ = utf8.DecodeRuneInString(norm.NFD.String(string(r)))
		}
		return r
	}, Tidy(letters))
}

// Key is the one key that stands for what a cell holds: the first of a rebus.
func Key(letters string) string {
	for _, first := range Fold(letters) {
		return string(first)
	}
	return ""
}

// Answers lists what a cell's solution stands for: itself, or each of several.
func Answers(solution string) []string {
	if answers := strings.Split(solution, Either); !slices.Contains(answers, "") {
		return answers
	}
	return []string{solution}
}

// spellings lists all that is right for a cell.
func spellings(solution string) []string {
	ways := []string{Fold(solution)}
	for _, answer := range Answers(solution) {
		ways = append(ways, Key(answer), Fold(answer))
	}
	return ways
}

// Fits reports whether what was typed is right for a cell.
func Fits(typed, solution string) bool {
	typed = Fold(typed)
	return typed != "" && slices.Contains(spellings(solution), typed)
}

// Spells reports whether a guess is a word's answer. A rebus cell may be spelled
// out or cut to its first letter.
func (p *Puzzle) Spells(word Word, guess string) bool {
	rests := []string{Fold(guess)}
	for _, cell := range word.Cells {
		var next []string
		for _, rest := range rests {
			for _, way := range spellings(p.Solution[cell]) {
				if after, ok := strings.CutPrefix(rest, way); ok && !slices.Contains(next, after) {
					next = append(next, after)
				}
			}
		}
		rests = next
	}
	return slices.Contains(rests, "")
}

// extraKeys lists what the answers need beyond A to Z. The Russian alphabet
// takes the place of the Latin one, so a grid that has both gets single keys.
func extraKeys(used []rune) (keys string) {
	latin := func(key rune) bool { return key >= 'A' && key <= 'Z' }
	if strings.ContainsAny(digits, string(used)) {
		keys += digits
	}
	if strings.ContainsAny(russian, string(used)) && !slices.ContainsFunc(used, latin) {
		keys += russian
	}
	slices.Sort(used)
	return keys + string(slices.DeleteFunc(slices.Compact(used), func(key rune) bool { return latin(key) || strings.ContainsRune(keys, key) }))
}
