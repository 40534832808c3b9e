package poker_test

import (
	"slices"
	"testing"

	"parlor/e2e/internal/harness"
)

// TestPokerByKeyboardInRussian raises whenever it can, against a guest who calls, until one has all the chips.
func TestPokerByKeyboardInRussian(t *testing.T) {
	t.Parallel()
	harness.Browser(t)
	p := harness.Start(t, "--no-rate-limit")
	host, guest := p.NewClient("Александра Владимировна"), p.NewClient("Всеволод")
	ann := p.NewDevice(harness.Laptop).SignIn(host)
	ann.Speak("ru")
	for _, options := range []harness.Fields{{"variant": "NT", "rebuys": "none"}, {"variant": "F7S", "format": "tournament"}, {"variant": "N2L1D", "format": "tournament"}} {
		options["seats"], options["stack"], options["pace"] = 2, 60, "instant"
		code := host.Create("poker", options)
		guest.Act(code, "join", nil)
		ann.Visit("/t/" + code)
		for state := guest.Table(code); state.Status != "over"; state = guest.Table(code) {
			if seeSeq(ann, state.Seq); len(state.Turn) == 0 {
				seeSeq(ann, state.Seq+1) // the dealer is about to move
				continue
			}
			if slices.Contains(state.Turn, 1) {
				move := state.Legal[0]
				if slices.Contains(state.Legal, "cc") {
					move = "cc"
				}
				guest.Play(code, move)
				continue
			}
			ann.Miss("#hand [aria-busy]")
			switch {
			case ann.Count(".poker-draw") > 0:
				ann.Keys("1", "3", "d")
			case ann.Count(".poker-raise") > 0:
				ann.Keys("4", "r")
			default:
				ann.Keys("c")
			}
			seeSeq(ann, state.Seq+1)
		}
		ann.See("#result-card")
	}
	ann.Inspect("poker-tournament-result")
}

func TestPokerShowsATapBeforeTheServerAnswers(t *testing.T) {
	t.Parallel()
	p, players, codes := stagePoker(t, nineSeats)
	ann := p.NewDevice(harness.Phone).SignIn(players[0])
	ann.Visit("/t/" + codes[0])
	release := ann.HoldRequests()
	ann.Tap(".poker-fold")
	ann.Until("the cards to fade", `() => getComputedStyle(document.querySelector(".poker-mine .poker-held")).opacity < 1`)
	ann.See("[aria-busy] .poker-fold[data-local-sent]")
	release()
	ann.See(".poker-made", "You folded")
	ann.Tap(`#poker-looking [data-open="rules"]`)
	ann.See(".poker-ranks")
	ann.Photograph("poker-rules-dialog")
}

func TestPokerBetweenDecisionsInRussian(t *testing.T) {
	t.Parallel()
	scenes := []pokerScene{
		{"poker-sitting-out", "seats=6", 2, "0:out", ".poker-pause"},
		{"poker-folded", "variant=FO/8 blind=1000 stack=100000", 6, "cc, cc, cc, f", "#poker-looking"},
		{"poker-runs", twoBoards.options, 3, "cbr 30, cc, cc", `[value="twice"]`},
		{"poker-broke", showdown.options, 5, showdown.moves, `[value="rebuy"]`},
		{"poker-russian-draw", drawing.options, 6, drawing.moves, ".poker-discards"},
		{"poker-russian-stud", stud.options, 8, stud.moves, ".stud"},
	}
	p, players, codes := stagePoker(t, append(scenes, twoBoards)...)
	ann := p.NewDevice(harness.Phone).SignIn(players[0])
	ann.Speak("ru")
	for i, scene := range scenes {
		ann.Visit("/t/" + codes[i])
		ann.See(scene.shows)
		ann.Photograph(scene.name)
		for _, size := range []harness.Screen{harness.PhoneSide, harness.Phone} {
			ann.Resize(size)
			ann.Settle()
			checkPokerTable(ann, scene.name)
		}
	}
	// Ann stays at the stud table, which would else pause.
	set := p.NewDevice(harness.TV)
	set.Speak("ru")
	for name, code := range map[string]string{"poker-tv-stud": codes[5], "poker-tv-twice": codes[6]} {
		set.Visit("/t/" + code + "/tv")
		set.Photograph(name)
		checkPokerTable(set, name)
	}
}
