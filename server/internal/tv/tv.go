// Package tv serves televisions: /tv for a paired set, and /t/{code}/tv for one
// table. Both show a spectator's view, since a laptop on the set's cable has a player's cookie.
package tv

import (
	"slices"

	"parlor/internal/domain"
	"parlor/server/internal/identity"
	"parlor/server/internal/room"
	"parlor/server/internal/table"
	"parlor/server/internal/web"
	"parlor/views/invite"
	"parlor/views/kit"
	"parlor/views/screen"
	tableview "parlor/views/table"
	tvview "parlor/views/tv"
)

// Face needs every field.
type Face struct {
	Shelf      screen.Shelf
	Tables     *table.Service
	Rooms      *room.Service
	TVs        *identity.TVs
	ShortCodes *identity.ShortCodes
}

// Routes lists the televisions'.
func (f Face) Routes() []web.Route {
	return slices.Concat(
		[]web.Route{web.Get("/tv", web.Public, f.pairedPage), web.Get("/t/{code}/tv", web.Anyone, f.tablePage)},
		web.LiveRoutes("/tv", web.Public, f.pairedFeeds),
		web.LiveRoutes("/t/{code}/tv", web.Anyone, func(r *web.Request) ([]web.Feed, error) { return []web.Feed{f.tableFeed(r)}, nil }),
	)
}

func page(r *web.Request, path string, feed web.Feed, screens ...screen.Screen) error {
	update, fragments, err := r.Read(feed)
	if err != nil {
		return err
	}
	return r.Page(tvview.Page(fragments, screens, r.Live(path, update)))
}

func (f Face) tablePage(r *web.Request) error {
	return page(r, r.TablePath()+"/tv", f.tableFeed(r), f.Shelf.Screen(r.Table.Game().ID))
}

func (f Face) tableFeed(r *web.Request) web.Feed {
	r.ActAs(domain.Player{})
	return web.Feed{Name: "tv", Subscribe: r.Table.Subscribe, Read: func(update *web.Update) (kit.Fragments, error) { return f.drawTable(r, update) }}
}

func (f Face) drawTable(r *web.Request, update *web.Update) (kit.Fragments, error) {
	snapshot, err := r.Table.Snapshot(domain.Player{})
	if err != nil {
		return nil, err
	}
	update.Clock, r.Visit().Memo = web.ClockOf(snapshot), r.Table.Memo()
	return tvview.Table(tableview.Table{Snapshot: snapshot, Screen: f.Shelf.Screen(snapshot.Game.ID), Invitation: f.invitation(r)}), nil
}

// invitation adds the code for those who cannot scan.
func (f Face) invitation(r *web.Request) invite.Invitation {
	invitation := r.Invitation()
	if r.Room != nil {
		invitation.ShortCode = f.ShortCodes.Of(r.Ctx, r.Room.Code(), "")
	} else {
		invitation.ShortCode = f.ShortCodes.Of(r.Ctx, "", r.Table.Code())
	}
	return invitation
}
