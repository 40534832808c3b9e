package narrow_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"parlor/e2e/internal/harness"
)

// sitting says how a game is shown. The host, whose phone is checked, makes the scripted
// moves first; then all take the first move that is offered to them.
type sitting struct {
	name, game   string
	seats, moves int
	options      harness.Fields
	script       []string
	// ending is sent by the host, and pages are shown after it.
	ending string
	pages  []string
}

var sittings = []sitting{
	{"tiles", "tiles", 2, 2, harness.Fields{"challenge": "double", "lookup": true, "minutes": 25}, []string{"dispute ZZYZX"}, "resign", []string{"review", "replay?step=4"}},
	{"duel", "duel", 2, 2, harness.Fields{"size": 5}, nil, "resign", nil},
	{"together", "duel", 2, 0, harness.Fields{"size": 5, "mode": "together"}, nil, "resign", nil},
	{"poker", "poker", 4, 10, harness.Fields{"price": "20 €", "straddle": true, "rabbit": true, "pace": "instant"}, nil, "end", []string{"rounds", "settlement", "replay?step=9"}},
	{"draw", "poker", 2, 4, harness.Fields{"variant": "F2L3D", "pace": "instant"}, nil, "end", nil},
	{"tournament", "tournament", 3, 3, harness.Fields{"price": "20 €", "rebuys": 1, "addon": 5000, "pace": "instant"}, nil, "end", nil},
	{"realcards", "realcards", 2, 0, harness.Fields{"price": "20 €"}, []string{"buy 0 1000", "buy 1 1000", "cash 0 1250", "cash 1 700"}, "end shared", nil},
	{"real-tournament", "realcards", 3, 0, harness.Fields{"format": "tournament", "price": "20 €"}, []string{"buy all", "start", "out 2", "out 1"}, "end", nil},
	{"branchline", "branchline", 2, 6, harness.Fields{"rounds": 6, "pace": "instant"}, nil, "", nil},
	{"guide", "branchline", 1, 2, harness.Fields{"rounds": 6, "guide": true}, []string{"take 1", "shift", "pull in 2\nrun west\ndrop out 2\nend"}, "", nil},
	{"sketch", "sketch", 3, 11, harness.Fields{}, []string{"write ein Vorstellungsgespräch"}, "end", []string{"album"}},
	{"signals", "signals", 4, 6, harness.Fields{}, nil, "end", nil},
	{"quips", "quips", 3, 11, harness.Fields{}, nil, "end", nil},
	{"bluff", "bluff", 3, 9, harness.Fields{}, nil, "end", nil},
	{"race", "puzzle", 2, 0, harness.Fields{"kind": "sudoku", "preset": "easy", "mode": "race"}, []string{"hint"}, "end", nil},
}

// sayings lists, for some sittings, the messages that take turns in a box of fixed size.
var sayings = map[string]map[string][]string{
	"tiles": {
		"#tiles-preview": under("tiles.advice.", "play wait accept played-out scoreless resigned"),
		".status":        under("tiles.news.", "start bingo timeout withdrawn upheld lost-turn"),
	},
	"duel": {".status": under("duel.", "event.steal event.wrong event.letter news.you-are-late news.not-quite news.rebus")},
	"guide": {".branchline-note > p:not(.refusal)": append(
		under("branchline.guide.", "stay astray 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 closing-pick closing-option closing-switch closing-train"),
		under("branchline.note.", "switch spent train last-train wait-new-train wait-local-operations")...)},
	"signals": {"#signals-advice > span:last-child": under("signals.advice.", "will-signal clue guess signaller retired wait")},
}

func under(prefix, names string) (keys []string) {
	for _, name := range strings.Fields(names) {
		keys = append(keys, prefix+name)
	}
	return keys
}

func TestEveryGameFits(t *testing.T) {
	t.Parallel()
	p := harness.Start(t, "--no-rate-limit")
	guests := p.Guests(4)
	r := newReader(p)
	r.SignIn(guests[0])
	var shelf struct{ Games []struct{ ID string } }
	guests[0].Must("GET", "/games", nil, &shelf)
	for _, game := range shelf.Games {
		t.Run(game.ID, func(t *testing.T) {
			r.T, p.T = t, t
			r.read(game.ID+"-set-up", "/new/"+game.ID)
			r.read(game.ID+"-rules", "/rules/"+game.ID)
			shown := false
			for _, s := range sittings {
				if s.game == game.ID {
					shown = true
					s.show(r, guests[:s.seats])
				}
			}
			if !shown {
				t.Error("this game has no sitting")
			}
		})
	}
	r.T, p.T = t, t
	r.read("profile-played", "/me")
}

