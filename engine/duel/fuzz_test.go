package duel

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"parlor/engine"
)

// FuzzNotation hands a text to a game as a move, as a draft and as a line of its log.
func FuzzNotation(f *testing.F) {
	rebus := strings.Replace(catRun, `"C"`, `"SCÉ"`, 1)
	var positions []engine.Match
	for _, options := range []engine.Options{{}, {"crossword": rebus, "clock": "30"}, {"mode": "together"}, {"mode": "together", "crossword": rebus}} {
		for _, text := range []string{
			"answer 1A cat", "letter 2d", "claim 1", "put 0 C", "erase 0", "check grid", "reveal 3", "0=A 1=я 4=X",
			"wrong 1A 0=C ?COT", "check 1A 0+ 1- solved", "late", "resign",
		} {
			f.Add(uint(len(positions)), text)
		}
		positions = append(positions, sit(f, options).Match)
	}
	f.Fuzz(func(t *testing.T, position uint, text string) {
		if !utf8.ValidString(text) {
			t.Skip("the table refuses this before any game sees it")
		}
		match := positions[position%uint(len(positions))]
		game, view := match.Game(), match.View(0)
		game.Preview(view, text)
		if kept := game.Revise(view, text); game.Revise(view, kept) != kept {
			t.Errorf("the draft %q changes each time that it is revised", kept)
		}
		if next, err := match.Apply(engine.Line{Text: text}); err == nil {
			next.View(1)
			next.Result()
			next.Record(1, nil)
		}
		_, err := match.Play(engine.Move{Text: text, Host: true}, nil)
		if _, refused := errors.AsType[*engine.Error](err); err != nil && !refused {
			t.Errorf("%q passed the check, but cannot be applied: %v", text, err)
		}
	})
}

// FuzzGridLine holds that whatever is taken as a grid can be played to its end.
func FuzzGridLine(f *testing.F) {
	f.Add(sit(f, nil).Lines(0)[0].Text, false)
	f.Add(`grid {"width":2,"shape":"..#_","given":{"1":"X"},"barsRight":[0],"rebus":true,"words":[{"name":"1A","cells":[0]}],"solution":["OO","X","",""]}`, true)
	f.Fuzz(func(t *testing.T, line string, together bool) {
		options := engine.Options{"crossword": line}
		if together {
			options["mode"] = "together"
		}
		if _, err := New().Start(engine.Setup{Options: options}); err != nil || line == "" {
			return
		}
		s, random := sitAt(t, engine.Setup{Options: options}), rand.New(rand.NewPCG(1, 2))
		for turn := 0; !s.Over(); turn++ {
			if turn > len(s.view(0).Cells) {
				t.Fatal("the game does not end")
			}
			seat := s.Turns()[0].Seat
			move := s.Game().Legal(s.View(seat))[0]
			if !together {
				move = s.Game().Bot(t.Context(), s.View(seat), engine.Hard, random)
			}
			s.keep(s.Play(engine.Move{Seat: seat, Text: move, Bot: true}, nil))
		}
	})
}
