package branchline_test

import (
	"encoding/json"
	"fmt"
	"net/url"
	"strings"
	"testing"

	"parlor/e2e/internal/harness"
)

func TestBranchLineGuidedGame(t *testing.T) {
	t.Parallel()
	harness.Browser(t)
	p := harness.Start(t)
	ann := harness.BranchLinePlayer{Device: p.NewDevice(harness.Phone).SignIn(p.NewClient("Ann"))}
	ann.Visit("/")
	ann.Centre(".lesson[action$=branchline] button")
	ann.Inspect("branchline-shelf")
	ann.Animate()
	ann.Follow(".lesson[action$=branchline] button")
	ann.Show("guide", harness.Phone)
	ann.Use("#branchline-take-1")
	ann.See("#branchline-refusal", "red marker")

	for taps := 1; ann.Count("[data-advised]") > 0; taps++ {
		ann.Use("[data-advised]")
		switch taps {
		case 2:
			ann.Use("#branchline-pull-in-1")
			ann.See("#branchline-undo[data-advised]")
			ann.Use("#branchline-undo")
		case 3:
			ann.Until("the engine to roll", `() => [...document.querySelectorAll(".branchline-rolling")].filter(
				(piece) => getComputedStyle(piece).animationName === "branchline-roll").length === 2`)
		case 7:
			ann.Show("lit", harness.PhoneSide, harness.Laptop, harness.Phone)
		case 20:
			ann.Show("mainline", harness.Phone)
		}
	}
	ann.See(".player-score", "16")
	ann.See(".branchline-note", "Extra")
	ann.KeepStill()
	for ann.Stage() == "pick" || ann.Stage() == "option" {
		ann.FollowHint()
	}
	ann.See(".branchline-note", "burn")
	for ann.Count(".branchline-log h3") == 3 {
		ann.FollowHint()
	}
	for stage := ann.Stage(); stage != ""; stage = ann.Stage() {
		ann.Use(map[string]string{"pick": "#branchline-pass", "option": "#branchline-office", "switch": "#branchline-end", "train": "#branchline-extra"}[stage])
	}
	ann.See("#verdict", "Short of par (45)")
	ann.Inspect("branchline-result")

	ann.Visit("/t/" + ann.Code() + "/replay?step=5")
	ann.See(".branchline-display")
	ann.Inspect("branchline-replay")
	ann.Visit("/")
	ann.Miss(".lesson[action$=branchline]")
}

func TestBranchLineTwoPlayersAndATelevision(t *testing.T) {
	t.Parallel()
	harness.Browser(t)
	p := harness.Start(t)
	host, guest := p.NewClient("Ann"), p.NewClient("Bo")
	code := host.Create("branchline", harness.Fields{"rounds": "6", "pace": "instant"})
	guest.Act(code, "join", nil)
	ann, bo, set := harness.BranchLinePlayer{Device: p.NewDevice(harness.Laptop).SignIn(host)}, harness.BranchLinePlayer{Device: p.NewDevice(harness.Phone).SignIn(guest)}, p.NewDevice(harness.TV)
	for _, player := range []harness.BranchLinePlayer{ann, bo} {
		player.Visit("/t/" + code)
	}
	bo.CheckLight()
	set.Visit("/t/" + code + "/tv")
	ann.Decide()
	bo.See(`[data-stage="pick"]`)
	set.Inspect("branchline-tv-pick")
	bo.Decide()
	ann.Use("#branchline-office")
	bo.Decide()

	const annsTown = `() => document.querySelector(".branchline-station .branchline-town, .branchline-peeked .branchline-town").ariaLabel`
	before := ann.Town()
	ann.Decide()
	for _, other := range []*harness.Device{bo.Device, set} {
		other.Until("only Bo to be awaited", `() => document.querySelectorAll(".player.paper, .thinking").length === 1`)
		if seen := other.Eval(annsTown).Value.Str(); seen != before || ann.Town() == before {
			t.Errorf("the %s sees Ann's switching early: %s", other.Screen.Name, seen)
		}
		if held := other.Count(".branchline-held .branchline-card"); held < 4 || held != other.Count(".branchline-held .branchline-back") {
			t.Errorf("the %s sees a face among %d cards", other.Screen.Name, held)
		}
	}
	bo.Tap(".branchline-peek")
	bo.See("dialog", "4 cards in hand")
	bo.Inspect("branchline-peek")
	bo.Tap("dialog[open] [data-close]")
	set.Animate()
	bo.Decide()
	set.Until("both towns to replay together", `() => document.querySelectorAll('[id$="switching-1"] .passing').length === 6`)
	ann.See(`[data-stage="train"]`)
	ann.Decide()
	var log struct{ Moves []struct{ Move string } }
	if guest.Must("GET", "/tables/"+code+"/moves", nil, &log); log.Moves[len(log.Moves)-1].Move != "?" || set.Count(`[id$="departure-1"]`) > 0 {
		t.Errorf("Ann's choice is out early: %v", log.Moves)
	}
	bo.Decide()
	set.Until("both trains to leave", `() => document.querySelectorAll('[id$="departure-1"]').length === 2`)

	set.KeepStill()
	for state := host.Table(code); state.Status != "over"; state = host.Table(code) {
		player := []harness.BranchLinePlayer{ann, bo}[state.Turn[0]]
		player.See(".turn.mine")
		player.Until("the newest state", `(seq) => Number(document.querySelector("[data-seq]").dataset.seq) >= seq`, state.Seq)
		player.Decide()
	}
	ann.See("#result-card")
	bo.See("#result-card")
	set.See(`.tv-result[style*="--finale"]`)
}

