package sudokurgb

import (
	"strings"
	"testing"

	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/internal/notation"
	"parlor/engine/puzzle/internal/puzzletest"
)

func suite() puzzletest.Suite {
	return puzzletest.Suite{
		Kind: Kind(), Count: countBySAT, Golden: "e27d55c115a6", OneShape: true,
		Imports: map[string]int{
			strings.NewReplacer("1", "r", "2", "■", ".", "0").Replace(example): 1,
			strings.Repeat(".", 81): 2, "1111" + strings.Repeat(".", 77): 0,
		},
		Refused: map[string]error{example[1:]: notation.ErrCount, "4" + example[1:]: notation.ErrCharacter},
	}
}

func TestSudokuRGB(t *testing.T)     { suite().Run(t) }
func FuzzRead(f *testing.F)          { suite().Fuzz(f) }
func BenchmarkGenerate(b *testing.B) { suite().Benchmark(b) }

func countBySAT(p frame.Puzzle) int {
	var f puzzletest.Formula
	is := f.Variables(3 * 81)
	groups := make([][]int, 3*27)
	for cell, given := range p.Start() {
		f.Exactly(1, is[3*cell:3*cell+3]...)
		if given.Mark != 0 {
			f.Any(is[3*cell+int(given.Mark)-1])
		}
		for _, house := range []int{cell / 9, 9 + cell%9, 18 + cell/27*3 + cell%9/3} {
			for symbol := range 3 {
				groups[3*house+symbol] = append(groups[3*house+symbol], is[3*cell+symbol])
			}
		}
	}
	for _, group := range groups {
		f.Exactly(3, group...)
	}
	return f.Count(is, nil)
}
