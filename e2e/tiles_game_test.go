package e2e

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"parlor/engine"
	"parlor/engine/tiles"
)

func TestTilesFromTheShelfToTheReplay(t *testing.T) {
	p := startParlor(t)
	ann, bo := tilesPlayer{p.newDevice(laptop)}, tilesPlayer{p.newDevice(phone)}
	ann.visit("/new/tiles?hints=20")
	if ann.eval(`() => isSecureContext`).Value.Bool() {
		t.Fatal("the origin is secure, which a home network's is not")
	}
	ann.fill("[name=name]", "Ann")
	ann.follow("main form .primary")
	bo.visit("/t/" + ann.code())
	bo.fill("#join [name=name]", "Bo")
	bo.follow("#join .primary")
	ann.see("#tiles-rack .tile")
	ann.fits("start")
	bo.review("start")

	for playing := true; playing; {
		playing = ann.takeTurn() && bo.takeTurn()
	}
	for _, player := range []tilesPlayer{ann, bo} {
		player.tap("#result-card [data-close]")
		player.fits("over")
	}
	bo.review("over")
	final := strings.Join(strings.Fields(ann.eval(
		`() => [...document.querySelectorAll(".player-score")].map((score) => score.innerText).join(" ")`).Value.Str()), " ")
	bo.scores(final)
	if played := bo.count("#tiles-grid .tile"); played < 70 {
		t.Errorf("the game ended with %d tiles on the board", played)
	}

	ann.tap("[data-open=result-card]")
	gcg := ann.download("#result-card a[download]")
	ann.follow(`#result-card a[href*="replay"]`)
	ann.replays(final)
	ann.tap("[data-step=last]")
	ann.tap("[data-step=previous]")
	ann.see(".tiles-recorded .tile")
	ann.see("#tiles-grid .tile")
	ann.review("replay")
	bo.upload(gcg)
	bo.replays(final)
}

func TestTilesToItsEndInRussianByKeyboardAlone(t *testing.T) {
	t.Parallel()
	p := startParlor(t)
	host := p.newClient("Александра Владимировна")
	code := host.create("tiles", fields{"language": "ru", "seats": 4, "hints": 20, "minutes": 25, "pace": "instant"})
	for _, level := range []string{"easy", "medium", "hard"} {
		host.act(code, "bots", fields{"level": level})
	}
	anya := tilesPlayer{p.newDevice(laptop).signIn(host)}
	anya.speak("ru")
	anya.visit("/t/" + code)
	anya.checkLight()
	const ready = `() => document.querySelector("[data-local-busy=''] [data-tiles=play]:enabled, #result-card")`
	for turn := 0; ; turn++ {
		if anya.until("a turn or the end", ready); anya.count("#result-card") > 0 {
			break
		}
		rows := anya.count(".score-sheet tr")
		anya.keys("?")
		anya.see("#tiles-score, #tiles-refusal:not(:empty)")
		if turn == 3 {
			anya.review("four-russian")
			set := p.newDevice(tv)
			set.speak("ru")
			set.visit("/t/" + code + "/tv")
			set.inspect("tiles-tv-russian")
			set.closeTab()
		}
		if turn != 1 && anya.count("#tiles-score") > 0 {
			anya.keys("ArrowUp", "Enter")
		} else {
			anya.tabTo("[data-open=tiles-pass]", "")
			anya.keys("Enter")
			anya.tabTo("#tiles-pass .primary", "")
			anya.keys("Enter")
		}
		anya.until("the move", `(rows) => document.querySelectorAll(".score-sheet tr").length > rows`, rows)
	}
	anya.see("#result-card", "Лучший ход")
	anya.inspect("tiles-result-russian")
	if played := anya.count("#tiles-grid .tile"); played < 60 {
		t.Errorf("the game ended with %d tiles on the board", played)
	}
	anya.visit("/rules/tiles")
	anya.inspect("tiles-rules-russian")
}

