package tiles_test

import (
	"testing"

	"parlor/e2e/internal/harness"
)

func TestATableOnTV(t *testing.T) {
	t.Parallel()
	ann, bo := stageTiles(t, harness.Fields{"clock": 600}, "- draw 0 ACEHRST; - draw 1 QZBDEIO")
	code := ann.Code()
	// A laptop on the television's cable has a player's cookie.
	set := ann.NewTab()
	set.Resize(harness.TV)
	set.Visit("/t/" + code + "/tv")
	set.See(".tv-turn.called", "Ann")
	set.See(".tv-turn time", "9:")
	set.Tap("#tv-sound")
	set.Miss("#tv-sound")
	if tiles := set.Count(".tile"); tiles != 0 {
		t.Errorf("the TV shows %d tiles before the first play", tiles)
	}

	ann.Client().Play(code, "play 8D CHARTS")
	set.See(".tv-turn.called", "Bo")
	set.See(".tiles-tv-sheet", "CHARTS")
	set.Inspect("tv-tiles")

	ann.Server.Restart()
	bo.Client().Play(code, "resign")
	set.See(".tv-result", "Ann wins")
	set.Inspect("tv-result")

	set.Visit("/t/" + ann.Client().Create("tiles", harness.Fields{"seats": 4}) + "/tv")
	bo.Client().Act(set.Code(), "join", nil)
	set.See(".tv-guests", "Bo")
	set.Inspect("tv-lobby")
}

func TestABingoIsAMomentOnTV(t *testing.T) {
	t.Parallel()
	ann, _ := stageTiles(t, nil, "- draw 0 ACEHRST; - draw 1 QZBDEIO")
	set := ann.Server.NewDevice(harness.TV)
	set.Visit("/t/" + ann.Code() + "/tv")
	set.Animate()
	set.Eval(`() => addEventListener("animationstart", ({ target }) => { window.bingo ||= target.matches(".tiles-tv-bingo") && target.textContent })`)
	ann.Client().Play(ann.Code(), "play 8D RACHETS")
	set.Until("the bingo", `() => window.bingo?.includes("Ann")`)
	set.Inspect("tv-bingo")
	set.Miss(".tiles-tv-bingo")
}
