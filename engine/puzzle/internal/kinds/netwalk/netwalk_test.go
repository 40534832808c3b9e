package netwalk

import (
	"slices"
	"strings"
	"testing"

	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/internal/notation"
	"parlor/engine/puzzle/internal/puzzletest"
	"parlor/engine/puzzle/paper"
)

func suite() puzzletest.Suite {
	return puzzletest.Suite{
		Kind: Kind(), Count: countBySAT, Golden: "ff5773cf2a58",
		Imports: map[string]int{
			// The long boards are combs: a spine, and teeth two cells long.
			"3x10:351" + strings.Repeat("751", 8) + "351": 1, "10x3:3777777773" + strings.Repeat("5", 10) + strings.Repeat("1", 10): 1,
			"2x1:11": 1, "2x1:1v1": 0, "2x1w:11": 2, "2x1w:1v1": 1, "2x2:3333": 0, "3x3:010070110": 0, "3x3:010170010": 1, "3x1w:151": 1,
		},
		Refused: map[string]error{"2x1:1": notation.ErrCount, "2x1:111": notation.ErrCount, "2x1:v11": notation.ErrCharacter, "2x1x:11": notation.ErrVariant},
	}
}

func TestNetwalk(t *testing.T)       { suite().Run(t) }
func FuzzRead(f *testing.F)          { suite().Fuzz(f) }
func BenchmarkGenerate(b *testing.B) { suite().Benchmark(b) }

func TestOnlyALockedTileCanBeAMistake(t *testing.T) {
	p, err := Kind().Read("3x1:151")
	if err != nil {
		t.Fatal(err)
	}
	solution := p.Solver().Solve(frame.NewWork(t.Context()), p.Start())[0]
	for mark, mistake := range map[paper.Mark]bool{1: false, paper.Pinned + 1: true, paper.Pinned + 2: false} {
		board := p.Start()
		board[1].Mark = mark
		if step, _ := frame.Hint(p, board, solution); (step.Why.Key == frame.MistakeKey) != mistake {
			t.Errorf("with the straight tile marked %d, the hint is %s", mark, step.Why.Key)
		}
	}
}

// countBySAT has a variable for each side of each cell, and forbids every set of sides that is no turn of its tile.
func countBySAT(p frame.Puzzle) int {
	n := p.(*network)
	var f puzzletest.Formula
	wired := f.Variables(sides * len(n.tiles))
	for cell, tile := range n.tiles {
		for look := range everySide + 1 {
			if twice := int(tile) | int(tile)<<sides; !slices.ContainsFunc([]int{0, 1, 2, 3}, func(by int) bool { return wires(twice>>by)&everySide == look }) {
				differs := slices.Clone(wired[cell*sides:][:sides])
				for side := range differs {
					differs[side] *= pick(look.has(side), -1, 1)
				}
				f.Any(differs...)
			}
		}
		for side, other := range n.beyond[cell] {
			if other < 0 {
				f.Any(-wired[cell*sides+side])
			} else {
				f.Any(-wired[cell*sides+side], wired[other*sides+opposite(side)])
			}
		}
	}
	return f.Count(wired, func(holds func(int) bool) bool { return isTree(n, &f, wired, holds) })
}

// isTree demands a way out of the server's part, if a model leaves tiles outside it.
func isTree(n *network, f *puzzletest.Formula, wired []int, holds func(int) bool) bool {
	reached, ends := []int{n.server()}, 0
	for i := 0; i < len(reached); i++ {
		for side, other := range n.beyond[reached[i]] {
			if holds(wired[reached[i]*sides+side]) {
				if ends++; !slices.Contains(reached, other) {
					reached = append(reached, other)
				}
			}
		}
	}
	var exits []int
	whole := true
	for cell, tile := range n.tiles {
		for side, other := range n.beyond[cell] {
			if !slices.Contains(reached, cell) && slices.Contains(reached, other) {
				exits = append(exits, wired[cell*sides+side])
			}
		}
		whole = whole && (tile == 0 || slices.Contains(reached, cell))
	}
	if !whole {
		f.Any(exits...)
	}
	return whole && ends == 2*(len(reached)-1)
}
