package tiles_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"parlor/e2e/internal/harness"
	"parlor/engine"
	"parlor/engine/tiles"
)

func TestTilesFromTheShelfToTheReplay(t *testing.T) {
	p := harness.Start(t)
	ann, bo := harness.TilesPlayer{Device: p.NewDevice(harness.Laptop)}, harness.TilesPlayer{Device: p.NewDevice(harness.Phone)}
	ann.Visit("/new/tiles?hints=20")
	if ann.Eval(`() => isSecureContext`).Value.Bool() {
		t.Fatal("the origin is secure, which a home network's is not")
	}
	ann.Fill("[name=name]", "Ann")
	ann.Follow("main form .primary")
	bo.Visit("/t/" + ann.Code())
	bo.Fill("#join [name=name]", "Bo")
	bo.Follow("#join .primary")
	ann.See("#tiles-rack .tile")
	ann.Fits("start")
	bo.Review("start")

	for playing := true; playing; {
		playing = ann.TakeTurn() && bo.TakeTurn()
	}
	for _, player := range []harness.TilesPlayer{ann, bo} {
		player.Tap("#result-card [data-close]")
		player.Fits("over")
	}
	bo.Review("over")
	final := strings.Join(strings.Fields(ann.Eval(
		`() => [...document.querySelectorAll(".player-score")].map((score) => score.innerText).join(" ")`).Value.Str()), " ")
	bo.Scores(final)
	if played := bo.Count("#tiles-grid .tile"); played < 70 {
		t.Errorf("the game ended with %d tiles on the board", played)
	}

	ann.Tap("[data-open=result-card]")
	gcg := download(ann, "#result-card a[download]")
	ann.Follow(`#result-card a[href*="replay"]`)
	replays(ann, final)
	ann.Tap("[data-step=last]")
	ann.Tap("[data-step=previous]")
	ann.See(".tiles-recorded .tile")
	ann.See("#tiles-grid .tile")
	ann.Review("replay")
	upload(bo, gcg)
	replays(bo, final)
}

func TestTilesToItsEndInRussianByKeyboardAlone(t *testing.T) {
	t.Parallel()
	p := harness.Start(t)
	host := p.NewClient("Александра Владимировна")
	code := host.Create("tiles", harness.Fields{"language": "ru", "seats": 4, "hints": 20, "minutes": 25, "pace": "instant"})
	for _, level := range []string{"easy", "medium", "hard"} {
		host.Act(code, "bots", harness.Fields{"level": level})
	}
	anya := harness.TilesPlayer{Device: p.NewDevice(harness.Laptop).SignIn(host)}
	anya.Speak("ru")
	anya.Visit("/t/" + code)
	anya.CheckLight()
	const ready = `() => document.querySelector("[data-local-busy=''] [data-tiles=play]:enabled, #result-card")`
	for turn := 0; ; turn++ {
		if anya.Until("a turn or the end", ready); anya.Count("#result-card") > 0 {
			break
		}
		rows := anya.Count(".score-sheet tr")
		anya.Keys("?")
		anya.See("#tiles-score, #tiles-refusal:not(:empty)")
		if turn == 3 {
			anya.Review("four-russian")
			set := p.NewDevice(harness.TV)
			set.Speak("ru")
			set.Visit("/t/" + code + "/tv")
			set.Inspect("tiles-tv-russian")
			set.CloseTab()
		}
		if turn != 1 && anya.Count("#tiles-score") > 0 {
			anya.Keys("ArrowUp", "Enter")
		} else {
			anya.TabTo("[data-open=tiles-pass]", "")
			anya.Keys("Enter")
			anya.TabTo("#tiles-pass .primary", "")
			anya.Keys("Enter")
		}
		anya.Until("the move", `(rows) => document.querySelectorAll(".score-sheet tr").length > rows`, rows)
	}
	anya.See("#result-card", "Лучший ход")
	anya.Inspect("tiles-result-russian")
	if played := anya.Count("#tiles-grid .tile"); played < 60 {
		t.Errorf("the game ended with %d tiles on the board", played)
	}
	anya.Visit("/rules/tiles")
	anya.Inspect("tiles-rules-russian")
}

