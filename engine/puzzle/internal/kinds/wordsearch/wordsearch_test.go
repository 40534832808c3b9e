package wordsearch

import (
	"errors"
	"strconv"
	"strings"
	"testing"

	"parlor/engine/puzzle/internal/notation"
	"parlor/engine/puzzle/internal/puzzletest"
	"parlor/internal/words"
)

func suite() puzzletest.Suite {
	return puzzletest.Suite{
		Kind: Kind(), Golden: "5f8dcf462987",
		Imports: map[string]int{
			"3x10:cat" + strings.Repeat("x", 27) + ",cat": 1, "10x3:КОТ" + strings.Repeat("Ы", 27) + ",ТОК": 1,
			"3x1:EYE,EYE": 1, "3x2:CATCAT,CAT": 2, "3x1:CAT,DOG": 0,
		},
		Refused: map[string]error{"3x1:CAT": errList, "3x1:CAT,CAT,CAT": errList, "3x1:CA,CAT": notation.ErrCount, "3x1:C<T,CAT": notation.ErrCharacter},
	}
}

func TestWordSearch(t *testing.T)    { suite().Run(t) }
func FuzzRead(f *testing.F)          { suite().Fuzz(f) }
func BenchmarkGenerate(b *testing.B) { suite().Benchmark(b) }

func TestTrace(t *testing.T) {
	p, _ := parse(example)
	for _, c := range []struct {
		first, last, slot int
		refusal           error
	}{{0, 3, 0, nil}, {3, 0, 0, nil}, {6, 24, 1, nil}, {0, 4, 0, errNoWord}, {0, 0, 0, errNoWord}, {0, 7, 0, errCrooked}, {0, 25, 0, errCrooked}} {
		if entry, err := p.(*grid).Trace(p.Start(), []int{c.first, c.last}); !errors.Is(err, c.refusal) || entry.Slot != c.slot {
			t.Errorf("%d to %d: got %+v, %v", c.first, c.last, entry, err)
		}
	}
}

func TestNoLineSpellsARudeWord(t *testing.T) {
	for seed := range 5 {
		made, _ := Kind().Generate(t.Context(), strconv.Itoa(seed), 2400)
		g := made.Puzzle.(*grid)
		for at := range place(8*len(g.letters) + 1) {
			for length := 3; length <= 6; length++ {
				if word := string(g.spelled(g.run(nil, at, length))); words.Of("en").Rude(word) {
					t.Errorf("seed %d spells %s", seed, word)
				}
			}
		}
	}
}
