package hitori

import (
	"slices"
	"testing"

	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/internal/notation"
	"parlor/engine/puzzle/internal/puzzletest"
)

func suite() puzzletest.Suite {
	return puzzletest.Suite{
		Kind: Kind(), Count: countBySAT, Golden: "d7fff09a93b9",
		Imports: map[string]int{
			"3x10:12323434545656767878989a9a1a11": 2, "10x3:113456789a23456789a13456789a12": 2,
			"3x1:111": 1, "2x2:1111": 0, "2x1:11": 2, "https://puzz.link/p?hitori/3/1/-11-11-11": 1,
		},
		Refused: map[string]error{"2x1:1": notation.ErrCount, "2x1:10": notation.ErrCharacter, "2x1x:11": notation.ErrVariant, "https://puzz.link/p?hitori/1/1/-zz": notation.ErrClue},
	}
}

func TestHitori(t *testing.T)        { suite().Run(t) }
func FuzzRead(f *testing.F)          { suite().Fuzz(f) }
func BenchmarkGenerate(b *testing.B) { suite().Benchmark(b) }

func countBySAT(puzzled frame.Puzzle) int {
	p := puzzled.(*page)
	var f puzzletest.Formula
	light := f.Variables(len(p.numbers))
	f.Any(slices.Clone(light)...)
	for cell := range light {
		for _, other := range puzzletest.Beside(p.Width, p.Height, []int{cell}) {
			f.Any(light[cell], light[other])
		}
		for other := range cell {
			if p.numbers[other] == p.numbers[cell] && (other/p.Width == cell/p.Width || other%p.Width == cell%p.Width) {
				f.Any(-light[cell], -light[other])
			}
		}
	}
	return f.Count(light, func(holds func(int) bool) bool { return f.Connected(p.Width, p.Height, light, holds) })
}
