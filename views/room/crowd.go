package room

import (
	"context"
	"slices"

	"github.com/a-h/templ"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/views/access"
	"parlor/views/kit"
	"parlor/views/screen"
)

// crowd is a room as anyone may know it. Whatever grows with the room is drawn from it, once for all viewers.
type crowd struct {
	domain.RoomSnapshot
	seats        []domain.SeatSnapshot
	here, others []int
	open         []domain.RoomTable
}

var crowdOf = domain.Derive(func(room domain.RoomSnapshot) *crowd {
	c := &crowd{RoomSnapshot: room, seats: room.Seats(), open: room.OpenTables()}
	c.here, c.others = HereFirst(room.People)
	return c
})

func (r Room) crowd() *domain.Common[*crowd] { return crowdOf(r.Shared()) }

func (c *crowd) action(ctx context.Context, name string) string {
	return kit.URL(ctx, "r", c.Code, name)
}

// list is the people who are here, or the others, as some viewers see them.
type list struct{ absent, hosts, acting bool }

func (c *crowd) listed(as list) []int {
	if as.absent {
		return c.others
	}
	return c.here
}

// memberList is shared but for the viewer's own row.
func (r Room) memberList(absent bool) templ.Component {
	all, as, me := r.crowd(), list{absent, r.IsHost, r.Acting}, r.IndexOf(r.Viewer.ID)
	var own member
	at := slices.Index(all.Value().listed(as), me)
	if at >= 0 {
		own = all.Value().member(me, list{})
		own.mine = true
	}
	return sharedMembers(all, as, at, drawnMember(own))
}

// member is a row of a list.
type member struct {
	room                    string
	person                  domain.Person
	look                    kit.Look
	mine, removes, appoints bool
}

func (c *crowd) member(at int, as list) member {
	person := &c.People[at]
	removes := as.hosts && (!as.acting || !person.Host)
	return member{room: c.Code, person: *person, look: kit.Avatar(c.seats, engine.Seat(at)), removes: removes, appoints: removes && !as.acting && person.Keeper == 0}
}

// card is one of the open tables, as some viewers see it.
type card struct {
	at          int
	game        *screen.ShelfEntry
	mine, hosts bool
}

func (r Room) card(at int, table domain.RoomTable) card {
	c := card{at: at, mine: table.Holds(r.Viewer.ID), hosts: r.IsHost}
	for i := range r.Shelf {
		if r.Shelf[i].ID == table.Game {
			c.game = &r.Shelf[i]
		}
	}
	return c
}

func (c card) screen() screen.Screen {
	if c.game == nil {
		return nil
	}
	return c.game.Screen
}

var (
	drawnMember = kit.Remember(func(m member) templ.Component { return kit.Part(memberRow(m)) })

	sharedMembers     = kit.ShareList(memberList)
	sharedCard        = kit.Share(func(c *crowd, as card) templ.Component { return kit.Part(tableCard(c, c.open[as.at], as)) })
	sharedClaim       = kit.Share(func(c *crowd, at int) templ.Component { return kit.Part(access.ClaimButton(c.seats, at)) })
	sharedScoreboard  = kit.Share(scoreboard)
	sharedCorrections = kit.ShareWhole(corrections)
	sharedWinnings    = kit.ShareWhole(winnings)
)
