package nurikabe

import (
	"strconv"
	"testing"
)

func TestFewIslandsAreSpecks(t *testing.T) {
	specks, islands := 0, 0
	for seed := range 6 {
		made, err := Kind().Generate(t.Context(), strconv.Itoa(seed), 1400)
		if err != nil {
			t.Fatal(err)
		}
		for _, clue := range made.Puzzle.(*chart).clues {
			if islands += min(clue, 1); clue == 1 {
				specks++
			}
		}
	}
	if 5*specks > islands {
		t.Errorf("%d of %d islands have one cell", specks, islands)
	}
}
