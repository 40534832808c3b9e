package tiles_test

import (
	"testing"

	"parlor/e2e/internal/harness"
)

func TestTilesLandOnceAndABingoIsAMoment(t *testing.T) {
	ann, bo := stageTiles(t, nil, tilesDeal+"; 0 play 8D CHeAT; - draw 0 AEIQU")
	for _, p := range []harness.TilesPlayer{ann, bo} {
		p.Animate()
		p.Eval(`() => {
			window.seen = { landings: 0, bingos: 0 };
			addEventListener("animationstart", ({ target }) => {
				seen.landings += target.matches("#tiles-grid .tile");
				seen.bingos += target.matches(".tiles-bingo");
			});
		}`)
	}
	bo.Tap(harness.OnSquare("I2"))
	bo.Tap(harness.OnSquare("I2"))
	for _, face := range "INDOLES" {
		bo.Tap(onRack(string(face)))
	}
	bo.See("#tiles-preview", "50 extra points")
	bo.Review("draft")
	bo.Command("play")
	ann.See("#status", "Bingo! Bo played INDOLES")
	ann.Until("the landing", `() => seen.landings > 0`)
	ann.Confirm("pass")
	bo.See("#status", "Ann passed.")
	for p, landings := range map[harness.TilesPlayer]int{ann: 7, bo: 0} {
		p.Miss(".tiles-bingo")
		p.Fits("bingo")
		seen := p.Eval(`() => seen`).Value
		if seen.Get("landings").Int() != landings || seen.Get("bingos").Int() != 1 {
			t.Errorf("the %s saw %v, want %d landings and one bingo", p.Screen.Name, seen, landings)
		}
	}

	watcher := harness.TilesPlayer{Device: ann.Server.NewDevice(harness.TV)}
	watcher.Visit("/t/" + ann.Code() + "?watch=1")
	watcher.See(harness.OnSquare("I2"), "I")
	watcher.Holds("")
	watcher.Review("watching")
	watcher.Resize(harness.Phone)
	watcher.Fits("watching")
}

func TestTilesMovesAreShownBeforeTheyAreAnswered(t *testing.T) {
	ann, bo := stageTiles(t, nil, tilesDeal)
	ann.Tap(harness.OnSquare("H8"))
	ann.Write("cat")
	ann.Drafts("H8=C I8=A J8=T")
	ann.Server.Kill()
	ann.Keys("Enter")
	ann.See("#tiles-draft[data-local-sending] .tile", "C")
	ann.Server.Start()
	bo.Scores("10 0")
	ann.See(harness.OnSquare("H8"), "C")
	ann.Drafts("")

	bo.Command("exchange")
	bo.Tap("#tiles-unwanted button", "D")
	bo.Server.Kill()
	bo.Tap("#tiles-swap button")
	bo.Miss("#tiles-exchange")
	bo.See("#tiles-rack .leaving", "D")
	bo.Server.Start()
	ann.See("#status", "Bo swapped a tile.")
	bo.Miss(".leaving")
}

func TestTilesExchangeHintAndResignation(t *testing.T) {
	ann, bo := stageTiles(t, harness.Fields{"hints": 1}, tilesDeal)
	ann.Command("hint")
	ann.See("#tiles-score")
	ann.See("[data-tiles=hint] .badge", "0")
	hinted := ann.Text("#tiles-preview")
	ann.Command("recall")
	ann.Drafts("")
	ann.Command("hint")
	ann.See("#tiles-score")
	if again := ann.Text("#tiles-preview"); again != hinted {
		t.Errorf("the hint was %q, and then %q", hinted, again)
	}
	ann.Keys("Escape")

	ann.Command("exchange")
	ann.See("#tiles-swap button:disabled")
	for _, face := range []string{"H", "blank", "R", "H"} {
		ann.Tap("#tiles-unwanted button", face)
	}
	ann.Review("exchange")
	ann.Tap("#tiles-swap button")
	bo.See("#status", "Ann swapped 2 tiles.")
	ann.See("[data-tiles=hint]:disabled")
	if rack := ann.Rack(); len(rack) != 7 || rack[:5] != "ACEHT" {
		t.Errorf("the rack is %s, want ACEHT and two new tiles", rack)
	}

	bo.Tap(".tiles-bag")
	bo.See("#tiles-unseen", "86 tiles are in the bag.")
	bo.Review("unseen")
	bo.Tap("#tiles-unseen [data-close]")

	ann.Tap("[data-open=menu]")
	ann.Tap("[value=resign]")
	ann.Photograph("tiles-resign")
	ann.Tap("#confirm-yes")
	bo.See("#result-card .first", "Bo")
}

