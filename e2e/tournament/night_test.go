package tournament_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/e2e/internal/harness"
	"parlor/engine"
	"parlor/engine/poker/tournament"
)

var names = []string{"Bo", "Cyrus", "Daphne", "Evangelina Rose", "Finn", "Greta", "Hugo", "Ines", "Jonas", "Kira", harness.LongName}

// night is a room's tournament of twelve, most of whom are played through the API.
type night struct {
	harness.Party
	code    string
	players []*harness.Client
}

func (n night) view(c *harness.Client) (view tournament.View, state harness.TableState) {
	state = c.Table(n.code)
	// The felt's cards need no reading here.
	var fields map[string]json.RawMessage
	harness.Must(n.T, json.Unmarshal(state.View, &fields))
	delete(fields, "felt")
	rest, _ := json.Marshal(fields)
	harness.Must(n.T, json.Unmarshal(rest, &view))
	return view, state
}

// playUntil has everyone who is awaited make a move, until the tournament is as wanted.
func (n night) playUntil(what string, choose func(seat int, legal []string) string, reached func(tournament.View) bool) {
	n.T.Helper()
	for deadline := time.Now().Add(4 * harness.Patience); ; {
		view, state := n.view(n.Host)
		if reached(view) {
			return
		}
		if time.Now().After(deadline) || state.Status == "over" {
			n.T.Fatalf("never %s: %+v", what, view)
		}
		for _, seat := range state.Turn {
			mine := n.players[seat].Table(n.code)
			err := n.players[seat].Try("POST", "/tables/"+n.code+"/moves", harness.Fields{"move": choose(seat, mine.Legal), "seq": mine.Seq}, nil)
			if err != nil && !errors.As(err, &harness.Refusal{}) {
				n.T.Fatal(err)
			}
		}
	}
}

func folding(_ int, legal []string) string { return legal[0] }

// duelling has two players go all in against each other, while the others fold.
func (n night) duelling(a, b int) func(int, []string) string {
	return func(seat int, legal []string) string {
		if (seat == a || seat == b) && legal[0] != "done" {
			return legal[len(legal)-1]
		}
		return legal[0]
	}
}

// fullest lists the players of the fullest table, the shortest stack first. It spares the host while it can.
func (n night) fullest() (seats []int) {
	view, _ := n.view(n.Host)
	for _, table := range view.Tables {
		var here []int
		for seat, p := range view.Players {
			if p.Table == table && p.Stack > 0 && (seat != 0 || view.Left == 2) {
				here = append(here, seat)
			}
		}
		if len(here) > len(seats) {
			seats = here
		}
	}
	slices.SortStableFunc(seats, func(a, b int) int { return int(view.Players[a].Stack - view.Players[b].Stack) })
	return seats
}

// knockOut has the shortest stack of a table play its largest, until one of them has fallen.
func (n night) knockOut() {
	n.T.Helper()
	before, _ := n.view(n.Host)
	seats := n.fullest()
	n.playUntil("a knock-out", n.duelling(seats[0], seats[len(seats)-1]), func(v tournament.View) bool { return v.Left < before.Left })
}

// startTwelve starts the tournament from its host's phone.
func startTwelve(t *testing.T, options harness.Fields) (n night, host *harness.Device) {
	harness.Browser(t)
	n.Party = harness.StartParty(harness.Start(t, "--no-rate-limit"), names...)
	n.players = append([]*harness.Client{n.Host}, n.Members...)
	options["pace"], options["price"] = "instant", "$20"
	var made struct{ Code string }
	n.Host.Must("POST", n.API+"/tables", harness.Fields{"game": "tournament", "players": []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}, "options": options}, &made)
	n.code = made.Code
	host = n.NewDevice(harness.Phone).SignIn(n.Host)
	host.Visit("/t/" + n.code)
	host.Tap("#start button")
	host.See(".tournament-sign", "12 of 12")
	return n, host
}

func TestTheClockTheBreakAndARebuy(t *testing.T) {
	n, host := startTwelve(t, harness.Fields{"addon": 5000, "rebuys": 1, "late": 4})
	host.CheckLight()
	host.CheckFits("the table")
	host.Inspect("tournament-table")
	for _, fact := range []string{"Level 1", "50 / 100", "Next:", "Next break", "12 of 12", "10,000", "$120", "Daphne"} {
		n.Set.See(".blinds-board", fact)
	}
	n.Set.Until("the clock runs", `() => /^1[0-5]:\d\d$/.test(document.querySelector(".blinds-time").textContent)`)
	n.Set.Photograph("tournament-tv-clock")
	steerTheClock(n, host)
	rebuy(n)
}

