package pages

import (
	"cmp"
	"maps"

	"github.com/a-h/templ"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/server/internal/command"
	"parlor/server/internal/notify"
	"parlor/server/internal/table"
	"parlor/server/internal/web"
	"parlor/views/kit"
	roomview "parlor/views/room"
	"parlor/views/screen"
	"parlor/views/setup"
)

type roomPages struct {
	shelf    screen.Shelf
	commands *command.Commands
	tables   *table.Service
	alerts   alerts
	cards    func(*web.Request) ([]templ.Component, error)
}

func (p roomPages) routes() []web.Route {
	const path = "/r/{room}"
	routes := append(web.LiveRoutes(path, web.Anyone, p.feeds),
		web.Post("/rooms", web.Player, p.create),
		web.Get(path, web.Anyone, p.page),
		web.Get(path+"/recap", web.Seated, recap),
		web.Get(path+"/new/{game}", web.Host, p.dealForm),
		web.Post(path+"/new/{game}", web.Host, p.deal),
	)
	for _, do := range p.commands.InRoom() {
		routes = append(routes, do.Route(path, p.thenRoom(do.Run)))
	}
	return routes
}

func (p roomPages) create(r *web.Request) error {
	if _, err := p.commands.CreateRoom(r); err != nil {
		return err
	}
	return r.Redirect(r.RoomPath())
}

func (p roomPages) page(r *web.Request) error {
	markPresent(r)
	update := r.NewUpdate("room")
	page, err := p.read(r)
	if err != nil {
		return err
	}
	if page.Cards, err = p.cards(r); err != nil {
		return err
	}
	return r.Page(roomview.Page(page, r.Live(r.RoomPath(), update)))
}

func (p roomPages) read(r *web.Request) (roomview.Room, error) {
	snapshot, err := r.Room.Snapshot(r.Ctx, r.Player)
	if err != nil {
		return roomview.Room{}, err
	}
	r.Visit().Memo = r.Room.Memo()
	calls, err := p.alerts.calls(r)
	page := roomview.Room{RoomSnapshot: snapshot, Shelf: p.shelf, Invitation: r.Invitation(), Alerts: calls}
	if page.IsHost {
		page.TVAddress = r.Link("/tv")
	}
	return page, err
}

func (p roomPages) feeds(r *web.Request) ([]web.Feed, error) {
	arrive(r)
	return p.alerts.with(r, p.feed(r)), nil
}

func (p roomPages) feed(r *web.Request) web.Feed {
	r.Visit().Path = r.RoomPath()
	return web.Feed{
		Name: "room",
		Read: func(*web.Update) (kit.Fragments, error) {
			page, err := p.read(r)
			if err != nil {
				return nil, err
			}
			return roomview.Fragments(page), nil
		},
		Subscribe: func(to notify.Subscriber) func() { return p.alerts.subscribeCalls(r, to) },
	}
}

// thenRoom answers with the room as a command left it, or goes home if there is none to show.
func (p roomPages) thenRoom(run command.Action) web.Handler {
	return func(r *web.Request) error {
		reply, err := run(r)
		if err != nil {
			return err
		}
		if reply == (command.Done{}) {
			return r.Redirect("/")
		}
		switch markPresent(r); {
		case r.IsLive():
			return r.SendUpdates(p.feed(r))
		case r.Body.Has("back"):
			return r.GoBack()
		}
		return r.Redirect(r.RoomPath())
	}
}

// dealForm asks the host who plays a game, and how.
func (p roomPages) dealForm(r *web.Request) error {
	game, snapshot, err := p.dealing(r)
	if err != nil {
		return err
	}
	values, waiting := optionValues(r, game, nil), snapshot.NextUp()
	maps.Copy(values, game.StillOffered(snapshot.Terms.Options[game.ID]))
	return r.Page(roomview.DealPage(snapshot, game, p.seatLimits(game), values, waiting[:min(len(waiting), p.tables.MostSeats(game.Game, values))], nil))
}

// seatLimits lists the choices of a game's first option that seat fewer than it can, and then its own limit.
func (p roomPages) seatLimits(game screen.ShelfEntry) (limits []roomview.SeatLimit) {
	// A language changes no seats, and trying one would open its word list.
	if first := setup.FirstOption(game.Game); first.Kind == engine.Choice && first.Name != "language" {
		for _, choice := range first.Choices {
			if most := p.tables.MostSeats(game.Game, engine.Options{first.Name: choice}); most < game.Seats.Max {
				limits = append(limits, roomview.SeatLimit{Option: first.Name, Value: choice, Most: most})
			}
		}
	}
	return append(limits, roomview.SeatLimit{Most: game.Seats.Max})
}

func (p roomPages) deal(r *web.Request) error {
	game, snapshot, err := p.dealing(r)
	if err != nil {
		return err
	}
	picked := []domain.PlayerID{}
	for _, person := range snapshot.People {
		if r.Body.Has(roomview.PickField(person.Player)) {
			picked = append(picked, person.Player)
		}
	}
	// After Back, the form ticks nobody: they have all been dealt in.
	for _, open := range snapshot.OpenTables() {
		if len(picked)+len(snapshot.NextUp()) == 0 && open.Game == game.ID && open.Holds(r.Player.ID) {
			return r.Redirect("/t/" + open.Code)
		}
	}
	options := optionValues(r, game, r.Body.Form())
	again, err := setup.ReadEditor(game, r.Body.Form(), options, len(picked))
	if again && err == nil {
		return r.Page(roomview.DealPage(snapshot, game, p.seatLimits(game), options, picked, nil))
	}
	var made *table.Table
	if err = cmp.Or(err, readTexts(r, game, options), r.Spend(web.NewTables, 1)); err == nil {
		made, err = r.Room.CreateTableIfFree(r.Ctx, r.Player, game.Game, options, picked)
	}
	if err != nil {
		return web.InForm(err, func(problem *engine.Error) templ.Component {
			return roomview.DealPage(snapshot, game, p.seatLimits(game), options, picked, problem)
		})
	}
	if stored := made.Stored(); stored.Status != domain.Waiting && stored.SeatOf(r.Player.ID) == engine.Spectator {
		return r.Redirect(r.RoomPath())
	}
	return r.Redirect("/t/" + made.Code())
}

func (p roomPages) dealing(r *web.Request) (game screen.ShelfEntry, snapshot domain.RoomSnapshot, err error) {
	markPresent(r)
	if game, err = shelved(r, p.shelf); err == nil {
		snapshot, err = r.Room.Snapshot(r.Ctx, r.Player)
	}
	return game, snapshot, err
}

func recap(r *web.Request) error {
	snapshot, err := r.Room.Snapshot(r.Ctx, r.Player)
	if err != nil {
		return err
	}
	snapshot.Scores.Began = snapshot.Scores.Began.In(r.Now().Location())
	return r.Page(roomview.RecapPage(snapshot))
}
