package grid

import "testing"

func TestACellWithTwoAnswersTakesEither(t *testing.T) {
	p := &Puzzle{Width: 3, Shape: "...", Solution: []string{"C/B", "A", "T"}, Words: []Word{{Label: "1", Cells: []int{0, 1, 2}}}}
	if p.Finish(); p.Rebus {
		t.Error("it was taken for a rebus")
	}
	for guess, want := range map[string]bool{"CAT": true, "bat": true, "C/BAT": true, "HAT": false, "/AT": false, "AT": false} {
		if p.Spells(p.Words[0], guess) != want || Fits(guess[:len(guess)-2], "C/B") != want {
			t.Errorf("that %s is right should be %v", guess, want)
		}
	}
}
