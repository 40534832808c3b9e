package e2e

import (
	"testing"
)

func TestTilesAreDraggedAndTapped(t *testing.T) {
	ann, bo := stageTiles(t, nil, "- draw 0 DEILNOS; - draw 1 DEILNOS")
	for _, p := range []tilesPlayer{ann, bo} {
		p.drag(onRack("D"), onRack("L"))
		if rack := p.rack(); rack != "EILDNOS" {
			t.Errorf("a drag along the %s's rack left %s", p.screen.name, rack)
		}
		p.tap(onRack("S"))
		p.tap(onRack("E"))
		p.reload()
		if rack := p.rack(); rack != "SEILDNO" {
			t.Errorf("two taps and a reload left the %s's rack as %s", p.screen.name, rack)
		}

		p.dragTo(onRack("S"), "A1")
		p.dragTo(laidOn("A1"), "H8")
		p.dragTo(onRack("O"), "I8")
		p.drafts("H8=S I8=O")
		p.see("#tiles-score", "4")
		p.dragTo(laidOn("I8"), "H8")
		p.drafts("H8=O I8=S")
		p.drag(laidOn("I8"), onRack("E"))
		p.drafts("H8=O")

		p.tap(onRack("N"))
		p.tap(onSquare("O15"))
		p.tap(laidOn("O15"))
		p.tap(onSquare("H9"))
		p.drafts("H8=O H9=N")
		p.tap(laidOn("H9"))
		p.tap(laidOn("H9"))
		p.drafts("H8=O")

		p.tap(onSquare("H7"))
		p.tap(onSquare("H7"))
		for _, face := range []string{"S", "L", "D"} {
			p.tap(onRack(face))
		}
		p.drafts("H7=S H8=O H9=L H10=D")
		p.see("#tiles-preview", "SOLD")
		p.fits("draft")

		p.command("recall")
		p.drafts("")
		// One shuffle in 5040 changes nothing.
		before := p.rack()
		for range 3 {
			if p.rack() == before {
				p.command("shuffle")
			}
		}
		if p.rack() == before {
			t.Errorf("shuffling leaves the %s's rack as %s", p.screen.name, before)
		}
		p.holds("DEILNOS")
	}
}

func TestTilesByKeyboardAlone(t *testing.T) {
	ann, bo := stageTiles(t, nil, tilesDeal)
	for tabs := 0; ann.count("#tiles-grid:focus") == 0; tabs++ {
		if tabs == 20 {
			t.Fatal("Tab does not reach the board")
		}
		ann.keys("Tab")
	}
	ann.see("#announcer", "H8, double word, across")
	ann.keys("ArrowUp", " ")
	ann.see("#announcer", "H7, down")
	ann.write("cr")
	ann.keys("Escape")
	ann.drafts("")

	ann.keys("ArrowRight")
	ann.write("chEr")
	ann.drafts("H8=C I8=H J8=e K8=R")
	ann.write("z")
	ann.see("#tiles-refusal", "You have no Z left.")
	ann.keys("Backspace")
	ann.write("фе") // The keys of "at", in the Russian layout.
	ann.drafts("H8=C I8=H J8=e K8=A L8=T")
	ann.keys("Enter")
	bo.see("#status", "Ann played CHEAT for 20.")
	bo.see(onSquare("J8")+" .blank.last", "E")
	bo.write("d")
	bo.see("#tiles-refusal", "Pick a square first")
}

func TestTilesInRussian(t *testing.T) {
	ann, bo := stageTiles(t, fields{"language": "ru", "challenge": "single"}, "- draw 0 АЁЖИКЛО; - draw 1 ВДЕНРЩ?")
	ann.tap(onSquare("H8"))
	ann.write("ё;bк") // Half in each layout.
	ann.drafts("H8=Ё I8=Ж J8=И K8=К")
	ann.keys("Enter")
	bo.speak("ru")
	bo.reload()
	bo.see("#status", "Ann: ЁЖИК, 22 очка.")
	for _, on := range []screen{phoneSide, laptop, tv, phone} {
		bo.resize(on)
		bo.fits("russian")
	}
	bo.dragTo(onRack("?"), "K9")
	bo.review("russian-blank")
	bo.tap("#tiles-letters button", "Я")
	bo.drafts("K9=я")
}

func TestTilesBlankScoresBeforeItIsNamed(t *testing.T) {
	ann, _ := stageTiles(t, nil, tilesDeal)
	ann.resize(phone)
	ann.dragTo(onRack("C"), "H8")
	ann.dragTo(onRack("T"), "J8")
	ann.tap(onRack("?"))
	ann.tap(onSquare("I8"))
	ann.see("#tiles-blank")
	ann.drafts("H8=C I8=? J8=T")
	ann.see("#tiles-preview", "+8")
	ann.review("blank")
	ann.tap("#tiles-blank [data-close]")

	ann.command("play")
	ann.see("#tiles-blank")
	ann.write("u")
	ann.see("#tiles-preview", "CUT")
	ann.command("play")
	ann.scores("8 0")
}

