package duel

import (
	"strings"
	"testing"

	"parlor/engine"
	"parlor/engine/duel/internal/bank"
)

func TestTheChoiceOfCluesChangesOnlyAFreshGrid(t *testing.T) {
	var counts []int
	for _, clues := range []string{"plain", "mixed", "tricky"} {
		s := sitAt(t, engine.Setup{Options: engine.Options{"clues": clues}})
		text, count := strings.Join(cluesOf(s), "\n")+"\n", 0
		for _, clue := range bank.Witty() {
			count += strings.Count("\n"+text, "\n"+clue+"\n")
		}
		counts = append(counts, count)
		if got := cluesOf(sit(t, engine.Options{"clues": clues})); got[0] != "Pet" {
			t.Errorf("a stored grid's clues became %q", got)
		}
	}
	if counts[0] != 0 || counts[1] == 0 || counts[2] <= counts[1] {
		t.Errorf("the three choices gave %v witty clues", counts)
	}
}

func cluesOf(s *sitting) (clues []string) {
	for _, word := range s.View(0).(View).Words {
		clues = append(clues, word.Clue)
	}
	return clues
}
