package puzzle_test

import (
	"encoding/json"
	"reflect"
	"testing"
	"time"

	"parlor/engine"
	"parlor/engine/puzzle"
)

func TestTheViewKeepsItsJSON(t *testing.T) {
	b := sit(t, engine.Options{"kind": "ripple", "puzzle": "https://puzz.link/p?ripple/3/1/01g2"})
	b.now = time.Second
	view := b.play(0, "note 1=2,3", "hint")
	const want = `{"seat":0,"mode":"solo","kind":"ripple","puzzle":"https://puzz.link/p?ripple/3/1/01g2","target":-1,"rating":{"elo":0,"confidence":"high"},` +
		`"board":[{"mark":1},{"notes":[2,3]},{"mark":2}],` +
		`"hint":{"why":{"key":"puzzle.ripple.hint.last","details":{"n":"3"}},"lit":[0,1,2],"entries":[{"slot":1,"mark":3}]},"canUndo":true,` +
		`"seats":[{"outcome":"playing","progress":0,"hints":1,"checks":0,"elapsedNanos":1000000000,"sinceNanos":1000000000}]}`
	text, err := json.Marshal(view)
	if err != nil || string(text) != want {
		t.Fatalf("got %s, %v", text, err)
	}
	read := puzzle.View{Puzzle: view.Puzzle}
	if err := json.Unmarshal(text, &read); err != nil || !reflect.DeepEqual(read, view) {
		t.Errorf("it reads back as %+v, %v", read, err)
	}
}
