// Package pages serves what players open on phones and laptops: the front page,
// tables, rooms and profiles. Each group of screens has a file, with its routes at the top.
package pages

import (
	"path"
	"slices"
	"strings"
	"time"

	"github.com/a-h/templ"

	"parlor/engine"
	"parlor/server/internal/command"
	"parlor/server/internal/identity"
	"parlor/server/internal/limit"
	"parlor/server/internal/notices"
	"parlor/server/internal/once"
	"parlor/server/internal/profile"
	"parlor/server/internal/room"
	"parlor/server/internal/table"
	"parlor/server/internal/web"
	"parlor/views/access"
	"parlor/views/home"
	"parlor/views/imports"
	"parlor/views/kit"
	"parlor/views/screen"
)

// Face needs every field.
type Face struct {
	Shelf      screen.Shelf
	Commands   *command.Commands
	Tables     *table.Service
	Rooms      *room.Service
	Guests     *identity.Guests
	Claims     *identity.Claims
	Profiles   *profile.Service
	ShortCodes *identity.ShortCodes
	Notices    *notices.Service
	Credits    func() []home.Credit
	// Teasers are the cards above the shelf.
	Teasers func(*web.Request) ([]templ.Component, error)
	// RoomCards go below a room's people, for its members.
	RoomCards func(*web.Request) ([]templ.Component, error)
}

// Routes lists the pages'.
func (f Face) Routes() []web.Route {
	bell := noticePages{f.Notices, f.Guests, limit.NewRate(5, time.Minute)}
	alerts := alerts{f.Commands, f.Rooms, f.Guests, f.Claims, bell}
	return slices.Concat(
		homePages{f.Shelf, f.Tables, f.Profiles, alerts, f.Teasers, f.Credits}.routes(),
		setupPages{f.Shelf, f.Commands}.routes(),
		tablePages{f.Shelf, f.Commands, f.Tables, alerts}.routes(),
		roomPages{f.Shelf, f.Commands, f.Tables, alerts, f.RoomCards}.routes(),
		replayPages{f.Shelf, f.Commands}.routes(),
		albumPages{f.Shelf}.routes(),
		importPages{f.Shelf, f.Tables}.routes(),
		profilePages{f.Shelf, f.Commands, f.Guests, f.Profiles, alerts}.routes(),
		linkPages{f.Commands, f.Guests, f.Profiles}.routes(),
		claimPages{f.Commands, f.Claims}.routes(),
		coverPages{f.Tables}.routes(),
		bell.routes(),
		alerts.routes(),
		doorRoutes(f.Commands),
		invitationRoutes(f.Commands.TVs),
		[]web.Route{web.KeptPageRoute(), shortCodeRoute(f.ShortCodes)},
	)
}

// ErrorPage shows a refusal or, for someone who must first give the secret or their name, asks for that.
func (f Face) ErrorPage(r *web.Request, refusal *engine.Error) templ.Component {
	switch {
	case refusal.Is(web.ErrStranger) && r.IsRead():
		return gatePage(r, r.HTTP.URL.RequestURI(), nil)
	case refusal.Is(web.ErrStranger):
		return gatePage(r, "/", nil)
	case r.Player.Known() || r.IsRead() || !strings.HasPrefix(refusal.Code, "name-"):
		return access.ErrorPage(refusal)
	case r.Body.File != nil:
		return imports.Page(f.Shelf, importLimits, refusal)
	case refusal.Is(web.ErrNameless):
		refusal = nil
	}
	fields := r.Body.Form()
	fields.Del("name")
	return access.NamePage(r.Arrival.Prefix+r.HTTP.URL.Path, fields, refusal)
}

// RefusalFeeds is the table, if the request was at one.
func (f Face) RefusalFeeds(r *web.Request) []web.Feed {
	if r.Table == nil {
		return nil
	}
	return []web.Feed{tablePages{shelf: f.Shelf, tables: f.Tables}.feed(r)}
}

// Following gives a page the slot that takes it to a new game, and a stream if it has none and its visitor is in a room.
func (f Face) Following(r *web.Request, live kit.Live) (kit.Fragments, kit.Live) {
	followers := followersOf(r)
	if len(followers) == 0 {
		return nil, live
	}
	update, fragments, _ := r.Read(alerts{rooms: f.Rooms}.followFeed(r, anyEdition)) // If it fails now, the stream tells the page.
	if live != nil {
		return fragments, live
	}
	if member, err := f.Rooms.InAnyRoom(r.Ctx, followers); !member && err == nil {
		return nil, nil
	}
	return fragments, r.Live(followPath, update)
}

// Repeat answers a repeated form from the note of what it did. No command runs, so nothing can happen twice.
func (f Face) Repeat(r *web.Request, done once.Outcome) error {
	if !r.Player.Known() && r.Body.Has("name") {
		if _, err := f.Commands.Register(r); err != nil {
			return err
		}
	}
	switch {
	case path.Base(r.Route.Path) == "leave":
		done.Table = ""
	case r.IsLive() && (r.HTTP.PathValue("code") != "" || done.Table == "" && r.HTTP.PathValue("room") != ""):
		return r.SendUpdates() // The page's stream shows the rest.
	}
	return r.Redirect(web.PathOf(done))
}

// both joins two subscriptions.
func both(stopOne, stopOther func()) (stop func()) {
	return func() {
		stopOne()
		stopOther()
	}
}

// shelved is the game that the path names.
func shelved(r *web.Request, shelf screen.Shelf) (screen.ShelfEntry, error) {
	game, err := shelf.Games().Find(r.HTTP.PathValue("game"))
	if err != nil {
		return screen.ShelfEntry{}, err
	}
	return screen.ShelfEntry{Game: game, Screen: shelf.Screen(game.ID)}, nil
}
