// Package wordgraph holds a word list in the shapes that a move generator
// needs: a minimal acyclic graph of its letters, and filters of its anagrams.
package wordgraph

import (
	"iter"
	"math/bits"
	"slices"
)

// Letter is a place in an alphabet, counted from 1.
type Letter = uint8

// MostLetters is the size of the largest alphabet.
const MostLetters = 33

// Letters is a set, with one bit for each [Letter].
type Letters uint64

// Only returns the set of one letter.
func Only(letter Letter) Letters { return 1 << (letter & 63) }

// Has reports whether the set holds a letter.
func (s Letters) Has(letter Letter) bool { return s&Only(letter) != 0 }

// First returns the lowest letter of a set that is not empty.
func (s Letters) First() Letter { return Letter(bits.TrailingZeros64(uint64(s))) }

// Node stands for every ending of some prefix. The zero Node has none.
type Node struct {
	// Next holds the letters that can follow.
	Next Letters
	// children is where the nodes of those letters lie, side by side.
	children uint32
	// lengths has bit n set if an ending has n letters.
	lengths uint32
}

// IsWord reports whether the prefix is itself a word.
func (n Node) IsWord() bool { return n.lengths&1 != 0 }

// MayEndIn reports whether so many more letters can finish a word.
func (n Node) MayEndIn(letters int) bool { return n.lengths>>(letters&31)&1 != 0 }

// Graph is a word list. It never changes, and is safe for concurrent use.
type Graph struct {
	Root  Node
	nodes []Node
	// anagrams gives the filter for each number of blanks, built at first use.
	anagrams [mostBlanks + 1]func() Anagrams
}

// Child follows a letter, which must be in the node's Next.
func (g *Graph) Child(node Node, letter Letter) Node {
	return g.nodes[int(node.children)+bits.OnesCount64(uint64(node.Next&(Only(letter)-1)))]
}

// Step follows any letter.
func (g *Graph) Step(node Node, letter Letter) Node {
	if !node.Next.Has(letter) {
		return Node{}
	}
	return g.Child(node, letter)
}

// Words yields every word in a slice that it reuses.
func (g *Graph) Words() iter.Seq[[]Letter] {
	return func(yield func([]Letter) bool) { g.spell(g.Root, make([]Letter, 0, longest), yield) }
}

func (g *Graph) spell(node Node, prefix []Letter, yield func([]Letter) bool) bool {
	if node.IsWord() && !yield(prefix) {
		return false
	}
	for next := node.Next; next != 0; next &= next - 1 {
		if !g.spell(g.Child(node, next.First()), append(prefix, next.First()), yield) {
			return false
		}
	}
	return true
}

// Amend returns a copy with some words added and others removed, at a small
// part of the cost of building it.
func (g *Graph) Amend(added, removed [][]Letter) *Graph {
	amended := &Graph{Root: g.Root, nodes: slices.Clone(g.nodes)}
	for _, word := range added {
		amended.Root = amended.rewrite(amended.Root, word, true)
	}
	for _, word := range removed {
		amended.Root = amended.rewrite(amended.Root, word, false)
	}
	amended.extendAnagrams(g, added)
	return amended
}

// rewrite copies the nodes along a word, since other words share them.
func (g *Graph) rewrite(node Node, ending []Letter, isWord bool) Node {
	if isWord {
		node.lengths |= 1 << len(ending)
	}
	if len(ending) == 0 {
		if !isWord {
			node.lengths &^= 1
		}
		return node
	}
	changed := g.rewrite(g.Step(node, ending[0]), ending[1:], isWord)
	copied := Node{Next: node.Next | Only(ending[0]), children: uint32(len(g.nodes)), lengths: node.lengths}
	for next := copied.Next; next != 0; next &= next - 1 {
		if next.First() == ending[0] {
			g.nodes = append(g.nodes, changed)
		} else {
			g.nodes = append(g.nodes, g.Child(node, next.First()))
		}
	}
	return copied
}
