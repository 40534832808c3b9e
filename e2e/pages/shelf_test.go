package pages_test

import (
	"testing"

	"parlor/e2e/internal/harness"
)

// onShelf reads the names of the games in sight.
const onShelf = `(want) => [...document.querySelectorAll(".shelved:not([hidden]) .shelved-name h2")].map((name) => name.textContent).join(", ") === want`

func TestTheShelfSaysWhatWeCanPlayNow(t *testing.T) {
	t.Parallel()
	d := harness.Start(t).NewDevice(harness.Phone)
	d.Visit("/")
	d.Until("four games without scrolling", `() => document.querySelectorAll(".shelved h2")[3].getBoundingClientRect().bottom < innerHeight`)
	d.Miss(".finder-more")
	d.Tap(".finder-unfold")
	for _, step := range []struct{ tap, want string }{
		{"1", "Tiles, Duel, Poker, Poker tournament, Branch Line, Puzzles"},
		{"short", "Duel, Branch Line, Puzzles"},
		{"3", "Duel, Sketch, Bluff, Quips, Branch Line, Puzzles"},
		{"10+", "Sketch, Signals, Bluff, Quips"},
		{"cards", ""},
		{"short", "Poker tournament, Real cards"},
	} {
		d.Tap(`.finder [value="` + step.tap + `"]`)
		d.Until(step.want, onShelf, step.want)
		if step.want == "" {
			d.See(".finder [role=status]", "No game fits")
		}
	}
	d.Inspect("shelf-narrowed")
	d.Tap("[data-open=ways-tournament]")
	d.See("#ways-tournament:modal")
	d.Travel(-1)
	d.Miss("#ways-tournament:modal")
	d.Follow("[form=new-realcards].primary")
	d.Travel(-1)
	d.Until("the shelf as it was left", onShelf, "Poker tournament, Real cards")
	// A browser may also have dropped the page meanwhile.
	d.Reload()
	d.Until("the same shelf, loaded again", onShelf, "Poker tournament, Real cards")
	d.See(`.finder [value=cards][aria-pressed=true]`)
}

func TestAFormOffersOnlyWhatCanBePlayed(t *testing.T) {
	t.Parallel()
	p := harness.Start(t)
	players := p.Guests(3)
	var room struct{ Code string }
	players[0].Must("POST", "/rooms", harness.Fields{"title": "Fridays"}, &room)
	for _, guest := range players[1:] {
		guest.Must("POST", "/rooms/"+room.Code+"/join", nil, nil)
	}
	d := p.NewDevice(harness.Phone).SignIn(players[0])
	d.Visit("/r/" + room.Code + "/new/duel")
	d.Eval(`() => { for (const box of document.querySelectorAll(".pick-list input:not(:checked)")) box.click() }`)
	d.See("#too-many", "at most 2")
	d.Inspect("deal-too-many")
	d.Tap(`[name=tempo][value=day]`)
	d.Tap(`[name=mode][value=together]`)
	d.Miss("#too-many", "at most")
	d.Miss(".tempos small", "for a turn")

	d.ChooseFile("notes.puz", "This is no crossword.")
	d.Follow(".submit button")
	d.See(".pick-list")
	if d.Count(`[name=crossword]`) > 0 {
		t.Error("the refused file is offered again")
	}
	d.Inspect("deal-refused-file")
	d.Follow(".submit button")
	var table struct{ Tempo string }
	players[0].Must("GET", "/tables/"+d.Code(), nil, &table)
	if table.Tempo != "no-limit" {
		t.Errorf("a crossword without turns has the tempo %q", table.Tempo)
	}
}
