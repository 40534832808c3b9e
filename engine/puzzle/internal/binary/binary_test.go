package binary_test

import (
	"testing"

	"parlor/engine/puzzle/internal/binary"
	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/internal/kinds/takuzu"
	"parlor/engine/puzzle/internal/kinds/takuzuplus"
	"parlor/engine/puzzle/internal/notation"
	"parlor/engine/puzzle/internal/puzzletest"
)

// A side of three cannot be halved, so the oblong boards are 4×10 and 10×4.
func plain() puzzletest.Suite {
	return puzzletest.Suite{
		Kind: takuzu.Kind(), Count: countBySAT, Golden: "419b2753cc62", OneShape: true,
		Imports: map[string]int{"4x10:zp": 2, "10x4:Azo": 2, "4x10u:zp": 0, "2x2:ad": 1, "4x4:aaan": 0},
		Refused: map[string]error{"3x10:ze": binary.ErrOdd, "4x4:c": notation.ErrCount, "4x4:1q": notation.ErrCharacter, "60x4:a": notation.ErrSize},
	}
}

func signed() puzzletest.Suite {
	return puzzletest.Suite{
		Kind: takuzuplus.Kind(), Count: countBySAT, Golden: "c90a90943dc0", OneShape: true,
		Imports: map[string]int{"4x10:zp,1zzza": 2, "10x4:zp,11zzz": 0, "2x2:ad,2g": 1},
		Refused: map[string]error{"2x2:ad": notation.ErrFormat, "2x2:ad,3g": notation.ErrClue, "2x2:ad,a1f": notation.ErrClue},
	}
}

func TestBinary(t *testing.T)            { plain().Run(t) }
func TestBinaryPlus(t *testing.T)        { signed().Run(t) }
func FuzzRead(f *testing.F)              { plain().Fuzz(f) }
func FuzzReadPlus(f *testing.F)          { signed().Fuzz(f) }
func BenchmarkGenerate(b *testing.B)     { plain().Benchmark(b) }
func BenchmarkGeneratePlus(b *testing.B) { signed().Benchmark(b) }

func countBySAT(p frame.Puzzle) int {
	g := p.(*binary.Grid)
	var f puzzletest.Formula
	disc := f.Variables(len(g.Givens))
	rows, columns := make([][]int, g.Height), make([][]int, g.Width)
	for cell, variable := range disc {
		rows[cell/g.Width], columns[cell%g.Width] = append(rows[cell/g.Width], variable), append(columns[cell%g.Width], variable)
		if mark := g.Givens[cell].Mark; mark != 0 {
			f.Any(variable * int(2*mark-3))
		}
	}
	for edge, sign := range g.Signs {
		if a, b, _ := g.Sides(edge); sign != 0 {
			f.Any(disc[a], disc[b]*(2*sign-3))
			f.Any(-disc[a], -disc[b]*(2*sign-3))
		}
	}
	for _, lines := range [][][]int{rows, columns} {
		for n, line := range lines {
			f.Exactly(len(line)/2, line...)
			for i := 2; i < len(line); i++ {
				f.Any(line[i-2], line[i-1], line[i])
				f.Any(-line[i-2], -line[i-1], -line[i])
			}
			if g.Distinct {
				differFromAll(&f, line, lines[:n])
			}
		}
	}
	return f.Count(disc, nil)
}

func differFromAll(f *puzzletest.Formula, line []int, others [][]int) {
	for _, other := range others {
		differs := f.Variables(len(line))
		f.Any(differs...)
		for i, here := range differs {
			f.Any(-here, line[i], other[i])
			f.Any(-here, -line[i], -other[i])
		}
	}
}
