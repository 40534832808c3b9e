package wordgraph

import (
	"math/bits"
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
type Anagrams []cell

// cell holds all that is known of some heaps, so that a look costs one read.
// A key's top bits choose the cell, and its others where in it the marks lie.
type cell struct {
	heaps uint64
	// ends holds the words' first and last letters, as sets that are rotated by the key.
	ends uint64
}

// Anagrams returns the filter of heaps that spell a word with so many blanks added.
func (g *Graph) Anagrams(blanks int) Anagrams {
	if blanks > mostBlanks || g.anagrams[blanks] == nil {
		return Anagrams{{^uint64(0), ^uint64(0)}}
	}
	return g.anagrams[blanks]()
}

// Unfiltered returns the graph with filters that let every heap through. That
// makes one search slower, but by far less than building the filters takes.
func (g *Graph) Unfiltered() *Graph { return &Graph{Root: g.Root, nodes: g.nodes} }

// MayHave is true for every heap in the filter, and for a few in a hundred others.
func (a Anagrams) MayHave(key Key) bool {
	marks := key.marks()
	return a.cell(key).heaps&marks == marks
}

// Ends returns the letters with which a heap's words start and end, and a few others.
func (a Anagrams) Ends(key Key) (first, last Letters) {
	ends := a.cell(key).ends
	back := func(n int) Letters { return Letters(bits.RotateLeft64(ends, -key.digit(n))) }
	return back(0) & back(1), back(3) & back(4)
}

func (a Anagrams) cell(key Key) *cell { return &a[uint64(key>>32)*uint64(len(a))>>32] }

// digit returns the key's nth number below 64.
func (k Key) digit(n int) int { return int(k >> (6 * n) & 63) }

func (k Key) marks() uint64 { return 1<<k.digit(0) | 1<<k.digit(1) | 1<<k.digit(2) }

func (a Anagrams) add(word []Letter, blanks int) {
	var key Key
	for _, letter := range word {
		key += KeyOf(letter)
	}
	a.addWithout(key, word, blanks, uint64(Only(word[0])), uint64(Only(word[len(word)-1])))
}

// addWithout adds the key less each choice of so many of the letters.
func (a Anagrams) addWithout(key Key, letters []Letter, blanks int, first, last uint64) {
	if blanks == 0 {
		cell := a.cell(key)
		cell.heaps |= key.marks()
		cell.ends |= bits.RotateLeft64(first, key.digit(0)) | bits.RotateLeft64(first, key.digit(1)) |
			bits.RotateLeft64(last, key.digit(3)) | bits.RotateLeft64(last, key.digit(4))
		return
	}
	for i, letter := range letters {
		a.addWithout(key-KeyOf(letter), letters[i+1:], blanks-1, first, last)
	}
}

func (g *Graph) planAnagrams(words int) {
	// Each blank multiplies the heaps.
	for blanks, bitsPerWord := range [mostBlanks + 1]int{12, 40, 64} {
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
