package wordsearch

import (
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"parlor/engine/puzzle/internal/frame"
	"parlor/internal/words"
)

// recipe is the make of a puzzle.
type recipe struct{ side, words, shortest, longest, directions int }

func recipeFor(order frame.Order) recipe {
	r := map[int]recipe{10: {10, 6, 3, 5, 3}, 15: {15, 10, 4, 7, 6}, 20: {20, 15, 5, 10, 8}}[order.Size]
	// Between the presets, one more row or so and one more word are worth about 165 points.
	steps := (order.Elo - (order.Size*180 - 1200)) / 165
	r.side, r.words = r.side+steps, r.words+steps
	return r
}

func candidates(work *frame.Work, random *rand.Rand, order frame.Order) []frame.Puzzle {
	r := recipeFor(order)
	g := &grid{width: r.side, height: r.side, letters: make([]rune, r.side*r.side)}
	pool := themes()[random.IntN(len(themes()))].words
	for _, i := range random.Perm(len(pool)) {
		word := pool[i]
		wanted := len(g.words) < r.words && len(word) >= r.shortest && len(word) <= r.longest
		if wanted && !slices.ContainsFunc(g.words, func(other []rune) bool { return overlap(word, other) }) {
			g.hide(random, []rune(word), random.IntN(r.directions))
		}
	}
	slices.SortFunc(g.words, slices.Compare)
	if !work.Spend(20*len(pool)) || len(g.words) < r.words || !g.pad(work, random) || len(g.Solve(work, g.Start())) != 1 {
		return nil
	}
	return []frame.Puzzle{g}
}

func overlap(word string, other []rune) bool {
	return strings.Contains(word, string(other)) || strings.Contains(string(other), word) ||
		strings.Contains(word, reversed(other)) || strings.Contains(reversed(other), word)
}

// hide writes a word at the best of some places: the one that shares most letters.
func (g *grid) hide(random *rand.Rand, word []rune, way int) {
	var best []int
	mostShared := -1
	for range 30 {
		cells, shared := g.run(nil, placeOf(random.IntN(len(g.letters)), way), len(word)), 0
		for i, cell := range cells {
			if g.letters[cell] == word[i] {
				shared++
			} else if g.letters[cell] != 0 {
				shared = -len(word)
			}
		}
		if cells != nil && shared > mostShared {
			best, mostShared = cells, shared
		}
	}
	for i, cell := range best {
		g.letters[cell] = word[i]
	}
	if best != nil {
		g.words = append(g.words, word)
	}
}

// pad fills the other cells with letters as common as in real words, and spells nothing rude.
func (g *grid) pad(work *frame.Work, random *rand.Rand) bool {
	hidden, pool := slices.Clone(g.letters), strings.Join(themes()[random.IntN(len(themes()))].words, "")
	var redo []int
	for cell := range g.letters {
		redo = append(redo, cell)
	}
	for range 20 {
		for _, cell := range redo {
			if hidden[cell] == 0 {
				g.letters[cell] = rune(pool[random.IntN(len(pool))])
			}
		}
		if redo = g.rudeCells(); redo == nil || !work.Spend(30*len(g.letters)) {
			break
		}
	}
	return redo == nil
}

// rudeWords has the words that Parlor never offers, by their first three letters.
var rudeWords = sync.OnceValue(func() map[[3]rune][][]rune {
	list, rude := words.Of("en"), map[[3]rune][][]rune{}
	for word := range list.All() {
		if len(word) >= 3 && list.Rude(word) {
			letters := []rune(strings.ToUpper(word))
			rude[[3]rune(letters)] = append(rude[[3]rune(letters)], letters)
		}
	}
	return rude
})

func (g *grid) rudeCells() (cells []int) {
	rude := rudeWords()
	for at := place(1); at <= place(len(g.letters)*len(directions)); at++ {
		var room [3]int
		if g.run(room[:0], at, len(room)) == nil {
			continue
		}
		for _, word := range rude[[3]rune{g.letters[room[0]], g.letters[room[1]], g.letters[room[2]]}] {
			if g.reads(at, word) {
				cells = g.run(cells, at, len(word))
			}
		}
	}
	return cells
}
