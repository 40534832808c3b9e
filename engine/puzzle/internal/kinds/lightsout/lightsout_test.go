package lightsout

import (
	"testing"

	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/internal/notation"
	"parlor/engine/puzzle/internal/puzzletest"
)

func onePressFromDark(width, height int) string {
	l := &lamps{width: width, height: height, lit: make([]bool, width*height)}
	for _, lamp := range l.cross(4) {
		l.lit[lamp] = true
	}
	return l.String()
}

func suite() puzzletest.Suite {
	return puzzletest.Suite{
		Kind: Kind(), Count: countBySAT, Golden: "b0d12cf97c6c",
		Imports: map[string]int{onePressFromDark(3, 10): 1, onePressFromDark(10, 3): 1, onePressFromDark(5, 5): 2, "2x1:f,8": 0},
		Refused: map[string]error{"2x1:9,8": errNotCrosses, "2x1:f": notation.ErrFormat, "2x1:f,88": notation.ErrCount, "21x1:f,8": notation.ErrSize},
	}
}

func TestLights(t *testing.T)        { suite().Run(t) }
func FuzzRead(f *testing.F)          { suite().Fuzz(f) }
func BenchmarkGenerate(b *testing.B) { suite().Benchmark(b) }

// countBySAT forbids, for each lamp, every choice of presses around it that leaves it on.
func countBySAT(p frame.Puzzle) int {
	l := p.(*lamps)
	var f puzzletest.Formula
	press := f.Variables(len(l.lit))
	for lamp, lit := range l.lit {
		around := l.cross(lamp)
		for choice := range 1 << len(around) {
			on, clause := lit, make([]int, len(around))
			for i, cell := range around {
				if clause[i] = press[cell]; choice>>i&1 != 0 {
					on, clause[i] = !on, -press[cell]
				}
			}
			if on {
				f.Any(clause...)
			}
		}
	}
	return f.Count(press, nil)
}