func (s sitting) show(r reader, players []*harness.Client) {
	host := players[0]
	s.options["seats"] = s.seats
	table := harness.Staged{Players: players, Code: host.Create(s.game, s.options)}
	r.read(s.name+"-lobby", "/t/"+table.Code)
	for _, player := range players[1:] {
		player.Act(table.Code, "join", nil)
	}
	_ = host.Try("POST", "/tables/"+table.Code+"/start", nil, nil) // A full table has started.
	if s.game == "duel" || s.game == "puzzle" {
		table.OnTurn() // Their grids take a moment to make.
	}
	r.read(s.name+"-start", "/t/"+table.Code)
	for box, keys := range sayings[s.name] {
		r.tryOut(box, keys)
		r.turned(func() { r.tryOut(box, keys) })
	}
	catchUp := func() {
		r.Until("the last move", `(seq) => document.querySelector("[data-seq]").dataset.seq >= seq`, host.Table(table.Code).Seq)
	}
	for i := range len(s.script) + s.moves {
		if i < len(s.script) {
			host.Play(table.Code, s.script[i])
		} else {
			s.advance(table, 0)
		}
		catchUp()
		r.look(fmt.Sprintf("%s-%02d", s.name, i))
	}
	r.turned(func() { r.look(s.name + "-later") })
	r.lookEverywhere(s.name + "-later")
	if s.ending != "" && host.Table(table.Code).Status != "over" {
		host.Play(table.Code, s.ending)
	}
	for deadline := time.Now().Add(harness.Patience); host.Table(table.Code).Status != "over"; s.advance(table, -1) {
		if time.Now().After(deadline) {
			r.T.Fatalf("%s does not end", s.name)
		}
	}
	r.read(s.name+"-over", "/t/"+table.Code)
	r.turned(func() { r.lookAtResult(s.name + "-result") })
	for _, page := range s.pages {
		r.read(s.name+"-"+page, "/t/"+table.Code+"/"+page)
		r.turned(func() { r.look(s.name + "-" + page) })
	}
}

// advance makes the first (0) or last (-1) move that is offered to somebody. If none is, the host hurries on.
func (s sitting) advance(table harness.Staged, choice int) {
	send := func(player *harness.Client, move string, seq int64) bool {
		return player.Try("POST", "/tables/"+table.Code+"/moves", harness.Fields{"move": move, "seq": seq}, nil) == nil
	}
	for _, player := range table.Players {
		state := player.Table(table.Code)
		switch {
		case len(state.Legal) == 0:
		case s.game == "tiles":
			player.PlayHint(table.Code)
			return
		case s.game == "bluff" && send(player, "write ein Werkzeug der Gerber, Nummer "+fmt.Sprint(state.Seq), state.Seq):
			return
		case s.game == "bluff":
			send(player, state.Legal[len(state.Legal)-1], state.Seq)
			return
		case choice == 0 && send(player, "cc", state.Seq), send(player, state.Legal[(len(state.Legal)+choice)%len(state.Legal)], state.Seq):
			return
		}
	}
	state := table.Players[0].Table(table.Code)
	var view struct{ Key, Step string }
	_ = json.Unmarshal(state.View, &view) // Only the party games have these.
	if !send(table.Players[0], "next "+view.Key+view.Step, state.Seq) && !send(table.Players[0], "skip "+view.Key, state.Seq) {
		time.Sleep(20 * time.Millisecond)
	}
}

func TestFourAtTilesFitWithHighScoresAndAChallenge(t *testing.T) {
	t.Parallel()
	p := harness.Start(t)
	r, guests := newReader(p), p.Guests(4)
	for _, minutes := range []int{0, 25} {
		table := harness.Stage("tiles", harness.Fields{"challenge": "double", "lookup": true, "minutes": minutes}, guests...)
		first := table.OnTurn()
		first.PlayHint(table.Code)
		for offer, viewer := range map[string]*harness.Client{"[data-open=tiles-challenge]": table.OnTurn(), ".player-action": first} {
			r.SignIn(viewer)
			r.Visit("/t/" + table.Code)
			r.See(offer)
			r.Eval(`() => { for (const score of document.querySelectorAll(".player-score > span")) score.firstChild.data = "388 " }`)
			name := fmt.Sprint("tiles-four-", minutes, "-", viewer == first)
			r.look(name)
			r.turned(func() { r.look(name) })
		}
	}
}
