package puzzle_test

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"testing"

	"parlor/engine"
	"parlor/engine/puzzle"
)

// examples deals each kind's example to two seats, by turns as a race and on a shared board.
func examples(f *testing.F) (matches []engine.Match) {
	for i, kind := range puzzle.All() {
		options := engine.Options{"kind": kind.ID, "puzzle": kind.Example, "seats": "2", "mode": []string{"race", "together"}[i%2]}
		matches = append(matches, sit(f, options).Match)
	}
	return matches
}

// show does all that a page and the API do with a match.
func show(t *testing.T, match engine.Match) {
	for _, seat := range []engine.Seat{0, engine.Spectator} {
		view := match.View(seat).(puzzle.View)
		if _, err := json.Marshal(view); err != nil {
			t.Fatal(err)
		}
		if view.Puzzle != nil {
			view.Picture()
		}
		match.Record(seat, nil)
	}
}

func FuzzMoves(f *testing.F) {
	matches := examples(f)
	for kind := range matches {
		f.Add(uint8(kind), "hint\napply\nundo\nredo\nset 1=1 2=2\nnote 3=1,2\ncheck\ntrace 0 3\ntrace 2 0 3\nhint\nrestart\npause\nsolution\nend")
	}
	f.Fuzz(func(t *testing.T, kind uint8, moves string) {
		match := matches[int(kind)%len(matches)]
		for i, move := range strings.SplitN(moves, "\n", 40) {
			next, err := match.Play(engine.Move{Seat: engine.Seat(i / 2 % 2), Text: move, Host: true}, nil)
			if _, refused := errors.AsType[*engine.Error](err); err != nil && !refused {
				t.Fatalf("%q: %v is not meant for people", move, err)
			} else if err == nil {
				match = next
			}
		}
		show(t, match)
		replayed, err := match.Game().Replay(match.Setup(), match.Lines(0))
		if err != nil || !reflect.DeepEqual(replayed.View(0), match.View(0)) {
			t.Fatalf("the log replays to another view: %v", err)
		}
	})
}

// FuzzLogs feeds lines as an imported record does, past the check of a move.
func FuzzLogs(f *testing.F) {
	matches := examples(f)
	for kind, match := range matches {
		f.Add(uint8(kind), match.Lines(0)[0].Text+`
hint {"why":{"key":"puzzle.hint.trial","details":{"mark":"1"}},"lit":[0],"entries":[{"slot":1,"mark":1}],"strikes":[{"slot":2,"marks":[1]}]}
apply
found 0=1
note 1=1
check 1
hidden move ; 50
undo
solution 1=1`)
	}
	f.Fuzz(func(t *testing.T, kind uint8, log string) {
		dealt := matches[int(kind)%len(matches)]
		match, err := dealt.Game().Start(dealt.Setup())
		if err != nil {
			t.Fatal(err)
		}
		for i, text := range strings.SplitN(log, "\n", 20) {
			line := engine.Line{Text: text}
			if i == 0 {
				line.Seat = engine.House
			}
			if next, err := match.Apply(line); err == nil {
				match = next
			}
		}
		show(t, match)
		// An imported game can be played on.
		if next, err := match.Play(engine.Move{Seat: 0, Text: "check\nhint\napply"}, nil); err == nil {
			show(t, next)
		}
	})
}
