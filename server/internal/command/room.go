package command

import (
	"context"
	"strconv"
	"strings"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/server/internal/table"
	"parlor/server/internal/web"
)

var errPoints = engine.NewError(engine.Malformed, "points-not-number", "“points” must be a whole number.")

// InRoom lists the commands under /r/{room} and /api/v1/rooms/{room}.
func (c *Commands) InRoom() []Command {
	return []Command{
		{"join", web.Player, 0, c.allottedUnlessIn(plain(func(r *web.Request) error { return r.Room.Enter(r.Player) }))},
		{"leave", web.Seated, 0, func(r *web.Request) (any, error) { return Done{}, r.Room.Leave(r.Ctx, r.Player.ID) }},
		{"close", web.Host, 0, Confirmed(c.closeRoom)},
		{"queue", web.Seated, 0, typed(queue)},
		{"title", web.Host, 0, typed(func(r *web.Request, in titleInput) error { return r.Room.Rename(in.Title) })},
		{"lock", web.Host, 0, typed(lockRoom)},
		{"hosts", web.Host, 0, typed(appointMember)},
		{"remove", web.Host, 0, typed(func(r *web.Request, in PlayerInput) error { return r.Room.Remove(r.Ctx, r.Player.ID, in.Player) })},

		{"pause", web.Host, 0, plain(func(r *web.Request) error { return r.Room.Pause(r.Ctx, true) })},
		{"resume", web.Host, 0, plain(func(r *web.Request) error { return r.Room.Pause(r.Ctx, false) })},
		{"put-away", web.Host, 0, atRoomTable((*table.Table).PutAway)},
		{"finish", web.Host, 0, atRoomTable((*table.Table).Finish)},

		{"corrections", web.Host, 0, c.allotted(typed(correct))},
		{"season", web.Host, 0, Confirmed(plain(func(r *web.Request) error { return r.Room.NewSeason(r.Player.ID) }))},

		{"approvals", web.Seated, 0, typed(c.vouch)},
		{"screens", web.Host, 0, typed(c.pairTV)},
		{"unpair", web.Host, 0, plain(c.unpairTVs)},
		{"show", web.Host, 0, typed(show)},
	}
}

type titleInput struct {
	Title string `field:"title"`
}

// CreateRoom makes a room, which the request is then about.
func (c *Commands) CreateRoom(r *web.Request) (any, error) {
	return c.allotted(typed(func(r *web.Request, in titleInput) (err error) {
		if err = r.Spend(web.NewTables, 1); err == nil {
			r.Room, err = c.Rooms.Create(r.Ctx, r.Player, in.Title)
		}
		return err
	}))(r)
}

func (c *Commands) closeRoom(r *web.Request) (any, error) {
	defer c.TVs.Changed()
	return Done{}, r.Room.Close(r.Player.ID)
}

type queueInput struct {
	Queued bool `field:"queued,required"`
}

func queue(r *web.Request, in queueInput) error { return r.Room.Queue(r.Player.ID, in.Queued) }

func lockRoom(r *web.Request, in lockInput) error {
	return r.Room.UpdateTerms(func(terms *domain.RoomTerms) { terms.Locked = in.Locked })
}

type memberInput struct {
	Player domain.PlayerID `field:"player,required"`
	Share  bool            `field:"share"`
	// Points is text, since it can be negative.
	Points string `field:"points"`
}

func appointMember(r *web.Request, in memberInput) error {
	return r.Room.Appoint(r.Player.ID, in.Player, in.Share)
}

func correct(r *web.Request, in memberInput) error {
	points, err := strconv.Atoi(strings.TrimSpace(in.Points))
	if err != nil {
		return errPoints
	}
	return r.Room.Correct(r.Ctx, in.Player, points)
}

// TableInput is the request of a command that names a table by its code.
type TableInput struct {
	Table string `field:"table,required"`
}

func atRoomTable(do func(*table.Table, context.Context) error) Action {
	return typed(func(r *web.Request, in TableInput) error {
		named, err := r.Room.Table(in.Table)
		if err != nil {
			return err
		}
		if !named.Hosts(r.Player.Device()) {
			return table.ErrActingHost
		}
		return do(named, r.Ctx)
	})
}