func TestBranchLineControls(t *testing.T) {
	t.Parallel()
	harness.Browser(t)
	p := harness.Start(t)
	host := p.NewClient("Ann")
	code := host.Create("branchline", harness.Fields{"seats": 4, "pace": "instant", "clock": 3600})
	for range 3 {
		host.Act(code, "bots", harness.Fields{"level": "easy"})
	}
	host.Play(code, "take 1")
	ann, set := harness.BranchLinePlayer{Device: p.NewDevice(harness.Laptop).SignIn(host)}, p.NewDevice(harness.TV)
	ann.Visit("/t/" + code)
	ann.Use("#branchline-office")
	start := ann.Town()

	ann.Use("#branchline-engine")
	ann.See("#branchline-refusal", "Too few cars")
	ann.Keys("ArrowUp", "ArrowUp")
	ann.See("#branchline-pull-in-1:focus")
	ann.Eval(`() => { const make = AudioContext.prototype.createOscillator;
		AudioContext.prototype.createOscillator = function () { window.sounded = true; return make.call(this) } }`)
	ann.Keys("Enter", "r", "r", "r")
	ann.See(".branchline-moves", "0")
	ann.Until("a coupler's clank", `() => window.sounded`)
	spent := ann.Town()
	ann.Keys("r")
	ann.See("#branchline-refusal", "No Moves")
	ann.Reload()
	if ann.Town() != spent {
		t.Errorf("a refusal and a reload turned %q into %q", spent, ann.Town())
	}
	ann.Use("#branchline-card-0")
	ann.See(".branchline-moves", "1")
	ann.Keys("u", "u", "u")
	ann.See(".branchline-moves", "2")
	ann.Keys("u", "u")
	ann.See("#branchline-undo:disabled")
	if ann.Town() != start || ann.Count(".branchline-cards button") != 4 {
		t.Errorf("undoing everything left %q", ann.Town())
	}
	ann.Keys("h")
	ann.See("[data-advised]")
	ann.Show("four", harness.Laptop, harness.PhoneSide, harness.Phone)

	ann.Tap("#branchline-zoom")
	ann.Reload()
	ann.Until("the zoom to be remembered", `() => { const w = document.getElementById("branchline-window"); return Math.abs(w.scrollWidth / w.clientWidth - 1.5) < 0.01 }`)
	ann.CheckFits("a zoomed town")

	set.Visit("/t/" + code + "/tv")
	ann.Use("#branchline-end")
	set.See(`[id$="switching-1"]`)
	set.Inspect("branchline-tv-four")
	set.Visit("/t/" + code + "?watch=1")
	harness.BranchLinePlayer{Device: set}.Show("watching", harness.Laptop, harness.Phone)
	const thirdIsLarge = `() => [...document.querySelectorAll(".branchline-station")].every((town, i) => town.offsetWidth > 280 === (i === 2))`
	set.Tap("#branchline-choose-2")
	set.Until("the chosen town to be large", thirdIsLarge)
	before := host.Table(code).Seq
	ann.Decide()
	set.Until("Ann's move", `(seq) => Number(document.querySelector("[data-seq]").dataset.seq) > seq`, before)
	set.Until("the choice to outlast a move", thirdIsLarge)
	set.Speak("ru")
	set.Visit("/rules/branchline")
	set.Resize(harness.Laptop)
	set.Inspect("branchline-rules")
}

func TestBranchLineSettingsRoundTrip(t *testing.T) {
	t.Parallel()
	harness.Browser(t)
	p := harness.Start(t)
	host := p.NewClient("Ann")
	ann := p.NewDevice(harness.Laptop).SignIn(host)
	settings := url.Values{"seats": {"3"}, "victory": {"coop"}, "rounds": {"10"}, "moves": {"7"}, "flying": {"0"}, "hands": {"open"}, "hints": {"false"}, "clock": {"120"}}
	ann.Visit("/new/branchline?" + settings.Encode())
	ann.Tap(`label:has([name="bot"][value="easy"])`)
	mirrored, err := url.ParseQuery(strings.TrimPrefix(ann.Eval(`() => location.search`).Value.Str(), "?"))
	ann.Check(err)
	for name := range settings {
		if mirrored.Get(name) != settings.Get(name) {
			t.Errorf("the form turned %s=%s into %q", name, settings.Get(name), mirrored.Get(name))
		}
	}
	ann.Inspect("branchline-settings")
	ann.Follow("form.sheet button.primary")
	var view struct{ Terms map[string]any }
	ann.Check(json.Unmarshal(host.Table(ann.Code()).View, &view))
	want := "map[flying:0 gold:73 hints:false officeMoves:5 openHands:true par:63 rounds:10 shiftMoves:7 victory:coop]"
	if got := fmt.Sprint(view.Terms); got != want {
		t.Errorf("the table has %s", got)
	}
}
