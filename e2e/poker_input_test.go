package e2e

import (
	"slices"
	"testing"
)

// TestPokerByKeyboardInRussian raises whenever it can, against a guest who calls, until one has all the chips.
func TestPokerByKeyboardInRussian(t *testing.T) {
	t.Parallel()
	browser(t)
	p := startParlor(t, "--no-rate-limit")
	host, guest := p.newClient("Александра Владимировна"), p.newClient("Всеволод")
	ann := p.newDevice(laptop).signIn(host)
	ann.speak("ru")
	ann.prefer("prefers-reduced-motion", "reduce")
	for _, options := range []fields{{"variant": "NT", "rebuys": "none"}, {"variant": "F7S", "format": "tournament"}, {"variant": "N2L1D", "format": "tournament"}} {
		options["seats"], options["stack"], options["pace"] = 2, 60, "instant"
		code := host.create("poker", options)
		guest.act(code, "join", nil)
		ann.visit("/t/" + code)
		for state := guest.table(code); state.Status != "over"; state = guest.table(code) {
			if ann.seeSeq(state.Seq); len(state.Turn) == 0 {
				ann.seeSeq(state.Seq + 1) // the dealer is about to move
				continue
			}
			if slices.Contains(state.Turn, 1) {
				move := state.Legal[0]
				if slices.Contains(state.Legal, "cc") {
					move = "cc"
				}
				guest.play(code, move)
				continue
			}
			ann.miss("#hand [aria-busy]")
			switch {
			case ann.count(".poker-draw") > 0:
				ann.keys("1", "3", "d")
			case ann.count(".poker-raise") > 0:
				ann.keys("4", "r")
			default:
				ann.keys("c")
			}
			ann.seeSeq(state.Seq + 1)
		}
		ann.see("#result-card")
	}
	ann.inspect("poker-tournament-result")
}

func TestPokerShowsATapBeforeTheServerAnswers(t *testing.T) {
	t.Parallel()
	p, players, codes := stagePoker(t, nineSeats)
	ann := p.newDevice(phone).signIn(players[0])
	ann.visit("/t/" + codes[0])
	release := ann.holdRequests()
	ann.tap(".poker-fold")
	ann.until("the cards to fade", `() => getComputedStyle(document.querySelector(".poker-mine .poker-held")).opacity < 1`)
	ann.see("[aria-busy] .poker-fold[data-local-sent]")
	release()
	ann.see(".poker-made", "You folded")
	ann.tap(`#poker-looking [data-open="rules"]`)
	ann.see(".poker-ranks")
	ann.photograph("poker-rules-dialog")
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
	ann := p.newDevice(phone).signIn(players[0])
	ann.speak("ru")
	for i, scene := range scenes {
		ann.visit("/t/" + codes[i])
		ann.see(scene.shows)
		ann.photograph(scene.name)
		for _, size := range []screen{phoneSide, phone} {
			ann.resize(size)
			ann.settle()
			ann.checkPokerTable(scene.name)
		}
	}
	// Ann stays at the stud table, which would else pause.
	set := p.newDevice(tv)
	set.speak("ru")
	for name, code := range map[string]string{"poker-tv-stud": codes[5], "poker-tv-twice": codes[6]} {
		set.visit("/t/" + code + "/tv")
		set.photograph(name)
		set.checkPokerTable(name)
	}
}
