package hand

import (
	"strings"
	"testing"
)

// FuzzPlay gives a hand any text. It reads back as it was read, and whatever the hand takes leaves it sound.
func FuzzPlay(f *testing.F) {
	start, err := New(Setup{Variant: Variant{TripleDraw, NoLimit}, SmallBet: 2, Players: []Entry{{Stack: 9, Blind: 1}, {Stack: 50, Blind: 2}, {Stack: 50}}})
	if err != nil {
		f.Fatal(err)
	}
	f.Add("d dh p1 2c3c4c5c7d\nd dh p2 ??????????\nd dh p3 as ks 10h,9h8d\np3 cbr 20 # big\np1 cc\np2 f\np1 sd\np3 sd AsKs\nd dh p3 2d3d\np1 sm -\np3 sm")
	f.Add("d db 9h6cKc\nd runs 2\np2 pb")
	f.Fuzz(func(t *testing.T, text string) {
		h := start
		for line := range strings.Lines(text) {
			action, err := ParseAction(line)
			if err != nil {
				continue
			}
			if again, err := ParseAction(action.String()); err != nil || again.String() != action.String() {
				t.Fatalf("%q is read as %q, and that as %q: %v", line, action, again, err)
			}
			if next, err := h.Apply(action); err == nil {
				h = next
			}
		}
		if err := h.Audit(); err != nil || h.For(Spectator).Len() != h.Len() {
			t.Fatalf("%v after %v", err, h.Actions())
		}
	})
}
