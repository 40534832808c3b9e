package wordgraph

import (
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// Few letters make for many shared prefixes and endings.
var someWords = rapid.SliceOf(rapid.SliceOfN(rapid.SampledFrom([]Letter{1, 2, MostLetters}), 2, 6))

func TestGraphHoldsExactlyItsWords(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		listed, added, removed := someWords.Draw(t, "listed"), someWords.Draw(t, "added"), someWords.Draw(t, "removed")
		slices.SortFunc(listed, slices.Compare)
		built := Build(slices.Values(listed))
		amended := built.Amend(added, removed)
		checkWords(t, built, listed, nil)
		checkWords(t, amended, slices.Concat(listed, added), removed)
	})
}

func checkWords(t *rapid.T, graph *Graph, with, without [][]Letter) {
	want, got := map[string]bool{}, map[string]bool{}
	for _, word := range with {
		want[string(word)] = true
	}
	for _, word := range without {
		delete(want, string(word))
	}
	for word := range graph.Words() {
		got[string(word)] = true
		node, key := graph.Root, Key(0)
		for i, letter := range word {
			key += KeyOf(letter)
			anagrams := graph.Anagrams(len(word) - i - 1)
			first, last := anagrams.Ends(key)
			if !node.MayEndIn(len(word)-i) || !anagrams.MayHave(key) || !first.Has(word[0]) || !last.Has(word[len(word)-1]) {
				t.Fatalf("%v is ruled out at letter %d", word, i)
			}
			node = graph.Child(node, letter)
		}
	}
	if !maps.Equal(got, want) {
		t.Fatalf("has %v, want %v", got, want)
	}
}