func TestTilesChallenges(t *testing.T) {
	ann, bo := stageTiles(t, harness.Fields{"challenge": "double", "minutes": 25}, tilesDeal)
	bo.See(".player-score", "25:00")
	bo.See(".player-score time", "24:")
	ann.Tap(harness.OnSquare("H8"))
	ann.Write("thcr")
	ann.Keys("Enter")
	bo.Scores("18 0")
	bo.Review("challengeable")
	bo.Tap("[data-open=tiles-challenge]")
	bo.See("#tiles-challenge", "you lose your turn")
	bo.Review("challenge")
	bo.Tap("#tiles-challenge .primary")
	ann.See("#status", "THCR was challenged off.")
	ann.Scores("0 0")
	ann.Miss("#tiles-grid .tile")
	ann.Holds("ACEHRT?")
	ann.Drafts("")

	bo.Client().Play(bo.Code(), "play 8H SOLD")
	ann.Confirm("challenge")
	ann.See(".score-sheet", "SOLD stands")
	bo.See("#status", "Ann challenged wrongly and loses a turn.")
	bo.See("[data-tiles=play]:enabled")
	bo.Tap("[data-open=history-panel]")
	bo.Review("moves")
}

func TestTilesPlayingOutWaitsToBeAccepted(t *testing.T) {
	ann, bo := stageTiles(t, harness.Fields{"challenge": "single"}, tilesPlayedOut(t))
	waiting := ann
	if ann.Count("#tiles-accept") == 0 {
		waiting = bo
	}
	waiting.See("#tiles-preview", "Accept or challenge?")
	waiting.Review("played-out")
	waiting.Tap("#tiles-accept button")
	ann.See("#result-card")
	bo.See("#result-card")
	bo.See("#hand", "played out:")
}

func TestTilesWordCheckAndRuling(t *testing.T) {
	ann, bo := stageTiles(t, nil, tilesDeal)
	bo.Tap("[data-open=menu]")
	bo.Tap("#tools [data-open=tiles-lookup]")
	lookUp := func(word, verdict string) {
		t.Helper()
		bo.Fill("#tiles-word", word)
		bo.Keys("Enter")
		bo.See("#tiles-lookup", verdict)
	}
	lookUp("h3llo", "is not a letter")
	lookUp("cat", "That is a word.")
	bo.Tap("#tiles-verdict button", "Complain to the host")
	bo.See("#tiles-lookup", "Bo asks to forbid CAT.")
	lookUp("thcr", "That is not in the word list.")
	bo.Tap("#tiles-verdict button", "Complain to the host")
	bo.See("#tiles-lookup", "Bo asks to allow THCR.")
	bo.Miss("#tiles-verdict button")
	bo.Review("lookup")

	ann.See("#tiles-preview", "Bo asks to forbid CAT.")
	ann.Tap("[data-open=tiles-rulings]")
	ann.Review("rulings")
	ann.Tap(`#tiles-rulings [value="dismiss CAT"]`)
	ann.Miss("#tiles-rulings", "CAT")
	ann.Tap(`#tiles-rulings [value="allow THCR"]`)
	bo.See("#tiles-lookup", "Allowed at this table: THCR.")
	lookUp("thcr", "The host has allowed this word.")
	lookUp("cat", "That is a word.")

	ann.Tap(harness.OnSquare("H8"))
	ann.Write("thcr")
	ann.Keys("Enter")
	ann.Scores("18 0")
}
