package generate

import (
	"math/bits"
	"math/rand/v2"
	"sync"

	"parlor/engine/duel/internal/bank"
	"parlor/engine/duel/internal/grid"
)

// mostSteps is the patience with one lattice. A fresh start beats a long search.
const mostSteps = 400

// set has a bit for each word of one length.
type set []uint64

func (s set) flip(word int) { s[word/64] ^= 1 << (word % 64) }

// shelf holds the bank's words of one length.
type shelf struct {
	entries []bank.Entry
	// with holds, for each place in a word, those that have each letter there.
	with [][26]set
}

var shelves = sync.OnceValue(func() (shelves [bank.Longest + 1]shelf) {
	for _, entry := range bank.Entries() {
		shelves[len(entry.Word)].entries = append(shelves[len(entry.Word)].entries, entry)
	}
	for length := range shelves {
		s := &shelves[length]
		s.with = make([][26]set, length)
		for place := range s.with {
			for letter := range s.with[place] {
				s.with[place][letter] = s.emptySet()
			}
			for word, entry := range s.entries {
				s.with[place][entry.Word[place]-'A'].flip(word)
			}
		}
	}
	return shelves
})

func (s shelf) emptySet() set { return make(set, (len(s.entries)+63)/64) }

// stock holds, by length, the words that may be used.
type stock [bank.Longest + 1]set

func freshWords(met []string) (fresh stock) {
	stale := make(map[string]bool, len(met))
	for _, word := range met {
		stale[word] = true
	}
	for length, s := range shelves() {
		fresh[length] = s.emptySet()
		for word, entry := range s.entries {
			if !stale[entry.Word] {
				fresh[length].flip(word)
			}
		}
	}
	return fresh
}

// filler searches depth first, always at the slot that has the fewest words left.
type filler struct {
	shelves [bank.Longest + 1]shelf
	slots   []grid.Word
	stock   stock
	random  *rand.Rand
	letters []byte
	filled  []bool
	steps   int
}

// fill gives the puzzle its solution and clues. It leaves the stock as it was.
func fill(p *grid.Puzzle, fresh stock, random *rand.Rand) bool {
	f := filler{shelves: shelves(), slots: p.Words, stock: fresh, random: random, letters: make([]byte, len(p.Shape)), filled: make([]bool, len(p.Words))}
	if !f.search() {
		return false
	}
	p.Solution = make([]string, len(p.Shape))
	for cell, letter := range f.letters {
		if letter != 0 {
			p.Solution[cell] = string(rune(letter))
		}
	}
	return true
}

func (f *filler) search() bool {
	slot := f.tightest()
	if slot < 0 {
		return true
	}
	cells := f.slots[slot].Cells
	words := f.fitting(cells)
	f.random.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
	var before [bank.Longest]byte
	for place, cell := range cells {
		before[place] = f.letters[cell]
	}
	f.filled[slot] = true
	for _, word := range words {
		if f.steps++; f.steps > mostSteps {
			break
		}
		entry := f.shelves[len(cells)].entries[word]
		f.write(cells, []byte(entry.Word))
		f.stock[len(cells)].flip(word)
		done := f.search()
		f.stock[len(cells)].flip(word)
		if done {
			f.slots[slot].Clue, f.slots[slot].Difficulty = entry.Clue, entry.Difficulty
			return true
		}
	}
	f.write(cells, before[:])
	f.filled[slot] = false
	return false
}

func (f *filler) write(cells []int, letters []byte) {
	for place, cell := range cells {
		f.letters[cell] = letters[place]
	}
}

// tightest is the open slot with the fewest words, or -1 if all are filled.
func (f *filler) tightest() int {
	best, fewest := -1, 0
	for slot, word := range f.slots {
		if f.filled[slot] {
			continue
		}
		count := 0
		for part := range f.stock[len(word.Cells)] {
			count += bits.OnesCount64(f.fittingPart(word.Cells, part))
		}
		if best < 0 || count < fewest {
			best, fewest = slot, count
		}
	}
	return best
}

func (f *filler) fitting(cells []int) (words []int) {
	for part := range f.stock[len(cells)] {
		for left := f.fittingPart(cells, part); left != 0; left &= left - 1 {
			words = append(words, part*64+bits.TrailingZeros64(left))
		}
	}
	return words
}

func (f *filler) fittingPart(cells []int, part int) uint64 {
	fits := f.stock[len(cells)][part]
	for place, cell := range cells {
		if letter := f.letters[cell]; letter != 0 {
			fits &= f.shelves[len(cells)].with[place][letter-'A'][part]
		}
	}
	return fits
}
