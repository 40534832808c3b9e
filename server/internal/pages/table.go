package pages

import (
	"errors"
	"slices"

	"parlor/internal/domain"
	"parlor/server/internal/command"
	"parlor/server/internal/notify"
	"parlor/server/internal/presence"
	"parlor/server/internal/room"
	"parlor/server/internal/table"
	"parlor/server/internal/web"
	"parlor/views/invite"
	"parlor/views/kit"
	"parlor/views/screen"
	tableview "parlor/views/table"
)

type tablePages struct {
	shelf    screen.Shelf
	commands *command.Commands
	tables   *table.Service
	alerts   alerts
}

func (p tablePages) routes() []web.Route {
	const path = "/t/{code}"
	routes := append(web.LiveRoutes(path, web.Anyone, p.feeds),
		web.Get(path, web.Anyone, p.page),
		web.Get(path+"/ask", web.Anyone, web.Typed(p.ask)).With(web.UsesHand),
		web.Post(path+"/seen", web.Seated, p.thenTable(web.Typed(markSeen))),
		web.Post(path+"/cover", web.Seated, p.thenTable(p.passOn)),
	)
	for _, do := range p.commands.AtTable() {
		handle := p.thenTable(unanswered(do.Run))
		switch do.Name {
		case "leave":
			handle = thenLeave(do.Run)
		case "moves":
			handle = move(do.Run, handle)
		}
		routes = append(routes, do.Route(path, handle))
	}
	return routes
}

func (p tablePages) page(r *web.Request) error {
	if r.Table.Stored().Terms.Imported {
		return r.Redirect(r.TablePath() + "/replay?round=0")
	}
	markPresent(r)
	update := r.NewUpdate("table")
	page, err := p.read(r, update, waysInOf(r), new(false))
	if err != nil {
		return err
	}
	inbox, elsewhere, err := r.Read(p.elsewhereFeed(r))
	if err != nil {
		return err
	}
	called, calls, err := r.Read(p.callsFeed(r))
	if err != nil {
		return err
	}
	live := r.Live(r.TablePath(), update, inbox, called)
	if r.Player.Known() {
		live["data-holder"] = r.Player.ID.String()
	}
	return r.Page(tableview.Page(page, append(elsewhere, calls...), live))
}

// waysIn lead other devices to a table. They are worked out once for a page or a stream, not at every move.
type waysIn struct {
	invitation invite.Invitation
	tv         string
}

func waysInOf(r *web.Request) *waysIn { return &waysIn{r.Invitation(), r.Link("/tv")} }

// read takes the table as its viewer may see it. covered says whether the page shows a cover already, and is kept true.
func (p tablePages) read(r *web.Request, update *web.Update, ways *waysIn, covered *bool) (tableview.Table, error) {
	if err := r.ActAsHolder(); err != nil {
		return tableview.Table{}, err
	}
	snapshot, err := r.Table.Snapshot(r.Player)
	update.Version, update.Clock, r.Visit().Memo = snapshot.Version, web.ClockOf(snapshot), r.Table.Memo()
	page := tableview.Table{Snapshot: snapshot, Cover: r.Table.Cover(r.Holding), Screen: p.shelf.Screen(r.Table.Game().ID), Invitation: ways.invitation, Watching: r.Query().Has("watch")}
	if page.Cover != nil {
		page.View, page.Draft, page.Preview, page.Missed = nil, "", nil, nil
		// Neither a cover that has long been up nor one in the background asks anew to pass the device on.
		if !*covered && !r.Query().Has("hidden") {
			_ = p.tables.CoverDevice(r.Holding) // It is logged, and the cover must show all the more.
		}
	}
	if *covered = page.Cover != nil; page.IsHost {
		page.TVAddress = ways.tv
	}
	if page.Room = ""; r.Room != nil {
		page.Room, page.HostsRoom = r.Room.Code(), r.Room.Hosts(r.Player.Device())
	}
	return page, err
}

func (p tablePages) feeds(r *web.Request) ([]web.Feed, error) {
	arrive(r)
	return p.alerts.with(r, p.feed(r), p.elsewhereFeed(r), p.callsFeed(r)), nil
}

func (p tablePages) feed(r *web.Request) web.Feed {
	ways, covered := waysInOf(r), false
	r.Visit().Path = r.TablePath() // Fragments that link back to their page must not name the stream or the form.
	return web.Feed{
		Name: "table",
		Read: func(update *web.Update) (kit.Fragments, error) {
			page, err := p.read(r, update, ways, &covered)
			if err != nil {
				return nil, err
			}
			return tableview.Fragments(page), nil
		},
		Subscribe: func(to notify.Subscriber) func() {
			return both(r.Table.SubscribeAs(r.Player.ID, to), p.tables.SubscribeHolding(r.Device.ID, to))
		},
	}
}

