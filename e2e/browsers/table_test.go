package browsers_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/e2e/internal/harness"
)

// table is a game in which the host, Ann, has a phone, and the others use the API.
type table struct {
	harness.Staged
	game  string
	phone *harness.Device
}

func sit(t *testing.T, game string, players int, options harness.Fields) table {
	t.Helper()
	p := start(t)
	staged := harness.Stage(game, options, p.Guests(players)...)
	phone := p.NewDevice(harness.Phone).SignIn(staged.Players[0])
	phone.Visit("/t/" + staged.Code)
	return table{staged, game, phone}
}

// look fails unless the table fits the phone.
func (g table) look(moment string) {
	g.phone.T.Helper()
	g.phone.Inspect(g.game + "-" + moment)
	g.phone.CheckFits(g.game + "-" + moment)
}

// find gives the place of the first legal move that begins in one of some ways, or -1.
func find(legal []string, beginnings ...string) int {
	return slices.IndexFunc(legal, func(move string) bool {
		return slices.ContainsFunc(beginnings, func(beginning string) bool { return strings.HasPrefix(move, beginning) })
	})
}

// playUntil has everybody play one of some moves, or else the first legal one.
func (g table) playUntil(done func(ann harness.TableState) bool, moves ...string) {
	g.phone.T.Helper()
	for deadline := time.Now().Add(harness.Patience); time.Now().Before(deadline); {
		for _, player := range g.Players {
			if done(g.Players[0].Table(g.Code)) {
				return
			}
			if legal := player.Table(g.Code).Legal; len(legal) > 0 {
				player.Play(g.Code, legal[max(0, find(legal, moves...))])
			}
		}
	}
	g.phone.T.Fatalf("the game stands at %s", g.Players[0].Table(g.Code).View)
}

// untilAnnMay plays on until Ann has a legal move that begins so, and her phone shows it.
func (g table) untilAnnMay(move string) {
	g.phone.T.Helper()
	g.playUntil(func(ann harness.TableState) bool { return find(ann.Legal, move) >= 0 }, "write", "vote")
	g.catchUp()
}

func (g table) catchUp() {
	g.phone.T.Helper()
	g.phone.Until("the latest move", `(seq) => Number(document.querySelector("[data-seq]")?.dataset.seq) >= seq`, g.Players[0].Table(g.Code).Seq)
}

// finish plays the rest of the game, whose end must reach the phone by its stream.
func (g table) finish(moves ...string) {
	g.phone.T.Helper()
	g.playUntil(func(ann harness.TableState) bool { return ann.Status == "over" }, moves...)
	g.phone.See("#result-card")
	g.phone.Inspect(g.game + "-result")
}
