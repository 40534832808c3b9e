package branchline

import (
	"encoding/json"
	"testing"

	"parlor/engine"
)

// TestAViewSurvivesJSON is what a Go client of the API relies on.
func TestAViewSurvivesJSON(t *testing.T) {
	selfPlay := engine.SelfPlay{Levels: []engine.Level{engine.Easy, engine.Easy}, Random: seeded(1), MostGames: 1}
	for finished, err := range selfPlay.Play(t.Context(), game, engine.Setup{}) {
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range []engine.Match{transcript(t, nil, twoSeats), finished} {
			var back View
			sent, _ := json.Marshal(match.View(0))
			err := json.Unmarshal(sent, &back)
			if again, _ := json.Marshal(back); err != nil || string(again) != string(sent) || back.Players[1].Town != viewOf(match, 0).Players[1].Town {
				t.Errorf("%s came back as %s, %v", sent, again, err)
			}
		}
	}
	for _, text := range []string{`{"town":{"in":"xx"}}`, `{"town":[]}`, `{"hand":["HH"]}`, `{"reports":[{"switching":{"actions":["pull"]}}]}`} {
		if json.Unmarshal([]byte(text), new(Player)) == nil {
			t.Errorf("%s was read", text)
		}
	}
}

// FuzzNotation reads any text as an action, as cars and as a draft.
func FuzzNotation(f *testing.F) {
	for _, text := range []string{"pull in 2", "Run  WEST", "burn hb", "fly out +1", "hKTc", "pull in 2\r\nrun west\ndrop out 9\nhint end"} {
		f.Add(text)
	}
	view := viewOf(transcript(f, nil, twoSeats+", 0 shift"), 0)
	f.Fuzz(func(t *testing.T, text string) {
		if action, err := ParseAction(text); err == nil {
			if again, err := ParseAction(action.String()); err != nil || again != action {
				t.Errorf("%q is read as %v, and that as %v", text, action, again)
			}
		}
		if cars, ok := ParseCars(text); ok && cars.String() != text {
			t.Errorf("%q is read as %v", text, cars)
		}
		if draft := game.Revise(view, text); game.Revise(view, draft) != draft || game.Preview(view, draft).(Preview).String() != draft {
			t.Errorf("%q is revised to %q, which does not stay", text, draft)
		}
	})
}
