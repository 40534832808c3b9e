package tv

import (
	"cmp"
	"crypto/rand"
	"errors"
	"time"

	"parlor/internal/domain"
	"parlor/internal/i18n"
	"parlor/server/internal/notify"
	"parlor/server/internal/room"
	"parlor/server/internal/table"
	"parlor/server/internal/web"
	"parlor/views/kit"
	roomview "parlor/views/room"
	"parlor/views/screen"
	tvview "parlor/views/tv"
)

func (f Face) pairedPage(r *web.Request) error {
	token := cmp.Or(r.Cookie(web.TVCookie), rand.Text())
	r.SetCookie(web.TVCookie, token)
	var screens []screen.Screen
	for _, game := range f.Shelf {
		screens = append(screens, game.Screen)
	}
	return page(r, "/tv", f.pairedFeed(r, token), screens...)
}

func (f Face) pairedFeeds(r *web.Request) ([]web.Feed, error) {
	token := r.Cookie(web.TVCookie)
	if token == "" {
		return nil, web.ErrNoCookies
	}
	return []web.Feed{f.pairedFeed(r, token)}, nil
}

func (f Face) pairedFeed(r *web.Request, token string) web.Feed {
	r.ActAs(domain.Player{})
	s := &set{Face: f, r: r, token: token}
	return web.Feed{Name: "tv", Read: s.read, Subscribe: s.subscribe}
}

// set follows what one television is to show: its code, a table, or a room.
type set struct {
	Face
	r     *web.Request
	token string
	// subscriber is nil unless a stream listens; stops end its subscriptions to what is shown now.
	subscriber notify.Subscriber
	stops      []func()
}

func (s *set) subscribe(to notify.Subscriber) (stop func()) {
	s.subscriber = to
	stopPairing := s.TVs.Subscribe(to)
	return func() {
		stopPairing()
		s.unfollow()
	}
}

// follow comes before reading, so that no change falls between the two.
func (s *set) follow(subscribe func(notify.Subscriber) func()) {
	if s.subscriber != nil {
		s.stops = append(s.stops, subscribe(s.subscriber))
	}
}

func (s *set) unfollow() {
	for _, stop := range s.stops {
		stop()
	}
	s.stops = nil
}

func (s *set) read(update *web.Update) (kit.Fragments, error) {
	s.unfollow()
	s.r.Table, s.r.Room = nil, nil
	screen, paired, err := s.TVs.Screen(s.r.Ctx, s.token)
	if err != nil {
		return nil, err
	}
	if s.r.Pairing = screen; paired {
		// A language chosen on the television itself wins over that of the phone that paired it.
		s.r.Visit().Language = i18n.Choose(s.r.Cookie(web.LanguageCookie), screen.Language)
		if fragments, err := s.show(screen, update); !errors.Is(err, table.ErrNoTable) && !errors.Is(err, room.ErrNoRoom) {
			return fragments, err
		}
	}
	code, err := s.TVs.Code(s.token, s.r.Arrival.AddressKey())
	return tvview.Pairing(code), err
}

func (s *set) show(screen domain.Pairing, update *web.Update) (fragments kit.Fragments, err error) {
	if screen.Room == "" {
		return s.showTable(screen.Table, update)
	}
	if s.r.Room, err = s.Rooms.Open(s.r.Ctx, screen.Room); err != nil {
		return nil, err
	}
	s.follow(s.r.Room.Subscribe)
	snapshot, err := s.r.Room.Snapshot(s.r.Ctx, domain.Player{})
	if err != nil {
		return nil, err
	}
	if code := room.OnTV(snapshot.Terms.Show, snapshot.Tables, time.Now()); code != "" {
		if fragments, err = s.showTable(code, update); !errors.Is(err, table.ErrNoTable) {
			return fragments, err
		}
	}
	return tvview.Room(roomview.Room{RoomSnapshot: snapshot, Invitation: s.invitation(s.r)}), nil
}

func (s *set) showTable(code string, update *web.Update) (_ kit.Fragments, err error) {
	if s.r.Table, err = s.Tables.Open(code); err != nil {
		return nil, err
	}
	s.follow(s.r.Table.Subscribe)
	return s.drawTable(s.r, update)
}
