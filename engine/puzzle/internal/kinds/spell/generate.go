package spell

import (
	"math/rand/v2"
	"slices"
	"strings"

	"parlor/engine/puzzle/internal/frame"
	"parlor/internal/words"
)

const (
	// The crossword fits a phone above its bank.
	widest  = 10
	tallest = 7
	// drafting is the side of the grid in whose middle a crossword grows.
	drafting = 2*widest + 4
)

// recipe is the make of a preset.
type recipe struct {
	elo, words, leastBonuses int
}

func candidates(work *frame.Work, random *rand.Rand, order frame.Order) []frame.Puzzle {
	r := map[int]recipe{6: {0, 4, 3}, 7: {600, 6, 4}, 8: {1500, 8, 6}, 9: {2400, 9, 8}}[order.Size]
	r.words = max(4, min(12, r.words+(order.Aim-r.elo)/130))
	pool := banks()[order.Size]
	longest := strings.ToUpper(pool[random.IntN(len(pool))])
	all := spellable(longest)
	choices := slices.DeleteFunc(offered(all, words.Everyday), func(text string) bool { return text == longest })
	if !work.Spend(5000) || len(all) < r.words+r.leastBonuses || len(all) > mostBonuses {
		return nil
	}
	random.Shuffle(len(choices), func(i, j int) { choices[i], choices[j] = choices[j], choices[i] })

	d := draft{crossword: crossword{width: drafting, height: drafting}, left: drafting, top: drafting}
	d.write(word{cell: widest*drafting + widest - 2, text: longest})
	for _, text := range choices {
		// A word that only adds an ending to another is not worth finding twice.
		related := func(w word) bool { return strings.HasPrefix(text, w.text) || strings.HasPrefix(w.text, text) }
		if len(d.words) < r.words && !slices.ContainsFunc(d.words, related) {
			d.add(random, text)
		}
	}
	if len(d.words) < r.words {
		return nil
	}
	bank := []byte(longest)
	for string(bank) == longest {
		random.Shuffle(len(bank), func(i, j int) { bank[i], bank[j] = bank[j], bank[i] })
	}
	return []frame.Puzzle{d.trimmed(string(bank), len(all)-r.words)}
}

// draft is a crossword while it grows.
type draft struct {
	crossword
	letters                  [drafting * drafting]byte
	left, top, right, bottom int
}

func (d *draft) write(w word) {
	for i, cell := range d.cells(w) {
		d.letters[cell] = w.text[i]
		d.left, d.right = min(d.left, cell%drafting), max(d.right, cell%drafting)
		d.top, d.bottom = min(d.top, cell/drafting), max(d.bottom, cell/drafting)
	}
	d.words = append(d.words, w)
}

// add crosses the draft with a word where that keeps it most compact, if anywhere.
func (d *draft) add(random *rand.Rand, text string) {
	var best word
	bestScore := 0
	for _, crossed := range d.words {
		for _, cell := range d.cells(crossed) {
			for i := range len(text) {
				w := word{cell: cell - i*drafting, down: true, text: text}
				if crossed.down {
					w = word{cell: cell - i, text: text}
				}
				if text[i] != d.letters[cell] || w.cell < drafting {
					continue
				}
				if score := d.score(w) * (8 + random.IntN(3)); score > bestScore {
					best, bestScore = w, score
				}
			}
		}
	}
	if bestScore > 0 {
		d.write(best)
	}
}

// score is 0 for a word that would not fit, or would touch another without crossing it.
func (d *draft) score(w word) int {
	cells, along, across := d.cells(w), 1, drafting
	if w.down {
		along, across = drafting, 1
	}
	last := cells[len(cells)-1]
	width := 1 + max(d.right, w.cell%drafting, last%drafting) - min(d.left, w.cell%drafting, last%drafting)
	height := 1 + max(d.bottom, last/drafting) - min(d.top, w.cell/drafting)
	if width > widest || height > tallest || d.letters[w.cell-along] != 0 || d.letters[last+along] != 0 {
		return 0
	}
	score := 1 + widest*tallest - width*height
	for i, cell := range cells {
		switch {
		case d.letters[cell] == w.text[i] && d.letters[cell+along] == 0:
			score += 30
		case d.letters[cell] != 0 || d.letters[cell-across] != 0 || d.letters[cell+across] != 0:
			return 0
		}
	}
	return score
}

func (d *draft) trimmed(bank string, bonuses int) *crossword {
	c := &crossword{width: 1 + d.right - d.left, height: 1 + d.bottom - d.top, bank: bank, bonuses: bonuses}
	for _, w := range d.words {
		w.cell = (w.cell/drafting-d.top)*c.width + w.cell%drafting - d.left
		c.words = append(c.words, w)
	}
	return c
}
