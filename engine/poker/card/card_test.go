package card

import (
	"encoding/json"
	"slices"
	"testing"
)

func TestParse(t *testing.T) {
	for text, want := range map[string]string{"AsKd": "AsKd", "as, kD": "AsKd", "10h 2c": "Th2c", "??A??s": "??????", "": ""} {
		if cards, err := Parse(text); err != nil || cards.String() != want {
			t.Errorf("%q: got %v, %v", text, cards, err)
		}
	}
	for _, text := range []string{"A", "Ax", "1s", "10", "AsK", "A♠"} {
		if cards, err := Parse(text); err == nil {
			t.Errorf("%q: got %v", text, cards)
		}
	}
}

func TestEveryCardSurvivesJSON(t *testing.T) {
	deck := append(FullDeck.List(), Unknown)
	text, _ := json.Marshal(deck)
	var back List
	if err := json.Unmarshal(text, &back); err != nil || !slices.Equal(back, deck) || back.Set().Len() != 52 || text[0] != '[' {
		t.Errorf("%s came back as %v, %v", text, back, err)
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range []string{"AsKd", "as, kD", "10h 2c", "??A??s", "10"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if cards, err := Parse(text); err == nil && !slices.Equal(MustParse(cards.String()), cards) {
			t.Errorf("%q is read as %v, which reads back differently", text, cards)
		}
	})
}
