package command

import (
	"parlor/engine"
	"parlor/internal/domain"
	"parlor/server/internal/table"
	"parlor/server/internal/web"
)

// AtTable lists the commands under /t/{code} and /api/v1/tables/{code}.
func (c *Commands) AtTable() []Command {
	const play = web.UsesHand | web.Idempotent
	return []Command{
		{"join", web.Player, 0, c.allottedUnlessIn(Replying(join))},
		{"leave", web.Seated, 0, leave},
		{"remove", web.Host, 0, Replying(remove)},
		{"bots", web.Host, 0, c.allotted(Replying(addBot))},
		{"guests", web.Host, 0, c.allotted(Replying(addGuest))},
		{"companions", web.Seated, 0, c.allotted(Replying(c.addCompanion))},
		{"start", web.Host, 0, c.allotted(plain(func(r *web.Request) error { return r.Table.Start(r.Ctx) }))},
		{"rematch", web.Seated, 0, plain(func(r *web.Request) error { return r.Table.Rematch(r.Ctx, r.Player.ID) })},

		{"moves", web.Seated, play, Replying(move)},
		{"draft", web.Seated, play, typed(saveDraft)},
		{"take-down", web.Player, 0, typed(takeDown)},
		{"cursor", web.Seated, play, typed(point)},

		{"chat", web.Player, 0, typed(say)},
		{"reactions", web.Player, 0, typed(react)},
		{"nudge", web.Seated, 0, typed(func(r *web.Request, in seatInput) error { return r.Table.Nudge(r.Ctx, r.Player, in.Seat) })},

		{"pause", web.Host, 0, plain(func(r *web.Request) error { return r.Table.Pause(r.Ctx, true) })},
		{"resume", web.Host, 0, plain(func(r *web.Request) error { return r.Table.Pause(r.Ctx, false) })},
		{"direct", web.Host, 0, c.allotted(typed(func(r *web.Request, in directInput) error { return r.Table.Direct(r.Ctx, in.Move) }))},
		{"price", web.Host, 0, typed(setPrice)},
		{"lock", web.Host, 0, typed(func(r *web.Request, in lockInput) error { return r.Table.Lock(r.Ctx, in.Locked) })},
		{"hosts", web.Host, 0, typed(appoint)},
		{"stand-in", web.Player, 0, c.allotted(typed(func(r *web.Request, in seatInput) error { return r.Table.StandIn(r.Ctx, r.Player.ID, in.Seat) }))},
		{"tempo", web.Seated, 0, typed(proposeTempo)},
		{"claim-win", web.Seated, 0, typed(claimWin)},
		{"come-back", web.Seated, 0, plain(func(r *web.Request) error { return r.Table.ComeBack(r.Ctx, r.Player.ID) })},

		{"approvals", web.Player, 0, typed(c.vouch)},
		{"screens", web.Host, 0, typed(c.pairTV)},
		{"unpair", web.Host, 0, plain(c.unpairTVs)},
	}
}

// Create makes a table with the sender as its host.
func (c *Commands) Create(r *web.Request, plan table.Plan) (*table.Table, error) {
	if err := r.Spend(web.NewTables, 1); err != nil {
		return nil, err
	}
	return c.Tables.Create(r.Ctx, r.Player, plan)
}

// QuickMatch seats the sender with someone who waits for the same game, or makes a table to wait at.
func (c *Commands) QuickMatch(r *web.Request, plan table.Plan) (*table.Table, error) {
	if err := r.Spend(web.NewTables, 1); err != nil {
		return nil, err
	}
	return c.Tables.QuickMatch(r.Ctx, r.Player, plan)
}

type seatInput struct {
	Seat engine.Seat `field:"seat,required"`
}

type directInput struct {
	Move string `field:"move,required"`
}

type joinInput struct {
	Seat *engine.Seat `field:"seat"`
}

func join(r *web.Request, in joinInput) (any, error) { return seat(r, r.Player, in.Seat) }

// seat gives a player the wanted seat, which is a bot's, or else the first free
// one. A seat at a room's table is a way into the room.
func seat(r *web.Request, player domain.Player, wanted *engine.Seat) (reply SeatReply, err error) {
	if stored := r.Table.Stored(); stored.Terms.Locked && stored.SeatOf(player.ID) == engine.Spectator && !r.Hosts() {
		return reply, table.ErrLocked
	}
	if r.Room != nil {
		if err := r.Room.Enter(player); err != nil {
			return reply, err
		}
	}
	if wanted == nil {
		reply.Seat, err = r.Table.Join(r.Ctx, player)
	} else {
		reply.Seat, err = r.Table.TakeOver(r.Ctx, player, *wanted)
	}
	return reply, err
}

type companionInput struct {
	Name string       `field:"companion"`
	Seat *engine.Seat `field:"seat"`
}

func (c *Commands) addCompanion(r *web.Request, in companionInput) (reply any, err error) {
	name, err := domain.ParseName(in.Name)
	if err != nil {
		return nil, err
	}
	if err := r.Spend(web.NewGuests, 1); err != nil {
		return nil, err
	}
	err = c.Profiles.SeatCompanion(r.Ctx, r.Player.Device(), name, func(companion domain.Player) (err error) {
		reply, err = seat(r, companion, in.Seat)
		return err
	})
	return reply, err
}

type guestInput struct {
	Name string `field:"guest"`
}

func addGuest(r *web.Request, in guestInput) (any, error) {
	name, err := domain.ParseName(in.Name)
	if err != nil {
		return nil, err
	}
	seat, err := r.Table.AddGuest(r.Ctx, name)
	return SeatReply{seat}, err
}

func leave(r *web.Request) (any, error) { return Done{}, r.Table.Leave(r.Ctx, r.Player.ID) }

func remove(r *web.Request, in seatInput) (any, error) {
	if err := r.Table.CheckMayRemove(r.Player.Device(), in.Seat); err != nil {
		return nil, err
	}
	return Done{}, r.Table.Remove(r.Ctx, in.Seat)
}

type botInput struct {
	Level *string `field:"level"`
}

func addBot(r *web.Request, in botInput) (_ any, err error) {
	level := engine.Medium
	if in.Level != nil {
		if level, err = engine.ParseLevel(*in.Level); err != nil {
			return nil, err
		}
	}
	seat, err := r.Table.AddBot(r.Ctx, level)
	return SeatReply{seat}, err
}

type appointInput struct {
	Seat  engine.Seat `field:"seat,required"`
	Share bool        `field:"share"`
}

func appoint(r *web.Request, in appointInput) error {
	return r.Table.Appoint(r.Ctx, r.Player.Device(), in.Seat, in.Share)
}
