package duel

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"parlor/engine"
)

// wit is how well a bot of one level does. It cannot read clues, so chance
// decides whether it knows a word.
type wit struct {
	// knows is the chance for a word with no letter showing, by its difficulty;
	// the first is for an uploaded word, which has none.
	knows [4]float64
	// looksAt is how many words it tries in a turn.
	looksAt int
	// greed weighs the cells that a word wins, and caution those that it lays open.
	greed, caution float64
}

var wits = map[engine.Level]wit{
	engine.Random: {knows: [4]float64{0.2, 0.2, 0.2, 0.2}, looksAt: 1},
	engine.Easy:   {knows: [4]float64{0.2, 0.35, 0.2, 0.05}, looksAt: 2},
	engine.Medium: {knows: [4]float64{0.35, 0.5, 0.35, 0.15}, looksAt: 3, greed: 1},
	engine.Hard:   {knows: [4]float64{0.55, 0.75, 0.55, 0.35}, looksAt: 4, greed: 1, caution: 0.5},
}

// togetherPace slows a bot that solves with people, and would otherwise leave them nothing.
const togetherPace = 0.4

func (rules) Bot(_ context.Context, view View, level engine.Level, random *rand.Rand) string {
	w := wits[level]
	words := slices.DeleteFunc(slices.Clone(view.Words), func(word Word) bool { return !word.Open })
	if len(words) == 0 {
		words = slices.Clone(view.Words) // The grid is full, with a mistake somewhere.
	}
	random.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
	if view.Together {
		if random.Float64() < togetherPace*w.chance(view, words[0]) {
			return verbKnow + " " + words[0].Name
		}
		return verbPonder + " " + words[0].Name
	}
	worth := w.worths(view, words)
	slices.SortStableFunc(words, func(a, b Word) int { return cmp.Compare(worth[b.Name], worth[a.Name]) })
	for _, word := range words[:min(w.looksAt, len(words))] {
		if random.Float64() < w.chance(view, word) {
			return verbKnow + " " + word.Name
		}
	}
	// The opponent gets the first go at the letter, so it goes where least is at stake.
	return verbLetter + " " + words[len(words)-1].Name
}

// chance rises from the level's own towards certainty as a word's letters show.
func (w wit) chance(view View, word Word) float64 {
	showing := 0
	for _, cell := range word.Cells {
		if view.Cells[cell].Letters != "" {
			showing++
		}
	}
	base := w.knows[min(max(word.Difficulty, 0), len(w.knows)-1)]
	return base + (1-base)*min(1, base+0.4)*float64(showing)/float64(len(word.Cells))
}

// worths values each open word by how far it would move the score, less the
// cells that another open word could take back.
func (w wit) worths(view View, open []Word) map[string]float64 {
	through := make([]int, len(view.Cells))
	for _, word := range open {
		for _, cell := range word.Cells {
			through[cell]++
		}
	}
	worth := map[string]float64{}
	for _, word := range open {
		exposed := 0
		for _, cell := range word.Cells {
			if through[cell] > 1 {
				exposed++
			}
		}
		worth[word.Name] = w.greed*float64(word.Gain+word.Takes) - w.caution*float64(exposed)
	}
	return worth
}
