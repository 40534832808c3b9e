// Package tileset describes what comes in the box: each language's tiles, and
// the board's premium squares.
package tileset

import (
	"slices"
	"strconv"
	"strings"
)

// The fixed numbers of the game.
const (
	Size       = 15
	Centre     = Size / 2
	RackSize   = 7
	Blanks     = 2
	BingoBonus = 50
	// MostScoreless is how many successive turns without points end a game.
	MostScoreless = 6
)

// Set is one language's tiles. Counts and Values follow Letters.
type Set struct {
	Language string
	// Letters are capitals, in the alphabet's order.
	Letters        []rune
	Counts, Values []int
}

// The sets. Each group is a value, then the letters that have it with their counts.
var (
	English = newSet("en", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", map[int]string{
		1: "E12 A9 I9 O8 N6 R6 T6 L4 S4 U4", 2: "D4 G3", 3: "B2 C2 M2 P2", 4: "F2 H2 V2 W2 Y2",
		5: "K1", 8: "J1 X1", 10: "Q1 Z1",
	})
	Russian = newSet("ru", "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ", map[int]string{
		1: "О10 А8 Е8 И5 Н5 Р5 С5 Т5 В4", 2: "Д4 К4 Л4 П4 У4 М3", 3: "Б2 Г2 Ь2 Я2 Ё1", 4: "Ы2 Й1",
		5: "З2 Ж1 Х1 Ц1 Ч1", 8: "Ш1 Э1 Ю1", 10: "Ф1 Щ1 Ъ1",
	})
)

// Of returns the set of "ru", or else the English one.
func Of(language string) *Set {
	if language == Russian.Language {
		return Russian
	}
	return English
}

func newSet(language, alphabet string, groups map[int]string) *Set {
	letters := []rune(alphabet)
	set := &Set{Language: language, Letters: letters, Counts: make([]int, len(letters)), Values: make([]int, len(letters))}
	for value, group := range groups {
		for _, entry := range strings.Fields(group) {
			runes := []rune(entry)
			i := set.Index(runes[0])
			set.Values[i] = value
			set.Counts[i], _ = strconv.Atoi(string(runes[1:]))
		}
	}
	return set
}

// Index returns a capital's place in the alphabet, or -1.
func (s *Set) Index(capital rune) int { return slices.Index(s.Letters, capital) }

// Premium multiplies the letter, or the words, of a tile that is newly laid on it.
type Premium struct {
	Letter, Word int
}

// quarter is the top left of the board, which is mirrored both ways: T and D
// triple and double a word, t and d a letter.
var quarter = [Centre + 1]string{
	"T..d...T",
	".D...t..",
	"..D...d.",
	"d..D...d",
	"....D...",
	".t...t..",
	"..d...d.",
	"T..d...D",
}

// PremiumAt returns a square's premium. Rows and columns count from 0.
func PremiumAt(row, column int) Premium {
	switch quarter[min(row, Size-1-row)][min(column, Size-1-column)] {
	case 'T':
		return Premium{1, 3}
	case 'D':
		return Premium{1, 2}
	case 't':
		return Premium{3, 1}
	case 'd':
		return Premium{2, 1}
	}
	return Premium{1, 1}
}
