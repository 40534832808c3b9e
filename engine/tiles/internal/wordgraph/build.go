package wordgraph

import (
	"iter"
	"slices"
)

// longest is the most letters that a word may have.
const longest = 15

// Build makes the graph of some words. Those that share a prefix must come
// together, as they do in any sorted list.
func Build(words iter.Seq[[]Letter]) *Graph {
	b := builder{known: map[uint64]uint32{}}
	count := 0
	for word := range words {
		b.add(word)
		count++
	}
	b.closeTo(0)
	graph := &Graph{Root: b.close(&b.open[0])}
	graph.nodes = slices.Clone(b.nodes)
	graph.planAnagrams(count)
	return graph
}

// builder keeps only the latest word's nodes open. A node that closes shares
// its children with any equal one, so the whole trie never exists.
type builder struct {
	nodes []Node
	// known finds a run of children by its hash.
	known  map[uint64]uint32
	latest []Letter
	open   [longest + 1]openNode
}

type openNode struct {
	Node
	child [MostLetters + 1]Node
}

func (b *builder) add(word []Letter) {
	shared := 0
	for shared < min(len(word), len(b.latest)) && word[shared] == b.latest[shared] {
		shared++
	}
	b.closeTo(shared)
	b.latest = append(b.latest, word[shared:]...)
	b.open[len(word)].lengths |= 1
}

func (b *builder) closeTo(depth int) {
	for i := len(b.latest); i > depth; i-- {
		child, parent, letter := b.close(&b.open[i]), &b.open[i-1], b.latest[i-1]
		parent.child[letter] = child
		parent.Next |= Only(letter)
		parent.lengths |= child.lengths << 1
	}
	b.latest = b.latest[:depth]
}

func (b *builder) close(open *openNode) Node {
	node := open.Node
	open.Node = Node{}
	if node.Next == 0 {
		return node
	}
	start, hash := len(b.nodes), uint64(0)
	for next := node.Next; next != 0; next &= next - 1 {
		child := open.child[next.First()]
		b.nodes = append(b.nodes, child)
		hash = mix(hash+uint64(child.Next)) + uint64(child.children)<<32 + uint64(child.lengths)
	}
	run := b.nodes[start:]
	if at, found := b.known[hash]; found && slices.Equal(b.nodes[at:int(at)+len(run)], run) {
		b.nodes, node.children = b.nodes[:start], at
		return node
	}
	node.children = uint32(start)
	b.known[hash] = node.children
	return node
}

// mix spreads every bit of a number over all the others.
func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
