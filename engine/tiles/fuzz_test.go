package tiles

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"testing"
	"unicode/utf8"

	"parlor/engine"
)

// FuzzNotation hands a text to a game as a move, as a draft and as a line of its log.
func FuzzNotation(f *testing.F) {
	var positions []engine.Match
	for seed, options := range variedOptions {
		whole := playOddly(f, options, uint64(seed))
		lines := whole.Lines(0)
		for length := 0; length < len(lines); length += 1 + len(lines)/6 {
			match, err := New().Replay(whole.Setup(), lines[:length])
			if err != nil {
				f.Fatal(err)
			}
			f.Add(uint(len(positions)), lines[length].Text)
			positions = append(positions, match)
		}
	}
	transcript, _ := New().Replay(engine.Setup{}, []engine.Line{{Seat: engine.House, Text: transcriptLine}, {Text: "play 8H CAT"}})
	for _, text := range []string{"H8=A I8=? J8=t", "rack AB?", "gain-twice QI", "bonus 5", "withdraw", "exchange __", "8h (CAT)s"} {
		f.Add(uint(1), text)
		f.Add(uint(len(positions)), text)
	}
	positions = append(positions, transcript)
	f.Fuzz(func(t *testing.T, position uint, text string) {
		if !utf8.ValidString(text) {
			t.Skip("the table refuses this before any game sees it")
		}
		match := positions[position%uint(len(positions))]
		seat := match.State().(*state).turn
		checkDraft(t, match, seat, text)
		for _, author := range []engine.Seat{seat, engine.House} {
			if next, err := match.Apply(engine.Line{Seat: author, Text: text}); err == nil {
				next.View(seat)
				next.Result()
			}
		}
		if match.Settled() && !match.State().(*state).transcribed {
			_, err := match.Play(engine.Move{Seat: seat, Text: text, Host: true}, rand.New(rand.NewPCG(1, 2)))
			if _, refused := errors.AsType[*engine.Error](err); err != nil && !refused {
				t.Errorf("%q passed the check, but cannot be applied: %v", text, err)
			}
		}
	})
}

func checkDraft(t *testing.T, match engine.Match, seat engine.Seat, draft string) {
	game, view := match.Game(), match.View(seat)
	if _, err := json.Marshal(game.Preview(view, draft)); err != nil {
		t.Error(err)
	}
	if kept := game.Revise(view, draft); game.Revise(view, kept) != kept {
		t.Errorf("the draft %q changes each time that it is revised", kept)
	}
}