func TestTwelvePlayTwoTablesToThePayouts(t *testing.T) {
	n, host := startTwelve(t, harness.Fields{})
	n.Host.Act(n.code, "direct", harness.Fields{"move": "stage 6"})
	n.knockOut()
	n.knockOut()
	n.playUntil("even tables", folding, func(v tournament.View) bool {
		return len(slices.DeleteFunc(v.Chairs, func(seat engine.Seat) bool { return seat < 0 })) == 5
	})
	n.Set.See("#tv-status", "finished 11th")
	n.Set.Photograph("tournament-tv-antes")
	watchAndFollow(n)

	n.Set.See(".tournament-sign", "Final table")
	n.Set.See(".blinds-brief", "9 of 12")
	n.Set.Photograph("tournament-tv-final")
	host.Tap(".tournament-sign")
	host.See(".tournament-standings", "Daphne")
	host.Inspect("tournament-standings")
	host.Keys("Escape")

	n.Restart()
	for range 8 {
		n.knockOut()
	}
	host.See("#result-card .podium", "$120")
	host.Photograph("tournament-result")
	n.Set.See(".tv-result.at-once", "$72")
	n.Set.Photograph("tournament-tv-result")

	host.Visit("/t/" + n.code + "/rounds")
	host.Photograph("tournament-hands")
	host.Follow(".poker-hands li:nth-child(3) a")
	host.See(".poker-verdict")
	host.Photograph("tournament-replay")
	var room struct{ Tonight []struct{ Points int } }
	n.Host.Must("GET", n.API, nil, &room)
	if len(room.Tonight) != 12 || room.Tonight[0].Points != 10 {
		t.Errorf("the scoreboard is %+v", room.Tonight)
	}
}

func steerTheClock(n night, host *harness.Device) {
	host.Tap(`[data-open="menu"]`)
	host.Tap(".menu-item", "Clock and levels")
	host.Tap(".blinds-controls .button", "+5 min")
	n.Set.Until("five minutes more", `() => /^(1[6-9]|20):/.test(document.querySelector(".blinds-time").textContent)`)
	host.Tap(".blinds-controls .button", "Next level")
	n.Set.See(".blinds-clock", "Level 2")
	n.Set.Until("a sound for the level", `() => document.querySelector("[data-cue^='level:'][data-cue$='-2']") !== null`)
	host.Inspect("tournament-clock")
	host.Tap(".blinds-controls .button", "Previous level")
	n.Set.See(".blinds-clock", "Level 1")
	host.Keys("Escape")

	n.Host.Act(n.code, "direct", harness.Fields{"move": "stage 5"})
	n.playUntil("a break", folding, func(v tournament.View) bool { return v.Wait == tournament.ForBreak })
	host.See("#board .blinds-clock", "Break")
	host.CheckFits("the break")
	host.Inspect("tournament-break")
	host.Agree("#hand .button", "Add-on")
	n.Set.See(".blinds-leaders li", "Ann")
	n.Set.See(".blinds-prizes", "$130")
	n.Host.Act(n.code, "direct", harness.Fields{"move": "stage 2"})
}

func rebuy(n night) {
	view, _ := n.view(n.Host)
	var pair []int
	for seat, p := range view.Players[1:] {
		if p.Table == 1 {
			pair = append(pair, seat+1)
		}
	}
	broke := func(p tournament.Player) bool { return p.Entries > 0 && p.Stack == 0 }
	n.playUntil("a lost stack", n.duelling(pair[0], pair[1]), func(v tournament.View) bool { return slices.ContainsFunc(v.Players, broke) })
	view, _ = n.view(n.Host)
	phone := n.NewDevice(harness.Phone).SignIn(n.players[slices.IndexFunc(view.Players, broke)])
	phone.Visit("/t/" + n.code)
	phone.See("#hand .button", "Rebuy")
	phone.CheckFits("the rebuy")
	phone.Inspect("tournament-rebuy")
	phone.Tap("#hand .button", "Rebuy")
	phone.See(".tournament-sign", "12 of 12")
}

// watchAndFollow has one who is out look at both tables, and one who is in be moved to the final one.
func watchAndFollow(n night) {
	view, _ := n.view(n.Host)
	fallen := n.NewDevice(harness.Laptop).SignIn(n.players[view.Ranking[11]])
	fallen.Visit("/t/" + n.code)
	fallen.See("#hand", "You finished 12th")
	for _, table := range []string{"Table 1", "Table 2"} {
		fallen.Tap(".tournament-watch button", table)
		fallen.See(".tournament-sign", table)
	}
	fallen.Miss("#corner img")
	fallen.Inspect("tournament-fallen")
	fallen.CloseTab()

	// The table at which the next one falls is between hands, and so is the one to break.
	seat := n.fullest()[1]
	phone := n.NewDevice(harness.Phone).SignIn(n.players[seat])
	phone.Visit("/t/" + n.code)
	phone.See(".tournament-sign", fmt.Sprint("Table ", view.Players[seat].Table))
	n.knockOut()
	phone.See(".tournament-sign", "Final table")
	if text := phone.Eval(`() => document.querySelector(".tournament-moved")?.textContent ?? ""`).Value.Str(); !strings.Contains(text, "final table") {
		n.T.Errorf("a player who was moved reads %q", text)
	}
	phone.Photograph("tournament-moved")
	phone.CloseTab()
}
