package wordsearch

import (
	"fmt"
	"slices"
	"strings"

	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/paper"
)

// Trace takes a word's first and last cells, either way round.
func (g *grid) Trace(board paper.Board, path []int) (paper.Entry, error) {
	first, last := path[0], path[len(path)-1]
	length := 1 + max(first%g.width-last%g.width, last%g.width-first%g.width, first/g.width-last/g.width, last/g.width-first/g.width)
	var places []place
	var letters []rune
	for _, ends := range [...][2]int{{last, first}, {first, last}} {
		for way := range directions {
			if cells := g.run(nil, placeOf(ends[0], way), length); cells != nil && cells[length-1] == ends[1] {
				places, letters = append(places, placeOf(ends[0], way)), g.spelled(cells)
			}
		}
	}
	if places == nil {
		return paper.Entry{}, errCrooked
	}
	var found *paper.Entry
	for slot, word := range g.words {
		for _, at := range places {
			if len(word) == length && g.reads(at, word) && (found == nil || board[slot].Mark == 0) {
				found = &paper.Entry{Slot: slot, Mark: paper.Mark(at)}
			}
		}
	}
	if found == nil {
		return paper.Entry{}, errNoWord.With("word", string(letters))
	}
	return *found, nil
}

func (g *grid) spelled(cells []int) []rune {
	letters := make([]rune, len(cells))
	for i, cell := range cells {
		letters[i] = g.letters[cell]
	}
	return letters
}

func (g *grid) Suggest(board paper.Board) []int {
	slot, at := g.next(board)
	if at == 0 {
		return nil
	}
	return []int{at.cell(), g.last(at, g.words[slot])}
}

func (g *grid) last(at place, word []rune) int { return g.run(nil, at, len(word))[len(word)-1] }

// next finds the first word that is still missing.
func (g *grid) next(board paper.Board) (slot int, at place) {
	for slot, word := range g.words {
		if board[slot].Mark != 0 {
			continue
		}
		if places := g.places(word); places != nil {
			return slot, places[0]
		}
	}
	return 0, 0
}

func (g *grid) Solver() frame.Solver { return g }

func (g *grid) Solve(work *frame.Work, board paper.Board) []paper.Board {
	first, second := g.Start(), g.Start()
	for slot, word := range g.words {
		places := []place{place(board[slot].Mark)}
		if places[0] == 0 {
			places = g.places(word)
		}
		if !work.Spend(len(g.letters)/20) || places == nil {
			return nil
		}
		first[slot].Mark, second[slot].Mark = paper.Mark(places[0]), paper.Mark(places[len(places)-1])
	}
	return slices.CompactFunc([]paper.Board{first, second}, slices.Equal)
}

// Deduce points at a word's first letter, and leaves the finding to the player.
func (g *grid) Deduce(work *frame.Work, board paper.Board) (paper.Step, bool) {
	slot, at := g.next(board)
	if work.Spend(len(g.letters) / 20); at == 0 {
		return paper.Step{}, false
	}
	return paper.Step{
		Why: frame.Say("puzzle.wordsearch.hint.start", "word", string(g.words[slot]), "way", "@puzzle.wordsearch.way."+at.direction().name),
		Lit: []int{at.cell()}, Entries: []paper.Entry{{Slot: slot, Mark: paper.Mark(at)}}, Weight: at.direction().weight,
	}, true
}

// Answer lists WORD:FIRST-LAST, by cell.
func (g *grid) Answer(board paper.Board) string {
	var parts []string
	for slot, word := range g.words {
		at := place(board[slot].Mark)
		parts = append(parts, fmt.Sprintf("%s:%d-%d", string(word), at.cell(), g.last(at, word)))
	}
	return strings.Join(parts, ",")
}
