package wordgraph

import (
	"slices"
	"sync"
)

const mostBlanks = 2

// Key names a heap of letters in any order: it is the sum of their keys.
type Key uint64

var keys = func() (keys [64]Key) {
	for i := range keys {
		keys[i] = Key(mix(uint64(i+1) * 0x9e3779b97f4a7c15))
	}
	return keys
}()

// KeyOf returns the key of one letter.
func KeyOf(letter Letter) Key { return keys[letter&63] }

// Anagrams is a Bloom filter of the heaps that spell a word. One look in it
// spares a walk through the graph that would find nothing.
type Anagrams []uint64

// Anagrams returns the filter of heaps that spell a word with so many blanks added.
func (g *Graph) Anagrams(blanks int) Anagrams {
	if blanks > mostBlanks {
		return Anagrams{^uint64(0)}
	}
	return g.anagrams[blanks]()
}

// MayHave is true for every heap in the filter, and for a few in a hundred others.
func (a Anagrams) MayHave(key Key) bool {
	cell, marks := a.place(key)
	return *cell&marks == marks
}

// place keeps a key's three bits in one cell, so that a look costs one read.
func (a Anagrams) place(key Key) (cell *uint64, marks uint64) {
	return &a[uint64(key>>32)*uint64(len(a))>>32], 1<<(key&63) | 1<<(key>>6&63) | 1<<(key>>12&63)
}

func (a Anagrams) add(word []Letter, blanks int) {
	var key Key
	for _, letter := range word {
		key += KeyOf(letter)
	}
	a.addWithout(key, word, blanks)
}

// addWithout adds the key less each choice of so many of the letters.
func (a Anagrams) addWithout(key Key, letters []Letter, blanks int) {
	if blanks == 0 {
		cell, marks := a.place(key)
		*cell |= marks
		return
	}
	for i, letter := range letters {
		a.addWithout(key-KeyOf(letter), letters[i+1:], blanks-1)
	}
}

func (g *Graph) planAnagrams(words int) {
	// Each blank multiplies the heaps; these sizes give each heap about ten bits.
	for blanks, bitsPerWord := range [mostBlanks + 1]int{12, 48, 96} {
		g.anagrams[blanks] = sync.OnceValue(func() Anagrams {
			filter := make(Anagrams, 1+words*bitsPerWord/64)
			for word := range g.Words() {
				filter.add(word, blanks)
			}
			return filter
		})
	}
}

func (g *Graph) extendAnagrams(base *Graph, added [][]Letter) {
	for blanks := range g.anagrams {
		g.anagrams[blanks] = sync.OnceValue(func() Anagrams {
			filter := slices.Clone(base.Anagrams(blanks))
			for _, word := range added {
				filter.add(word, blanks)
			}
			return filter
		})
	}
}
