package clumsy_test

import (
	"strings"
	"testing"

	"parlor/e2e/internal/harness"
)

// room is the API's room object.
type room struct {
	Code    string
	Members []struct{ Name string }
	Tables  []struct{ Code string }
	Tonight []struct {
		Name   string
		Played int
	}
}

func (n *night) room(code string) (r room) {
	n.guests[0].api.Must("GET", "/rooms/"+code, nil, &r)
	return r
}

func TestClumsyGuestsSpendANightInARoom(t *testing.T) {
	t.Parallel()
	n := newNight(t)
	bo := n.guests[1]
	code := n.openRoom()

	n.step(bo, act{
		what: "joins the room", control: "#join button", loads: true,
		reach: func() { bo.Fill("#join [name=name]", "Bo") },
		times: func() int { return len(n.room(code).Members) - 1 },
	})
	bo.api = bo.Client()

	for played := 1; played <= 2 || n.taken < *steps; played++ {
		n.deal([]string{"duel", "tiles"}[played%2])
		n.play(max(1, *steps/5))
		if n.table(nil).Status != "over" {
			bo.api.Play(n.code, "resign")
		}
		for _, g := range n.guests {
			g.place = "/r/" + code
			g.follow("#result-card .to-room")
		}
		n.check()
		ranks := n.room(code).Tonight
		if len(ranks) != 2 || ranks[0].Played != played || ranks[1].Played != played {
			n.fail("once", "after %d games the scoreboard has %v", played, ranks)
		}
	}
}

// openRoom makes Ann's room with its television, and brings Bo to its door as a stranger.
func (n *night) openRoom() (code string) {
	ann := n.guests[0]
	ann.signIn()
	var made room
	ann.api.Must("POST", "/rooms", harness.Fields{"title": "Fridays"}, &made)
	n.tv.visit("/tv")
	ann.api.Must("POST", "/rooms/"+made.Code+"/screens", harness.Fields{"code": strings.Join(strings.Fields(n.tv.Text(".tv-code")), "")}, nil)
	n.tv.See(".tv-guests")
	for _, g := range n.guests {
		g.place = "/r/" + made.Code
		g.visit("/")
		g.visit(g.place)
	}
	return made.Code
}

// deal has Ann start a game from its form. Bo's page must follow by itself.
func (n *night) deal(id string) {
	ann, bo := n.guests[0], n.guests[1]
	n.game, n.code = shelf[id], ""
	ann.follow("#pick-" + id)
	ann.place += "/new/" + id
	open := func() (codes []string) {
		var mine struct {
			Tables []struct{ Code, Status string }
		}
		ann.api.Must("GET", "/tables", nil, &mine)
		for _, table := range mine.Tables {
			if table.Status != "over" {
				codes = append(codes, table.Code)
			}
		}
		return codes
	}
	n.step(ann, act{
		what: "deals " + id, control: ".submit button", loads: true,
		reach: func() {
			if id == "duel" && ann.has("[type=file]") {
				ann.ChooseFile("little.ipuz", harness.DuelGrid)
			}
		},
		times: func() int { return len(open()) },
		then: func() {
			n.code = open()[0]
			ann.place, bo.place = "/t/"+n.code, "/t/"+n.code
			bo.await("agreement", `(path) => location.pathname === path ? "" : "did not follow to " + path`, bo.place)
		},
	})
}
