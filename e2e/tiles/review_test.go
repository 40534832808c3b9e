package tiles_test

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"parlor/e2e/internal/harness"
	"parlor/engine"
	"parlor/engine/tiles"
)

// botsLog is a whole game between two middling bots, for [stageTiles], but for its last move.
func botsLog(t *testing.T) (log string, last engine.Line) {
	t.Helper()
	game, random := tiles.New(), rand.New(rand.NewPCG(5, 0))
	match, err := game.Start(engine.Setup{})
	if err == nil {
		match, err = match.Settle(0, random)
	}
	for err == nil && !match.Over() {
		seat := match.Turns()[0].Seat
		match, err = match.Play(engine.Move{Seat: seat, Text: game.Bot(t.Context(), match.View(seat), engine.Medium, random)}, random)
	}
	if err != nil {
		t.Fatal(err)
	}
	lines := match.Lines(0)
	var entries []string
	for _, line := range lines[:len(lines)-1] {
		entries = append(entries, strings.Replace(strconv.Itoa(int(line.Seat)), "-1", "-", 1)+" "+line.Text)
	}
	return strings.Join(entries, "; "), lines[len(lines)-1]
}

func TestAGameEndsWithItsReview(t *testing.T) {
	t.Parallel()
	log, last := botsLog(t)
	ann, bo := stageTiles(t, nil, log)
	[]harness.TilesPlayer{ann, bo}[last.Seat].Client().Play(ann.Code(), last.Text)
	for _, p := range []harness.TilesPlayer{ann, bo} {
		p.See("tiles-headline", "Your costliest turn lost")
		p.Inspect("tiles-afterword")
		p.Follow(".tiles-afterword")
		if boards := p.Count(".tiles-costliest .tiles-grid:has(.last)"); boards < 5 {
			t.Errorf("%d better plays are on a board", boards)
		}
		p.Inspect("tiles-review")
		p.Tap(".tiles-costliest .tiles-grid .last")
		p.See("#tiles-senses .tiles-entry")
		p.Keys("Escape")
		p.Miss("#tiles-senses .tiles-entry")
		p.Tap(".tiles-costliest [data-turn]")
		p.See("#tiles-turn-name .tiles-loss.heavy")
		p.Tap("#tiles-choice-1")
		p.See("#tiles-choice-1.shown")
		p.Inspect("tiles-review-turn")
		p.Reload()
		p.See("#tiles-choice-1.shown")
	}
	ann.Tap("#tiles-turn-1")
	ann.See("#tiles-turn-name", "Turn 1")
	ann.Keys("ArrowRight")
	ann.See("#tiles-turn-name", "Turn 2")
	bo.Tap("#tiles-turn-list li:nth-last-child(2) a")
	bo.See("#tiles-turn", "then finishes")
	bo.Inspect("tiles-review-endgame")
	bo.Tap("#tiles-graph")
	bo.Miss("#tiles-turn", "then finishes")
	bo.Photograph("tiles-review-graph")
	bo.Eval(`() => document.querySelector(".tiles-costliest h3").scrollIntoView()`)
	bo.Photograph("tiles-review-costliest")
	bo.Follow(".heading-row a", "Replay")
	bo.Inspect("tiles-replay")
	bo.Follow(".rail-actions a", "Review")
}

func TestAHostWhoResignedEndsADispute(t *testing.T) {
	t.Parallel()
	harness.Browser(t)
	p := harness.Start(t)
	host, guest := p.NewClient("Ann"), p.NewClient("Bo")
	code := host.Create("tiles", harness.Fields{"seats": 3, "minutes": 25})
	guest.Act(code, "join", nil)
	p.NewClient("Cy").Act(code, "join", nil)
	host.Play(code, "resign")
	guest.Play(code, "dispute ZX")
	ann, set := p.NewDevice(harness.Phone).SignIn(host), p.NewDevice(harness.TV)
	ann.Visit("/t/" + code)
	set.Visit("/t/" + code + "/tv")
	set.See(".tv-turn time", "24:")
	ann.Tap("[data-open=tiles-rulings]")
	ann.Tap("#tiles-rulings .primary")
	ann.See("#status", "The host allowed ZX.")
	ann.Inspect("tiles-ruled")
	set.See("#tv-status", "The host allowed ZX.")
	set.Inspect("tv-tiles-ruled")
}
