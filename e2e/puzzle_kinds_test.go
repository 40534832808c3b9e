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

// eachKind runs a test for each kind, in one tab.
func eachKind(t *testing.T, d *device, test func(tab *device, kind *puzzle.Kind)) {
	for _, kind := range puzzle.All() {
		t.Run(kind.ID, func(t *testing.T) {
			tab := *d
			tab.t = t
			test(&tab, kind)
		})
	}
}

func openEasiest(d *device, kind *puzzle.Kind) *puzzler {
	d.t.Helper()
	z := openPuzzle(d, fields{"kind": kind.ID, "preset": kind.Presets[0].Name, "seed": "browser"})
	z.checkFits(kind.ID)
	return z
}

func (z *puzzler) win(hints int) {
	z.t.Helper()
	z.solve()
	z.see("#puzzle-board.solved")
	if seat := z.view().Seats[0]; seat.Outcome != puzzle.Solved || seat.Hints != hints {
		z.t.Errorf("it ended as %+v", seat)
	}
}

func TestPuzzleEveryKindIsExplainedAndSolvedByTouch(t *testing.T) {
	t.Parallel()
	inspected := map[paper.Gesture]bool{}
	eachKind(t, newPuzzleDevice(startParlor(t), phone, "Ann"), func(tab *device, kind *puzzle.Kind) {
		z := openEasiest(tab, kind)
		if !z.introduced {
			z.t.Error("the rules did not open for a new kind")
		}
		if gesture := z.controls.Gesture; !inspected[gesture] && gallery == "" {
			z.inspect("puzzle-" + string(gesture))
			inspected[gesture] = true
		}
		z.win(0)
	})
}

func TestPuzzleEveryKindIsSolvedByKeyboardInRussian(t *testing.T) {
	t.Parallel()
	d := newPuzzleDevice(startParlor(t), laptop, "Аня")
	d.speak("ru")
	eachKind(t, d, func(tab *device, kind *puzzle.Kind) {
		z := openEasiest(tab, kind)
		z.see("#puzzle-aside", "Ctrl+Z отменяет")
		z.keys("?")
		z.until("a hint in Russian", `() => /[а-я]/.test(document.querySelector(".puzzle-news.paper p")?.textContent ?? "")`)
		z.win(1)
		z.see("#hand", "Решено за")
	})
}
