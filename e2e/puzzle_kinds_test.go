package e2e

import (
	"testing"

	"parlor/engine/puzzle"
	"parlor/engine/puzzle/paper"
)

// openPuzzle starts a solo puzzle through the API and opens its page.
func openPuzzle(d *device, options fields) *puzzler {
	d.t.Helper()
	d.visit("/t/" + d.client().create("puzzle", options))
	return atPuzzle(d)
}

func newPuzzleDevice(p *parlor, on screen, name string) *device {
	p.t.Helper()
	d := p.newDevice(on).signIn(p.newClient(name))
	d.visit("/healthz")
	return d
}

func TestPuzzleEveryKindIsSolvedByTouch(t *testing.T) {
	t.Parallel()
	solveKinds(t, phone, puzzle.All())
}

func TestPuzzleEveryGestureIsSolvedByKeyboard(t *testing.T) {
	t.Parallel()
	smallest := map[paper.Gesture]*puzzle.Kind{}
	for _, kind := range puzzle.All() {
		example, err := kind.Read(kind.Example)
		if err != nil {
			t.Fatal(err)
		}
		if gesture := example.Controls().Gesture; smallest[gesture] == nil || kind.Presets[0].Size < smallest[gesture].Presets[0].Size {
			smallest[gesture] = kind
		}
	}
	var chosen puzzle.Kinds
	for _, kind := range smallest {
		chosen = append(chosen, kind)
	}
	solveKinds(t, laptop, chosen)
}

func solveKinds(t *testing.T, on screen, chosen puzzle.Kinds) {
	d := newPuzzleDevice(startParlor(t), on, "Ann")
	inspected := map[paper.Gesture]bool{}
	for _, kind := range chosen {
		t.Run(kind.ID, func(t *testing.T) {
			tab := *d
			tab.t = t
			z := openPuzzle(&tab, fields{"kind": kind.ID, "preset": kind.Presets[0].Name, "seed": "browser"})
			z.checkFits(kind.ID)
			if gesture := z.controls.Gesture; on.touch && !inspected[gesture] {
				z.inspect("puzzle-" + string(gesture))
				inspected[gesture] = true
			}
			z.solve()
			z.see("#puzzle-board.solved")
			if seat := z.view().Seats[0]; seat.Outcome != puzzle.Solved || seat.Hints > 0 {
				t.Errorf("it ended as %+v", seat)
			}
		})
	}
}

// TestPuzzleGallery takes pictures of each kind's default board, half solved, with a hint.
func TestPuzzleGallery(t *testing.T) {
	if gallery == "" {
		t.Skip("PARLOR_SHOTS names no folder")
	}
	d := newPuzzleDevice(startParlor(t), phone, "Ann")
	for _, kind := range puzzle.All() {
		t.Run(kind.ID, func(t *testing.T) {
			tab := *d
			tab.t = t
			ann := tab.client()
			z := openPuzzle(&tab, fields{"kind": kind.ID, "seed": "gallery"})
			for code := z.code(); z.view().Seats[0].Progress < 45; {
				ann.play(code, "hint\napply")
			}
			z.tap("[data-move=hint]")
			z.see(".puzzle-news.paper")
			for _, on := range []screen{laptop, phone} {
				z.resize(on)
				z.inspect("kind-" + kind.ID)
			}
		})
	}
}
