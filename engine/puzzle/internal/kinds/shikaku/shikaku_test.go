package shikaku

import (
	"testing"

	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/internal/notation"
	"parlor/engine/puzzle/internal/puzzletest"
	"parlor/engine/puzzle/paper"
)

func suite() puzzletest.Suite {
	return puzzletest.Suite{
		Kind: Kind(), Count: countBySAT, Golden: "827ab8c86fe9",
		Imports: map[string]int{
			"3x10:12za18a": 1, "10x3:10i20s": 1, "2x2:2b2": 2, "2x2:3b1": 0, "2x2:2c": 0, "1x1:1": 1,
			"https://puzz.link/p?shikaku/3/2/4j2": 1,
		},
		Refused: map[string]error{"2x2:5c": notation.ErrClue, "2x2:2b": notation.ErrCount, "2x2m2:2b2": notation.ErrVariant, "99x3:a": notation.ErrSize},
	}
}

func TestShikaku(t *testing.T)       { suite().Run(t) }
func FuzzRead(f *testing.F)          { suite().Fuzz(f) }
func BenchmarkGenerate(b *testing.B) { suite().Benchmark(b) }

func TestANewRectangleRemovesThoseItOverlaps(t *testing.T) {
	p, err := Kind().Read("3x2:4d2")
	if err != nil {
		t.Fatal(err)
	}
	board := p.Start()
	for _, entry := range []paper.Entry{{Slot: 2, Mark: 6}, {Slot: 3, Mark: 4}, {Slot: 1, Mark: 2}, {Slot: 0, Mark: 5}} {
		board = frame.After(p, board, paper.Step{Entries: []paper.Entry{entry}})
	}
	if got := p.Answer(board); got != "0-4,2-5" || !p.Solved(board) {
		t.Errorf("the board has %s", got)
	}
}

// countBySAT tries every pair of corners.
func countBySAT(p frame.Puzzle) int {
	board := p.(*field)
	var f puzzletest.Formula
	var shown []int
	over := make([][]int, len(board.clues))
	for first := range board.clues {
		for last := first; last < len(board.clues); last++ {
			var cells, clues []int
			for cell := first; cell <= last; cell++ {
				if x := cell % board.width; x < first%board.width || x > last%board.width {
					continue
				}
				if cells = append(cells, cell); board.clues[cell] > 0 {
					clues = append(clues, board.clues[cell])
				}
			}
			if len(clues) == 1 && clues[0] == len(cells) {
				shown = append(shown, f.Variables(1)...)
				for _, cell := range cells {
					over[cell] = append(over[cell], shown[len(shown)-1])
				}
			}
		}
	}
	for _, rectangles := range over {
		f.Exactly(1, rectangles...)
	}
	return f.Count(shown, nil)
}