func TestTilesRefusalKeepsTheDraftAndGivesNoBonus(t *testing.T) {
	ann, _ := stageTiles(t, nil, tilesDeal)
	ann.command("play")
	ann.see("#tiles-refusal", "Lay some tiles")
	ann.write("catherq") // The first play starts on the star unless a square is picked.
	ann.keys("Enter")
	ann.see("#tiles-refusal", "CATHERQ is not in the word list.")
	ann.drafts("H8=C I8=A J8=T K8=H L8=E M8=R N8=q")
	ann.review("refused")

	ann.keys("Backspace", "Backspace", "Backspace", "Backspace")
	ann.miss("#tiles-refusal:not(:empty)")
	ann.keys("Enter")
	ann.scores("10 0")
}

func TestTilesDraftOutlivesReloadsAndPlays(t *testing.T) {
	ann, bo := stageTiles(t, nil, tilesDeal)
	bo.dragTo(onRack("D"), "K8")
	bo.dragTo(onRack("O"), "K9")
	bo.drafts("K8=D K9=O")
	bo.reload()
	bo.drafts("K8=D K9=O")
	other := tilesPlayer{bo.newTab()}
	other.visit("/t/" + bo.code())
	other.dragTo(onRack("S"), "K10")
	bo.see(laidOn("K10"), "S")

	ann.client().play(ann.code(), "play 8H CHAT")
	bo.drafts("K9=O K10=S")
	bo.see(onRack("D"))
	bo.holds("DEILNOS")
}

func TestTilesSquareIsTakenMidDrag(t *testing.T) {
	ann, bo := stageTiles(t, nil, tilesDeal)
	bo.dragTo(onRack("D"), "J8")
	bo.press(bo.centre(laidOn("J8")))
	bo.slide(bo.above("K4"))
	bo.slide(bo.above("K8"))
	bo.see("#tiles-target")
	ann.client().play(ann.code(), "play 8H CHAT")
	bo.see(onSquare("K8"), "T")
	bo.lift()
	bo.miss("#tiles-ghost")
	bo.drafts("")
	bo.holds("DEILNOS")
}

func TestTilesZoomAndPan(t *testing.T) {
	ann, bo := stageTiles(t, nil, tilesDeal)
	const view = `() => { const board = document.querySelector("#tiles-board"); return [board.scrollWidth / board.clientWidth, board.scrollLeft] }`
	bo.command("zoom")
	zoomed := bo.eval(view).Value.Arr()
	if zoomed[0].Num() < 1.5 {
		t.Fatalf("the board is only %v times as large", zoomed[0])
	}
	bo.dragTo(onRack("D"), "G7")
	ann.client().play(ann.code(), "play 8H CHAT")
	bo.see(onSquare("H8"), "C")
	if after := bo.eval(view).Value.Arr(); after[0].Num() != zoomed[0].Num() || after[1].Num() != zoomed[1].Num() {
		t.Errorf("a move changed the view from %v to %v", zoomed, after)
	}
	bo.review("zoomed")
	bo.pan(point{X: 300, Y: 200}, point{X: 200, Y: 200})
	bo.until("a pan", `(before) => (`+view+`)()[1] > before`, zoomed[1].Num())

	bo.pinch(point{X: 180, Y: 200}, 120, 30)
	bo.until("a pinch", `() => (`+view+`)()[0] < 1.01`)

	// Safari turns a touch at the screen's edge into "back" unless the page cancels it.
	bo.eval(`() => addEventListener("touchstart", (event) => { window.cancelled = event.defaultPrevented })`)
	bo.dragTo(onRack("E"), "A2")
	bo.until("a cancelled touch", `() => window.cancelled`)
}

// The hand's model is pure, so a seeded run of random steps can hold it to its promises.
func TestTilesHandKeepsItsTiles(t *testing.T) {
	ann, _ := stageTiles(t, nil, tilesDeal)
	fault := ann.eval(`async () => {
		const model = await import(document.querySelector("[href$='tiles/hand.js']").href);
		let seed = 1, id = 0;
		const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
		const below = (n) => Math.floor(random() * n);
		const sorted = (faces) => [...faces].sort().join("");
		let rack = "", hand = [];
		const any = () => hand[below(hand.length)]?.id;
		const steps = [
			() => model.deal(hand, (rack = Array.from({ length: 1 + below(7) }, () => "AABЁ?"[below(5)]).join("")), () => ++id),
			() => model.lay(hand, any(), 220 + below(5), ["", "Я", undefined][below(3)]),
			() => model.lay(hand, any(), below(3)),
			() => model.recall(hand, () => random() < 0.3),
			() => model.reorder(hand, any(), below(8)),
			() => model.shuffle(hand, random),
			() => model.withDraft(hand, "A1=A B1=A C1=A O15=z H8=? A1=B"),
		];
		for (let i = 0; i < 20000; i++) {
			hand = Object.freeze(steps[below(steps.length)]().map(Object.freeze));
			const squares = model.laid(hand).map((tile) => tile.square);
			const draft = model.draftOf(hand);
			if (sorted(hand.map((tile) => tile.face)) !== sorted(rack)) return "the tiles changed at step " + i;
			if (new Set(squares).size !== squares.length) return "tiles share a square in " + draft;
			if (model.draftOf(model.withDraft(model.recall(hand), draft)) !== draft) return draft + " does not read back";
		}
		return "";
	}`).Value.Str()
	if fault != "" {
		t.Error(fault)
	}
}