// elsewhereFeed tells a table's page whose turn it is at the player's other tables.
func (p tablePages) elsewhereFeed(r *web.Request) web.Feed {
	return web.Feed{
		Name: "inbox",
		Read: func(*web.Update) (kit.Fragments, error) {
			awaiting, err := p.tables.Awaiting(r.Ctx, holder(r).ID)
			if err != nil {
				return nil, err
			}
			awaiting = slices.DeleteFunc(awaiting, func(s domain.Summary) bool { return s.Code == r.Table.Code() || r.Device.Limited() })
			return tableview.ElsewhereFragments(p.shelf, awaiting), nil
		},
		Subscribe: func(to notify.Subscriber) func() { return p.tables.SubscribeGames(holder(r).ID, r.Table.Code(), to) },
	}
}

// callsFeed stands apart since it follows the room, whose every change must not cost each player a query.
func (p tablePages) callsFeed(r *web.Request) web.Feed {
	return web.Feed{
		Name: "calls",
		Read: func(*web.Update) (kit.Fragments, error) {
			calls, err := p.alerts.calls(r)
			if errors.Is(err, room.ErrNoRoom) {
				err = nil // A table outlives its room.
			}
			return kit.Fragments{calls.Fragment()}, err
		},
		Subscribe: func(to notify.Subscriber) func() { return p.alerts.subscribeCalls(r, to) },
	}
}

// unanswered drops the reply that a command has for the API.
func unanswered(run command.Action) web.Handler {
	return func(r *web.Request) error {
		_, err := run(r)
		return err
	}
}

// thenTable answers with the table as an action left it.
func (p tablePages) thenTable(do web.Handler) web.Handler {
	return func(r *web.Request) error {
		if err := do(r); err != nil {
			return err
		}
		if markPresent(r); r.IsLive() {
			return r.SendUpdates(p.feed(r))
		}
		if r.Body.Has("back") {
			return r.GoBack()
		}
		return r.Redirect(r.TablePath())
	}
}

// thenLeave goes back to the room, or home.
func thenLeave(run command.Action) web.Handler {
	return func(r *web.Request) error {
		if _, err := run(r); err != nil {
			return err
		}
		if r.Room != nil {
			return r.Redirect(r.RoomPath())
		}
		return r.Redirect("/")
	}
}

// move gives a page whose stream works only the move's number, since the stream is about to draw the table.
func move(run command.Action, withoutStream web.Handler) web.Handler {
	return func(r *web.Request) error {
		if r.HTTP.Header.Get("Parlor-Streaming") == "" {
			return withoutStream(r)
		}
		markPresent(r)
		reply, err := run(r)
		if err != nil {
			return err
		}
		return r.JSON(reply)
	}
}

type askInput struct {
	Question string `field:"q"`
	// Round is named by a replay or a review.
	Round *int `field:"round"`
}

func (p tablePages) ask(r *web.Request, in askInput) (err error) {
	var snapshot domain.Snapshot
	var reply any
	if in.Round == nil {
		snapshot, reply, err = r.Table.Ask(r.Player, in.Question)
	} else {
		snapshot, reply, err = r.Table.AskOf(r.Ctx, r.Player, *in.Round, in.Question)
	}
	if err != nil {
		return err
	}
	return r.Page(p.shelf.Screen(snapshot.Game.ID).Answer(snapshot, reply))
}

type seenInput struct {
	Seen int64 `field:"seen,required"`
}

func markSeen(r *web.Request, in seenInput) error {
	return r.Table.MarkSeen(r.Ctx, r.Player.ID, in.Seen)
}

// passOn lets the holder of a shared phone bring the cover down before the game does.
func (p tablePages) passOn(r *web.Request) error {
	defer r.Table.Refresh() // So that an update still on its way counts as older.
	return p.tables.CoverDevice(r.Holding)
}

// markPresent counts the visitor as a person who has the page open.
func markPresent(r *web.Request) {
	if r.Table != nil {
		r.Table.MarkPresent(r.Player.ID, presence.Page)
	}
	if r.Room != nil {
		r.Room.MarkPresent(r.Player.Device())
	}
}

// arrive is [markPresent] for a page whose script runs and is in sight. On another
// device than the host's, that shows that the invitation works.
func arrive(r *web.Request) {
	if r.Query().Has("hidden") {
		return
	}
	switch markPresent(r); {
	case web.IsLocal(r.Arrival.Host) || r.Hosts():
	case r.Room != nil:
		r.Room.MarkReached()
	default:
		r.Table.MarkReached()
	}
}
