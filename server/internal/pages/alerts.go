package pages

import (
	"slices"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/server/internal/command"
	"parlor/server/internal/identity"
	"parlor/server/internal/notify"
	"parlor/server/internal/room"
	"parlor/server/internal/web"
	"parlor/views/access"
	"parlor/views/kit"
	"parlor/views/layout"
	profileview "parlor/views/profile"
)

const (
	followPath = "/follow"
	// anyEdition keeps a page that only follows from being reloaded under its reader.
	anyEdition = "any"
)

// alerts are what wants a player's attention on any page: a new game in their
// room, a friend to vouch for, or a new device of their own.
type alerts struct {
	commands *command.Commands
	rooms    *room.Service
	guests   *identity.Guests
	claims   *identity.Claims
	bell     noticePages
}

// routes are for a page that has no stream of its own.
func (a alerts) routes() []web.Route {
	return web.LiveRoutes(followPath, web.Public, func(r *web.Request) ([]web.Feed, error) {
		return []web.Feed{a.followFeed(r, anyEdition)}, nil
	})
}

// with adds the alerts to a page's own feeds.
func (a alerts) with(r *web.Request, feeds ...web.Feed) []web.Feed {
	if len(followersOf(r)) > 0 {
		feeds = append(feeds, a.followFeed(r, ""))
	}
	if r.Device.ID != 0 && !r.Device.Limited() {
		feeds = append(feeds, a.noticeFeed(r))
	}
	return append(feeds, a.bell.feeds(r)...)
}

func followersOf(r *web.Request) room.Followers {
	return room.FollowersOf(append(slices.Clone(r.Passes), r.Device)...)
}

// followFeed tells any page of the game that its visitor has been dealt into.
func (a alerts) followFeed(r *web.Request, edition string) web.Feed {
	followers := followersOf(r)
	return web.Feed{
		Name: "follow",
		Read: func(update *web.Update) (kit.Fragments, error) {
			update.Edition = edition
			deal, err := a.rooms.LatestDeal(r.Ctx, followers)
			return layout.FollowFragments(deal), err
		},
		Subscribe: func(to notify.Subscriber) func() { return a.rooms.SubscribeDeals(followers, to) },
	}
}

// noticeFeed tells a player who vouched for a new device, and offers a personal link for a game over days.
func (a alerts) noticeFeed(r *web.Request) web.Feed {
	player := r.Device.Player.ID
	offers := r.Table != nil && !r.Device.Linked && r.Cookie(web.LaterCookie) == "" && r.Table.Stored().Terms.OverDays()
	return web.Feed{
		Name: "notices",
		Read: func(*web.Update) (_ kit.Fragments, err error) {
			var notices profileview.Notices
			if offers && r.Table.Stored().Status != domain.Over && r.Table.Stored().SeatOf(player) != engine.Spectator {
				notices.LinkFor = r.TablePath()
			}
			notices.Devices, err = a.guests.Devices(r.Ctx, player)
			return notices.Fragments(), err
		},
		Subscribe: func(to notify.Subscriber) func() {
			if offers {
				return both(a.guests.Subscribe(player, to), r.Table.Subscribe(to)) // The player may sit down without leaving the page.
			}
			return a.guests.Subscribe(player, to)
		},
	}
}

// calls are the claims that await the player at a table or in a room. They also send
// a member who was left out of a new game from a finished one back to the room.
func (a alerts) calls(r *web.Request) (calls access.Alerts, err error) {
	calls.Path = r.PagePath()
	if calls.Claims, err = a.commands.AwaitingClaims(r); err != nil {
		return calls, err
	}
	if r.Table == nil || r.Room == nil || r.Table.Stored().Status != domain.Over || !r.Room.Has(r.Player.Device()) {
		return calls, nil
	}
	snapshot, err := r.Room.Snapshot(r.Ctx, r.Player)
	busy := slices.DeleteFunc(snapshot.OpenTables(), func(t domain.RoomTable) bool { return !t.Busy() })
	seated := slices.ContainsFunc(busy, func(t domain.RoomTable) bool {
		return slices.ContainsFunc(t.Seats, func(seat domain.SeatSnapshot) bool { return seat.Person().Device() == r.Player.Device() })
	})
	if !seated && len(busy) > 0 && busy[0].ID > r.Table.Stored().ID {
		calls.Follow = access.Redirect{Key: "past-" + busy[0].Code, Path: r.RoomPath()}
	}
	return calls, err
}

func (a alerts) subscribeCalls(r *web.Request, to notify.Subscriber) (stop func()) {
	if stop = a.claims.Subscribe(r.CircleCode(), to); r.Room != nil {
		return both(stop, r.Room.SubscribeAs(r.Player.Device(), to))
	}
	return stop
}