func TestTilesSixPassesAndARematch(t *testing.T) {
	ann, bo := stageTiles(t, nil,
		"- draw 0 ACEHRST; - draw 1 BEEINS?; 0 play 8H CAT; - draw 0 CDK; 1 play K5 BINS; - draw 1 AIOU")
	ann.Scores("10 18")
	for range 2 {
		ann.Confirm("pass")
		bo.Confirm("pass")
	}
	ann.Confirm("pass")
	bo.See("#tiles-preview", "One more turn without points ends the game.")
	bo.Tap("[data-open=tiles-pass]")
	bo.See("#tiles-pass", "ends the game")
	bo.Review("last-pass")
	bo.Tap("#tiles-pass .primary")

	ann.Scores("−7 12")
	ann.See("#hand", "Six turns without points.")
	ann.See(".score-sheet tr", "−17")
	ann.See(".score-sheet tr", "−6")
	gcg := download(ann, "#result-card a[download]")
	if !strings.Contains(gcg, ") -17 -7") || !strings.Contains(gcg, ") -6 12") {
		t.Errorf("the export lacks a deduction:\n%s", gcg)
	}

	ann.Tap("#result-card .primary", "Rematch")
	bo.Tap("#result-card .primary", "Rematch")
	bo.Scores("0 0")
	bo.Miss("#tiles-grid .tile")
	bo.Confirm("pass")
	ann.Tap("[data-open=tiles-pass]")
	ann.See("#tiles-pass", "You keep your tiles and score nothing.")
	ann.Miss("#tiles-pass", "end the game")
	if rack := ann.Rack(); len(rack) != 7 {
		t.Errorf("the rematch dealt %q", rack)
	}
}

func TestFourPlayersStatisticsFitAPhone(t *testing.T) {
	t.Parallel()
	harness.Browser(t)
	p := harness.Start(t, "--no-rate-limit")
	game := harness.Stage("tiles", harness.Fields{"hints": 20}, p.Guests(4)...)
	for range 4 {
		game.OnTurn().PlayHint(game.Code)
	}
	for game.Players[0].Table(game.Code).Status != "over" {
		game.Play("pass")
	}
	ann := p.NewDevice(harness.Phone).SignIn(game.Players[0])
	ann.Visit("/t/" + game.Code)
	ann.See(".statistics .stat-note")
	ann.Eval(`() => document.querySelectorAll(".stat-note").forEach((note) => { note.textContent = "WOMANHOOD" })`)
	for _, on := range []harness.Screen{harness.Phone, harness.PhoneSide} {
		ann.Resize(on)
		ann.Until("the figures to need no scrolling of their own", `() => {
			const figures = document.querySelector(".result-figures");
			return figures.scrollWidth <= figures.clientWidth && figures.scrollHeight <= figures.clientHeight + 1;
		}`)
		ann.Until("the rematch in sight", `() => document.querySelector("#result-card .rematch").getBoundingClientRect().bottom <= innerHeight`)
	}
	ann.Inspect("tiles-result-four")
}

func TestTilesReplayKeepsAFilesEnding(t *testing.T) {
	const opening = "#player1 ann Ann\n#player2 bo Bo\n>ann: ACT 8H CAT +10 10\n"
	p := harness.Start(t)
	reader := harness.TilesPlayer{Device: p.NewDevice(harness.Laptop).SignIn(p.NewClient("Cy"))}
	for ending, final := range map[string]string{
		">ann: (challenge) +5 15\n>ann: (QI) +22 37\n": "37 0",
		">ann: (T) +1 11\n>bo: T (T) -1 -1\n":          "11 −1",
	} {
		upload(reader, opening+ending)
		replays(reader, final)
	}
}

// download fetches what a link offers.
func download(p harness.TilesPlayer, link string) string {
	p.T.Helper()
	p.See(link)
	return p.Eval(`async (link) => (await fetch(document.querySelector(link).href)).text()`, link).Value.Str()
}

// upload imports a GCG file, which opens its replay.
func upload(p harness.TilesPlayer, gcg string) {
	p.T.Helper()
	p.Visit("/import")
	p.ChooseFile("game.gcg", gcg)
	p.Follow("main form .primary")
}

// replays steps through the open replay, from the deal to these scores.
func replays(p harness.TilesPlayer, final string) {
	p.T.Helper()
	p.Tap("[data-step=last]")
	p.Scores(final)
	p.Fits("replay")
	p.Tap("[data-step=first]")
	p.Scores("0 0")
	p.Miss("#tiles-grid .tile")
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
