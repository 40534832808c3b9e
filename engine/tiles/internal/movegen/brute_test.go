package movegen

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"parlor/engine/tiles/internal/tileset"
)

// brute finds plays by trying every word on every square. It works on text,
// and shares no code with the generator.
type brute struct {
	set   *tileset.Set
	words [][]rune
	has   map[string]bool
}

type grid [size][size]rune

// plays maps each play, as its new tiles by square, to its score.
func (b brute) plays(board grid, rack string) map[string]int {
	plays := map[string]int{}
	for line := range size {
		for _, down := range []bool{false, true} {
			t := trial{brute: b, board: board, down: down, line: line, plays: plays}
			if down {
				t.board = board.turned()
			}
			var present [0x460]bool
			for _, letter := range strings.ToUpper(rack + string(t.board[line][:])) {
				present[letter] = true
			}
			blanks := strings.Count(rack, "?")
			for _, word := range b.words {
				if !lacksMore(word, &present, blanks) {
					t.tryEverywhere(word, rack)
				}
			}
		}
	}
	return plays
}

func lacksMore(word []rune, present *[0x460]bool, blanks int) bool {
	for _, letter := range word {
		if !present[letter] {
			if blanks--; blanks < 0 {
				return true
			}
		}
	}
	return false
}

func (g grid) turned() (turned grid) {
	for row := range g {
		for column := range g {
			turned[column][row] = g[row][column]
		}
	}
	return turned
}

func (g *grid) at(row, column int) rune {
	if min(row, column) < 0 || max(row, column) >= size {
		return 0
	}
	return g[row][column]
}

type trial struct {
	brute
	board grid
	down  bool
	line  int
	plays map[string]int
}

func (t *trial) tryEverywhere(word []rune, rack string) {
	for start := 0; start+len(word) <= size; start++ {
		if t.board.at(t.line, start-1) == 0 && t.board.at(t.line, start+len(word)) == 0 && t.joins(start, len(word)) {
			t.lay(word, start, rack, nil)
		}
	}
}

func (t *trial) joins(start, length int) bool {
	for column := start; column < start+length; column++ {
		centre := t.line == tileset.Centre && column == tileset.Centre
		if centre || t.board.at(t.line-1, column)+t.board.at(t.line, column)+t.board.at(t.line+1, column) != 0 {
			return true
		}
	}
	return false
}

// lay puts down the rest of a word in every way that the rack allows.
func (t *trial) lay(word []rune, column int, rack string, fresh []int) {
	if len(word) == 0 {
		t.record(fresh)
		return
	}
	if lying := t.board[t.line][column]; lying != 0 {
		if unicode.ToUpper(lying) == word[0] {
			t.lay(word[1:], column+1, rack, fresh)
		}
		return
	}
	for _, way := range [][2]rune{{word[0], word[0]}, {'?', unicode.ToLower(word[0])}} {
		if i := strings.IndexRune(rack, way[0]); i >= 0 {
			t.board[t.line][column] = way[1]
			t.lay(word[1:], column+1, rack[:i]+rack[i+len(string(way[0])):], append(fresh, column))
			t.board[t.line][column] = 0
		}
	}
}

func (t *trial) record(fresh []int) {
	if len(fresh) == 0 {
		return
	}
	_, total := t.word(fresh, fresh[0], 0, 1)
	for _, column := range fresh {
		if text, score := t.word(fresh, column, 1, 0); len(text) > 1 {
			if !t.has[strings.ToUpper(string(text))] {
				return
			}
			total += score
		}
	}
	if len(fresh) == 7 {
		total += 50
	}
	var name string
	for _, column := range fresh {
		name += squareName(t.down, t.line, column, t.board[t.line][column])
	}
	t.plays[name] = total
}

func squareName(down bool, line, place int, tile rune) string {
	if down {
		line, place = place, line
	}
	return fmt.Sprintf("%c%d=%c ", 'A'+place, line+1, tile)
}

// word reads and scores the run through a square of the line.
func (t *trial) word(fresh []int, column, rowStep, columnStep int) (text []rune, score int) {
	row, factor := t.line, 1
	for t.board.at(row-rowStep, column-columnStep) != 0 {
		row, column = row-rowStep, column-columnStep
	}
	for ; t.board.at(row, column) != 0; row, column = row+rowStep, column+columnStep {
		text = append(text, t.board[row][column])
		value := 0
		if i := t.set.Index(t.board[row][column]); i >= 0 {
			value = t.set.Values[i]
		}
		if row == t.line && slices.Contains(fresh, column) {
			premium := tileset.PremiumAt(row, column)
			value, factor = value*premium.Letter, factor*premium.Word
		}
		score += value
	}
	return text, score * factor
}
