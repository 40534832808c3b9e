package e2e

import "testing"

func TestATableOnTV(t *testing.T) {
	t.Parallel()
	ann, bo := stageTiles(t, fields{"clock": 600}, "- draw 0 ACEHRST; - draw 1 QZBDEIO")
	code := ann.code()
	// A laptop on the television's cable has a player's cookie.
	set := ann.newTab()
	set.resize(tv)
	set.visit("/t/" + code + "/tv")
	set.see(".tv-turn.called", "Ann")
	set.see(".tv-turn time", "9:")
	set.tap("#tv-sound")
	set.miss("#tv-sound")
	if tiles := set.count(".tile"); tiles != 0 {
		t.Errorf("the TV shows %d tiles before the first play", tiles)
	}

	ann.client().play(code, "play 8D CHARTS")
	set.see(".tv-turn.called", "Bo")
	set.see(".tiles-tv-sheet", "CHARTS")
	set.inspect("tv-tiles")

	ann.server.restart()
	bo.client().play(code, "resign")
	set.see(".tv-result", "Ann wins")
	set.inspect("tv-result")

	set.visit("/t/" + ann.client().create("tiles", fields{"seats": 4}) + "/tv")
	bo.client().act(set.code(), "join", nil)
	set.see(".tv-guests", "Bo")
	set.inspect("tv-lobby")
}

func TestABingoIsAMomentOnTV(t *testing.T) {
	t.Parallel()
	ann, _ := stageTiles(t, nil, "- draw 0 ACEHRST; - draw 1 QZBDEIO")
	set := ann.server.newDevice(tv)
	set.visit("/t/" + ann.code() + "/tv")
	set.eval(`() => addEventListener("animationstart", ({ target }) => { window.bingo ||= target.matches(".tiles-tv-bingo") && target.textContent })`)
	ann.client().play(ann.code(), "play 8D RACHETS")
	set.until("the bingo", `() => window.bingo?.includes("Ann")`)
	set.inspect("tv-bingo")
	set.miss(".tiles-tv-bingo")
}
