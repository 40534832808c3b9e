package clumsy_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"parlor/e2e/internal/harness"
	"parlor/internal/cli/games"
)

// game is what the guests must know to play one.
type game struct {
	// seats go to Ann and Bo, then to Cy on Ann's phone and Dee on Bo's.
	seats   int
	options harness.Fields
	// variants are further options, of which each table gets one set.
	variants []harness.Fields
	// play does all of a turn but its last tap.
	play func(*guest, table) act
	// secrets selects what a page would show of a seat's secrets, as far as this view of the table has them.
	secrets func(t table, seat int) []string
	// unasked matches the lines that a seat logs without a tap of their own.
	unasked string
	// notation matches the game's moves as programs write them.
	notation string
	// scripted selects text that the page's script changes.
	scripted string
	// ownPhones is set if nobody can share one, and dropIn if a leaver gets their seat back as it was.
	ownPhones, dropIn bool
}

var shelf = map[string]game{
	"tiles": tiles, "duel": duel, "poker": poker, "tournament": tournament, "branchline": branchLine, "sketch": sketch,
	"signals": signals, "bluff": bluff, "quips": quips, "puzzle": puzzle, "realcards": realCards,
}

// gamesInANight share a server and devices, since starting those costs more than the steps do.
const gamesInANight = 4

func TestClumsyGuestsPlayEveryGame(t *testing.T) {
	t.Parallel()
	var ids []string
	for _, entry := range games.Shelf() {
		if _, known := shelf[entry.ID]; !known {
			t.Fatalf("the guests cannot play %s: add it to their shelf", entry.ID)
		}
		if *onlyGame == "" || *onlyGame == entry.ID {
			ids = append(ids, entry.ID)
		}
	}
	for ids := range slices.Chunk(ids, gamesInANight) {
		t.Run(strings.Join(ids, ","), func(t *testing.T) {
			t.Parallel()
			n := newNight(t)
			for _, g := range n.guests {
				g.signIn()
			}
			for _, id := range ids {
				for last := n.taken + *steps; n.taken < last; {
					n.openTable(id)
					n.play(last - n.taken)
					// Its timers would go on to skip the absent. A game that is over refuses.
					_ = n.guests[0].api.Try("POST", "/tables/"+n.code+"/pause", nil, nil)
				}
			}
		})
	}
}

// openTable starts a game through the API, and brings every screen to it.
func (n *night) openTable(id string) {
	n.game = shelf[id]
	ann, bo := n.guests[0], n.guests[1]
	options := harness.Fields{"seats": n.game.seats, "pace": "instant"}
	maps.Copy(options, n.game.options)
	if n.game.variants != nil {
		maps.Copy(options, pick(n, n.game.variants...))
	}
	n.code, n.typed = ann.api.Create(id, options), map[string]*person{}
	n.note("a table of %s opens", id)

	ann.people, bo.people = ann.people[:1], bo.people[:1]
	ann.place, bo.place = "/t/"+n.code, "/t/"+n.code
	if n.game.seats == 2 && !n.game.ownPhones && n.chance(2) {
		ann.seatCompanion("Cy")
		bo.place += "?watch=1"
	} else {
		bo.api.Act(n.code, "join", nil)
	}
	for i, name := range []string{"Cy", "Dee"}[:n.game.seats-2] {
		n.guests[i].seatCompanion(name)
	}
	if n.table(nil).Status == "waiting" {
		ann.api.Act(n.code, "start", nil)
	}
	for _, g := range n.guests {
		g.holder = g.people[0]
		g.visit("/")
		g.visit(g.place)
	}
	n.tv.visit("/t/" + n.code + "/tv")
	n.check()
}