func TestTilesSixPassesAndARematch(t *testing.T) {
	ann, bo := stageTiles(t, nil,
		"- draw 0 ACEHRST; - draw 1 BEEINS?; 0 play 8H CAT; - draw 0 CDK; 1 play K5 BINS; - draw 1 AIOU")
	ann.scores("10 18")
	for range 2 {
		ann.confirm("pass")
		bo.confirm("pass")
	}
	ann.confirm("pass")
	bo.see("#tiles-preview", "One more turn without points ends the game.")
	bo.tap("[data-open=tiles-pass]")
	bo.see("#tiles-pass", "ends the game")
	bo.review("last-pass")
	bo.tap("#tiles-pass .primary")

	ann.scores("−7 12")
	ann.see("#hand", "Six turns without points.")
	ann.see(".score-sheet tr", "−17")
	ann.see(".score-sheet tr", "−6")
	gcg := ann.download("#result-card a[download]")
	if !strings.Contains(gcg, ") -17 -7") || !strings.Contains(gcg, ") -6 12") {
		t.Errorf("the export lacks a deduction:\n%s", gcg)
	}

	ann.tap("#result-card .primary", "Rematch")
	bo.tap("#result-card .primary", "Rematch")
	bo.scores("0 0")
	bo.miss("#tiles-grid .tile")
	bo.confirm("pass")
	ann.tap("[data-open=tiles-pass]")
	ann.see("#tiles-pass", "You keep your tiles and score nothing.")
	ann.miss("#tiles-pass", "end the game")
	if rack := ann.rack(); len(rack) != 7 {
		t.Errorf("the rematch dealt %q", rack)
	}
}

func TestTilesReplayKeepsAFilesEnding(t *testing.T) {
	const opening = "#player1 ann Ann\n#player2 bo Bo\n>ann: ACT 8H CAT +10 10\n"
	p := startParlor(t)
	reader := tilesPlayer{p.newDevice(laptop).signIn(p.newClient("Cy"))}
	for ending, final := range map[string]string{
		">ann: (challenge) +5 15\n>ann: (QI) +22 37\n": "37 0",
		">ann: (T) +1 11\n>bo: T (T) -1 -1\n":          "11 −1",
	} {
		reader.upload(opening + ending)
		reader.replays(final)
	}
}

// download fetches what a link offers.
func (p tilesPlayer) download(link string) string {
	p.t.Helper()
	p.see(link)
	return p.eval(`async (link) => (await fetch(document.querySelector(link).href)).text()`, link).Value.Str()
}

// upload imports a GCG file, which opens its replay.
func (p tilesPlayer) upload(gcg string) {
	p.t.Helper()
	p.visit("/import")
	p.chooseFile("game.gcg", gcg)
	p.follow("main form .primary")
}

// replays steps through the open replay, from the deal to these scores.
func (p tilesPlayer) replays(final string) {
	p.t.Helper()
	p.tap("[data-step=last]")
	p.scores(final)
	p.fits("replay")
	p.tap("[data-step=first]")
	p.scores("0 0")
	p.miss("#tiles-grid .tile")
}

// tilesPlayedOut is the log of a game with challenges, up to the play that goes out.
func tilesPlayedOut(t *testing.T) string {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	match, err := tiles.New().Start(engine.Setup{Options: engine.Options{"challenge": "single"}})
	if err == nil {
		match, err = match.Settle(0, random)
	}
	for err == nil && !match.Over() && !match.View(engine.Spectator).(tiles.View).PlayedOut {
		seat := match.Turns()[0].Seat
		move := match.Game().Bot(context.Background(), match.View(seat), engine.Hard, random)
		match, err = match.Play(engine.Move{Seat: seat, Text: move}, random)
	}
	if err != nil || match.Over() {
		t.Fatalf("nobody played out (%v)", err)
	}
	var log []string
	for _, line := range match.Lines(0) {
		log = append(log, strings.Replace(fmt.Sprint(line.Seat), "-1", "-", 1)+" "+line.Text)
	}
	return strings.Join(log, "; ")
}
