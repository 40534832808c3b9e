package nurikabe

import (
	"testing"

	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/internal/notation"
	"parlor/engine/puzzle/internal/puzzletest"
)

const link = "https://puzz.link/p?nurikabe/"

func suite() puzzletest.Suite {
	return puzzletest.Suite{
		Kind: Kind(), Count: countBySAT, Golden: "afee32f9c868",
		Imports: map[string]int{
			link + "3/10/g1k1k1k1k2j": 2, link + "10/3/p1g1g1g1g2q": 2,
			link + "2/2/2i": 2, link + "2/2/j": 0, link + "2/1/11": 0, link + "3/1/1g1": 1, link + "2/1/2g": 1,
		},
		Refused: map[string]error{link + "2/1/3g": notation.ErrClue, link + "2/1/.g": notation.ErrUnknown, "2x1:1a": notation.ErrFormat},
	}
}

func TestNurikabe(t *testing.T)      { suite().Run(t) }
func FuzzRead(f *testing.F)          { suite().Fuzz(f) }
func BenchmarkGenerate(b *testing.B) { suite().Benchmark(b) }

// countBySAT lists every shape that each island could have.
func countBySAT(p frame.Puzzle) int {
	c := p.(*chart)
	var f puzzletest.Formula
	wet, over := f.Variables(len(c.clues)), make([][]int, len(c.clues))
	for first, clue := range c.clues {
		if clue == 0 {
			continue
		}
		f.Any(-wet[first])
		puzzletest.Shapes(c.Width, c.Height, first, clue, func(cell int) bool { return c.clues[cell] == 0 }, func(shape []int) {
			chosen := f.Variables(1)[0]
			for _, cell := range shape {
				f.Any(-chosen, -wet[cell])
				over[cell] = append(over[cell], chosen)
			}
			for _, cell := range puzzletest.Beside(c.Width, c.Height, shape) {
				f.Any(-chosen, wet[cell])
			}
		})
	}
	for cell := range wet {
		f.Any(append(over[cell], wet[cell])...)
		if cell%c.Width > 0 && cell >= c.Width {
			f.Any(-wet[cell], -wet[cell-1], -wet[cell-c.Width], -wet[cell-c.Width-1])
		}
	}
	return f.Count(wet, func(holds func(int) bool) bool { return f.Connected(c.Width, c.Height, wet, holds) })
}
