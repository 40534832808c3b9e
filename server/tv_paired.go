package server

import (
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"net/http"
	"time"

	"parlor/internal/domain"
	"parlor/internal/i18n"
	"parlor/internal/store"
	"parlor/server/internal/room"
	"parlor/server/internal/stream"
	"parlor/server/internal/table"
	"parlor/views"
)

const (
	tvCookie = "parlor_tv"
	// allScreens is the one topic of pairing: it is rare, and so are televisions.
	allScreens = "tv"
)

// television follows what a set at /tv is to show: its code, a table, or a room.
type television struct {
	*call
	set store.TokenHash
	// bell is nil unless a stream listens; stop ends its watch on what is shown now.
	bell table.Bell
	stop []func()
}

func (c *call) television(token string) *television {
	c.become(domain.Player{})
	return &television{call: c, set: sha256.Sum256([]byte(token))}
}

func (c *call) tvPage() error {
	token := c.cookie(tvCookie)
	if token == "" {
		token = rand.Text()
	}
	c.setCookie(tvCookie, token)
	update, fragments, err := c.television(token).read()
	if err != nil {
		return err
	}
	live, err := c.live("/tv", update)
	if err != nil {
		return err
	}
	var screens []views.Screen
	for _, game := range c.server.config.Shelf {
		screens = append(screens, game.Screen)
	}
	return c.page(http.StatusOK, views.TVPage(fragments, screens, live))
}

func (c *call) streamTV() error { return c.asTelevision(c.streamFeeds) }

func (c *call) pollTV() error { return c.asTelevision(c.sendUpdates) }

func (c *call) asTelevision(serve func(...feed) error) error {
	token := c.cookie(tvCookie)
	if token == "" {
		return errNoCookies
	}
	tv := c.television(token)
	return serve(feed{read: tv.read, watch: tv.watch})
}

func (tv *television) watch(bell table.Bell) (stop func()) {
	tv.bell = bell
	stopPairing := tv.server.screens.Watch(allScreens, bell)
	return func() {
		stopPairing()
		tv.unfollow()
	}
}

// follow comes before reading, so that no change falls between the two.
func (tv *television) follow(observe func(table.Bell) func()) {
	if tv.bell != nil {
		tv.stop = append(tv.stop, observe(tv.bell))
	}
}

func (tv *television) unfollow() {
	for _, stop := range tv.stop {
		stop()
	}
	tv.stop = nil
}

func (tv *television) read() (stream.Update, views.Fragments, error) {
	update := stream.Update{Feed: "tv", Version: tv.server.tables.NextVersion()}
	tv.unfollow()
	tv.table, tv.room = nil, nil
	screen, err := tv.server.config.Store.Screen(tv.ctx, tv.set)
	var fragments views.Fragments
	if err == nil {
		views.VisitOf(tv.ctx).Language = i18n.Choose(screen.Language)
		fragments, err = tv.show(screen, &update)
	}
	if !errors.Is(err, store.ErrNotFound) && !errors.Is(err, table.ErrNoTable) && !errors.Is(err, room.ErrNoRoom) {
		return update, fragments, err
	}
	code, err := tv.server.pairing.Code(tv.set, tv.at.addressKey())
	return update, views.PairingOnTV(code), err
}

func (tv *television) show(screen domain.Screen, update *stream.Update) (fragments views.Fragments, err error) {
	if screen.Room == "" {
		return tv.showTable(screen.Table, update)
	}
	if tv.room, err = tv.server.rooms.Open(tv.ctx, screen.Room); err != nil {
		return nil, err
	}
	tv.follow(tv.room.Observe)
	sight, err := tv.room.Sight(tv.ctx, domain.Player{})
	if err != nil {
		return nil, err
	}
	if code := room.OnAir(sight.Terms.Show, sight.Tables, time.Now()); code != "" {
		if fragments, err = tv.showTable(code, update); !errors.Is(err, table.ErrNoTable) {
			return fragments, err
		}
	}
	return views.RoomOnTV(views.Room{RoomSight: sight, Invitation: tv.invitation()}), nil
}

func (tv *television) showTable(code string, update *stream.Update) (fragments views.Fragments, err error) {
	if tv.table, err = tv.server.tables.Open(code); err != nil {
		return nil, err
	}
	tv.follow(tv.table.Observe)
	update.Clock, fragments, err = tv.tableOnTV(tv.invitation())
	return fragments, err
}

// pairTV puts the room, or a lone table, on the television that shows the posted code.
func (c *call) pairTV() (any, error) {
	typed, err := c.body.required("code")
	if err != nil {
		return nil, err
	}
	set, err := c.server.pairing.Take(typed, "player "+c.playerKey(), c.at.addressKey())
	if err != nil {
		return nil, err
	}
	screen := domain.Screen{Language: views.VisitOf(c.ctx).Language.Code}
	if c.room != nil && c.room.Hosts(c.player.Device()) {
		screen.Room = c.room.Code()
	} else {
		screen.Table = c.table.Code()
	}
	return nil, c.screensChanged(c.server.config.Store.PairScreen(set, screen))
}

func (c *call) unpairTVs() (any, error) {
	if c.table != nil {
		return nil, c.screensChanged(c.server.config.Store.UnpairScreens(c.table.Code()))
	}
	return nil, c.screensChanged(c.server.config.Store.UnpairScreens(c.room.Code()))
}

func (c *call) screensChanged(err error) error {
	if err != nil {
		return c.cannotStore(err)
	}
	if c.room != nil {
		c.server.rooms.Changed(c.room.Code())
	}
	c.server.screens.Ring(allScreens)
	return nil
}

// tvAddress is what to type on a television.
func (c *call) tvAddress() string { return c.address() + "/tv" }
