package duel

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"parlor/engine"
	"parlor/engine/enginetest"
)

func TestContract(t *testing.T) {
	checker := enginetest.Checker{
		Game: New(), Runs: 3, Conserved: cellsAddUp, Scramble: changeHiddenLetters, Drafts: []string{"0=A 1=B 2=C"},
		Options: []engine.Options{
			{"size": "7", "clock": "30"}, {"size": "11"}, {"crossword": catRun},
			{"mode": "together", "size": "7", "seats": "1"}, {"mode": "together", "crossword": catRun, "seats": "8"},
		},
		Extra: func(_ engine.Match, _ engine.Seat, random *rand.Rand) string {
			moves := []string{"claim", "answer 1A ABCDEFG", "answer 1A ZZZ", "put 0 Z", "put 2 E", "erase 0", "check grid", "reveal 1"}
			if random.IntN(30) == 0 {
				return "resign"
			}
			return moves[random.IntN(len(moves))]
		},
	}
	if err := checker.Check(); err != nil {
		t.Fatal(err)
	}
}

// cellsAddUp holds a duel's board to its history and to the solution.
func cellsAddUp(match engine.Match) error {
	s := match.State().(*state)
	if s.together {
		return nil
	}
	won := make([]int, rivals)
	for _, event := range s.events {
		if event.Kind == Answered {
			won[event.Seat] += len(event.Cells)
			won[opponent(event.Seat)] -= event.Taken
		}
	}
	if !slices.Equal(won, s.scores()) {
		return fmt.Errorf("the history gives %v, and the board %v", won, s.scores())
	}
	for cell, square := range s.squares {
		if square.letters != s.puzzle.Solution[cell] && (square.letters != "" || square.owner != Nobody) {
			return fmt.Errorf("cell %d is %+v", cell, square)
		}
	}
	return nil
}

func changeHiddenLetters(match engine.Match, _ engine.Seat, random *rand.Rand) []engine.Line {
	s := match.State().(*state)
	if s.puzzle == nil || match.Over() {
		return nil
	}
	other := *s.puzzle
	other.Solution = slices.Clone(other.Solution)
	for _, cell := range s.lights() {
		if s.squares[cell].letters == "" {
			other.Solution[cell] = string(rune('A' + random.IntN(26)))
		}
	}
	lines := match.Lines(0)
	lines[0].Text = gridLine(&other)
	return lines
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	const games = 100
	for _, test := range []struct {
		strong, weak engine.Level
		least        int
	}{{engine.Hard, engine.Easy, 80}, {engine.Hard, engine.Medium, 60}, {engine.Medium, engine.Easy, 60}} {
		wins := 0
		for round := range games {
			play := engine.SelfPlay{Levels: []engine.Level{test.strong, test.weak}, Random: rand.New(rand.NewPCG(1, uint64(round)))}
			for match, err := range play.Play(t.Context(), New(), engine.Setup{Round: round}) {
				if err != nil {
					t.Fatal(err)
				}
				wins += match.Result()[1].Place - 1
			}
		}
		if wins < test.least {
			t.Errorf("%s beat %s in %d of %d games", test.strong, test.weak, wins, games)
		}
	}
}
