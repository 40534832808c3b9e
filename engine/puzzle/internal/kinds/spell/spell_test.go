package spell

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/internal/puzzletest"
	"parlor/engine/puzzle/paper"
	"parlor/internal/words"
)

func suite() puzzletest.Suite {
	return puzzletest.Suite{
		Kind: Kind(), Golden: "6ff091fb8871",
		Imports: map[string]int{"3x10:tac,0acat,2dtac": 1, "10x3b1:TAC,7aACT,9dTAC": 1, "3x1:TAC,0a___": 0},
		Refused: map[string]error{
			"3x1:TA,0aTAT": errBank, "3x1:TAC": errBank, "3x1:TAC,0aTAT": errWord, "3x1:TAC,1aCAT": errWord, "3x3:TAC,0aCAT,0dACT": errWord,
		},
	}
}

func TestSpell(t *testing.T)         { suite().Run(t) }
func FuzzRead(f *testing.F)          { suite().Fuzz(f) }
func BenchmarkGenerate(b *testing.B) { suite().Benchmark(b) }

func TestTrace(t *testing.T) {
	p, _ := parse(example)
	c, board := p.(*crossword), p.Start()
	for _, step := range []struct {
		text    string
		slot    int
		refusal error
	}{{"PAY", 1, nil}, {"PAY", 0, errAlready}, {"PLY", 3, nil}, {"PLY", 0, errAlready}, {"PAL", 4, nil}, {"LPY", 0, errNoWord}, {"LA", 0, errTiles}} {
		entry, err := c.Trace(board, c.tiles(step.text))
		if !errors.Is(err, step.refusal) || entry.Slot != step.slot {
			t.Fatalf("%s: got %+v, %v", step.text, entry, err)
		}
		if err == nil {
			board = frame.After(p, board, paper.Step{Entries: []paper.Entry{entry}})
		}
	}
	if _, err := c.Trace(board, []int{2, 0, 2}); !errors.Is(err, errTiles) {
		t.Errorf("a tile used twice: got %v", err)
	}
	if public := c.Public().String(); strings.Contains(public, "PLAY") || strings.Contains(public, "YAP") {
		t.Errorf("%s gives an answer away", public)
	}
}

func TestEveryRunOfLettersIsAPoliteAnswer(t *testing.T) {
	for seed := range 40 {
		made, _ := Kind().Generate(t.Context(), strconv.Itoa(seed), 75*seed)
		c := made.Puzzle.(*crossword)
		solution := c.Solve(nil, nil)[0]
		rows, columns := make([]string, c.height), make([]string, c.width)
		for cell, letter := range c.uncovered(solution) {
			rows[cell/c.width] += string(max(' ', letter))
			columns[cell%c.width] += string(max(' ', letter))
		}
		runs := slices.DeleteFunc(strings.Fields(strings.Join(slices.Concat(rows, columns), " ")), func(run string) bool { return len(run) < 2 })
		answers := c.found(solution)
		slices.Sort(runs)
		slices.Sort(answers)
		if !slices.Equal(runs, answers) || slices.ContainsFunc(answers, words.Of("en").Rude) || c.bonuses < 3 {
			t.Errorf("%s reads %v", c, runs)
		}
	}
}
