package generate

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"parlor/engine/duel/internal/bank"
)

func TestWittyCluesCoverTheWordsThatGridsUse(t *testing.T) {
	for share, want := range map[float64][2]int{0: {0, 0}, 0.4: {30, 40}, 1: {65, 100}} {
		words, witty := 0, 0
		for _, side := range sides {
			for seed := range 10 {
				p := seeded(t, side, seed, nil)
				if Wink(p, share, rand.New(rand.NewPCG(1, uint64(seed)))); givesAway(p) {
					t.Errorf("a clue names an answer: %s", p)
				}
				for _, word := range p.Words {
					if words++; word.Clue == bank.Witty()[p.Answer(word)] {
						witty++
					}
				}
			}
		}
		if got := 100 * witty / words; got < want[0] || got > want[1] {
			t.Errorf("a share of %v made %d%% of the clues witty, want %v", share, got, want)
		}
	}
}

// BenchmarkWordUse counts the words in evenings of five games at each size, and names those
// among the most used that have no witty clue. It takes some thousand evenings to settle.
func BenchmarkWordUse(b *testing.B) {
	uses, seed := map[string]int{}, 0
	for b.Loop() {
		for _, side := range sides {
			var met []string
			for range 5 {
				seed++
				met = append(answers(seeded(b, side, seed, met)), met...)
			}
			for _, word := range met {
				uses[word]++
			}
		}
	}
	ranked := slices.SortedStableFunc(slices.Values(slices.Sorted(maps.Keys(uses))), func(x, y string) int { return uses[y] - uses[x] })
	all, witty := 0, 0
	for word, count := range uses {
		if all += count; bank.Witty()[word] != "" {
			witty += count
		}
	}
	b.ReportMetric(100*float64(witty)/float64(all), "%-witty")
	b.Log("wanting:", slices.DeleteFunc(ranked[:min(2000, len(ranked))], func(word string) bool { return bank.Witty()[word] != "" }))
}
