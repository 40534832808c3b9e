package hashi

import (
	"slices"
	"testing"

	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/internal/notation"
	"parlor/engine/puzzle/internal/puzzletest"
)

func suite() puzzletest.Suite {
	return puzzletest.Suite{
		Kind: Kind(), Count: countBySAT, Golden: "326564053c5c",
		Imports: map[string]int{
			"3x10m2:2a3z1": 1, "10x3:1h3s2": 1, "3x3m2:3a3c3a3": 2, "3x3m2:1a1c1a1": 0, "3x3m2:a1a1a1a1a": 0,
			"1x3:1a1": 1, "2x1:22": 1, "3x3:d1d": 0, "https://puzz.link/p?hashi/3/3/2g2i2g2": 1,
		},
		Refused: map[string]error{
			"3x3m3:3a3c3a3": notation.ErrVariant, "3x3m2L:3a3c3a3": notation.ErrVariant, "3x3m2:3a3": notation.ErrCount,
			"3x3m2:Hh": notation.ErrClue, "99x3:a": notation.ErrSize, "https://puzz.link/p?hashi/3/3/.g2i2g2": notation.ErrUnknown,
		},
	}
}

func TestHashi(t *testing.T)         { suite().Run(t) }
func FuzzRead(f *testing.F)          { suite().Fuzz(f) }
func BenchmarkGenerate(b *testing.B) { suite().Benchmark(b) }

type place struct{ from, to, built int }

// countBySAT finds the places for bridges anew, and demands a way out of any group that a model leaves apart.
func countBySAT(p frame.Puzzle) int {
	s := p.(*sea)
	var f puzzletest.Formula
	needs, around, over := map[int]int{}, map[int][]int{}, map[int][]int{}
	for _, island := range s.islands {
		needs[island.cell] = island.needs
	}
	var places []place
	var shown []int
	for _, island := range s.islands {
		for _, way := range [][2]int{{1, 0}, {0, 1}} {
			var passed []int
			for x, y := island.cell%s.width+way[0], island.cell/s.width+way[1]; x < s.width && y < s.height; x, y = x+way[0], y+way[1] {
				cell := y*s.width + x
				if needs[cell] == 0 {
					passed = append(passed, cell)
					continue
				}
				two := f.Variables(2)
				f.Any(two[0], -two[1])
				around[island.cell], around[cell] = append(around[island.cell], two...), append(around[cell], two...)
				for _, cell := range passed {
					over[cell] = append(over[cell], two[0])
				}
				places, shown = append(places, place{island.cell, cell, two[0]}), append(shown, two...)
				break
			}
		}
	}
	for cell := range s.width * s.height {
		f.AtMost(1, over[cell]...)
		f.Exactly(needs[cell], around[cell]...)
	}
	return f.Count(shown, func(holds func(int) bool) bool { return connected(&f, s, places, holds) })
}

func connected(f *puzzletest.Formula, s *sea, places []place, holds func(int) bool) bool {
	var reached, exits []int
	for _, island := range s.islands[:min(1, len(s.islands))] {
		reached = append(reached, island.cell)
	}
	for i := 0; i < len(reached); i++ {
		for _, p := range places {
			if other := p.from + p.to - reached[i]; holds(p.built) && (p.from == reached[i] || p.to == reached[i]) && !slices.Contains(reached, other) {
				reached = append(reached, other)
			}
		}
	}
	for _, p := range places {
		if slices.Contains(reached, p.from) != slices.Contains(reached, p.to) {
			exits = append(exits, p.built)
		}
	}
	if len(reached) < len(s.islands) {
		f.Any(exits...)
	}
	return len(reached) == len(s.islands)
}
