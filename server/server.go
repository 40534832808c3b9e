// Package server wires the services to the faces that serve them over HTTP, and
// guards every route. It is not a library: only the routes are promised to last.
package server

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/VictoriaMetrics/metrics"
	"github.com/klauspost/compress/gzhttp"

	"parlor/internal/certificate"
	"parlor/internal/settings"
	"parlor/internal/store"
	"parlor/server/internal/admin"
	"parlor/server/internal/api"
	"parlor/server/internal/assets"
	"parlor/server/internal/command"
	"parlor/server/internal/identity"
	"parlor/server/internal/limit"
	"parlor/server/internal/notices"
	"parlor/server/internal/notify"
	"parlor/server/internal/once"
	"parlor/server/internal/owner"
	"parlor/server/internal/pages"
	"parlor/server/internal/profile"
	"parlor/server/internal/push"
	"parlor/server/internal/puzzles"
	"parlor/server/internal/room"
	"parlor/server/internal/table"
	"parlor/server/internal/tv"
	"parlor/server/internal/web"
	"parlor/views/home"
	noticeview "parlor/views/notices"
	"parlor/views/screen"
)

// Config is what a [Server] needs.
type Config struct {
	Store   *store.Store
	Shelf   screen.Shelf
	Log     *slog.Logger
	Credits func() []home.Credit
	// Values are the flags' settings, which win over those stored in the data folder.
	settings.Values
	// Reachable lists the machine's own addresses, for a host who opened localhost.
	Reachable func() []netip.AddrPort
	// Networks lists those that the machine is in. It may be nil.
	Networks func() []netip.Prefix
	// Certificate is nil unless Parlor serves a domain itself.
	Certificate *certificate.Keeper
	RateLimit   bool
	// Chance deals the cards, and must be safe for concurrent use. Nil means crypto/rand.
	Chance rand.Source

	// network is the notices' way out. Only tests set it.
	network push.Network
	// office is set by a [Runner], which hands it from one server to the next.
	office *office
}

// Server answers every request.
type Server struct {
	http.Handler
	config Config
	web    *web.Site
	guards guards
	routes []web.Route

	tables  *table.Service
	rooms   *room.Service
	owner   *owner.Service
	notices *notices.Service

	chores    sync.WaitGroup
	endChores context.CancelFunc
}

// New starts the services and returns their server. Close must follow.
func New(config Config) (*Server, error) {
	if err := config.openOffice(); err != nil {
		return nil, err
	}
	config.Shelf = config.Shelf.WithLists(config.Store.WordLists())
	s, db, log, games, office := &Server{config: config}, config.Store, config.Log, config.Shelf.Games(), config.office
	origin := http.NewCrossOriginProtection()
	// An owner whose proxy makes every post look foreign must still reach the
	// connection check. Signing in takes the password or the link, so a forged one gains nothing.
	origin.AddInsecureBypassPattern("POST " + admin.SignInPath)
	origin.AddInsecureBypassPattern("POST " + admin.LinkPath)

	events := new(notify.Bus)
	s.tables = table.Start(table.Config{Store: db, Games: games, Log: log, Events: events, Chance: config.Chance})
	s.rooms = room.Start(db, s.tables, events, log)
	config.network.Own = config.Networks
	s.notices = notices.Start(notices.Config{
		Store: db, Settings: office.settings, Tables: s.tables, Rooms: s.rooms, Events: events, Log: log, Network: config.network, Word: noticeview.Words{Shelf: config.Shelf}.Word,
	})
	guests, sightings, tvs := identity.NewGuests(db, events), identity.NewSightings(db), identity.NewTVs(db, events)
	claims, shortCodes := identity.NewClaims(guests, sightings, events), identity.NewShortCodes(db)
	profiles := &profile.Service{Store: db, Tables: s.tables, Rooms: s.rooms, Guests: guests, Claims: claims, Log: log, Forget: func() { s.web.ForgetAnswers() }}
	s.owner = &owner.Service{Store: db, Settings: office.settings, Restores: &office.restores, Tables: s.tables, Rooms: s.rooms, TVs: tvs, Profiles: profiles, Log: log}

	commands := &command.Commands{
		Games: games, Tables: s.tables, Rooms: s.rooms, Guests: guests, Claims: claims, TVs: tvs, Profiles: profiles,
		Guesses: limit.NewRate(10, 6*time.Second),
	}
	puzzleFace := puzzles.Face{Shelf: config.Shelf, Tables: s.tables, Orders: new(puzzles.Orders)}
	pageFace := pages.Face{
		Shelf: config.Shelf, Commands: commands, Tables: s.tables, Rooms: s.rooms, Guests: guests, Claims: claims, Profiles: profiles,
		Credits: config.Credits, Teasers: puzzleFace.Teasers, RoomCards: puzzleFace.RoomCards, ShortCodes: shortCodes, Notices: s.notices,
	}
	adminFace := admin.Face{
		Password: office.password, Owner: s.owner, Guests: guests, Shelf: config.Shelf,
		Settings: office.settings, Certificate: config.Certificate, Trials: new(owner.Trials), Requests: metrics.NewSet(), Log: log,
	}
	s.routes = slices.Concat(
		pageFace.Routes(), puzzleFace.Routes(), adminFace.Routes(), new(assets.Face).Routes(),
		api.Face{Games: games, Commands: commands, Tables: s.tables, Guests: guests}.Routes(),
		tv.Face{Shelf: config.Shelf, Tables: s.tables, Rooms: s.rooms, TVs: tvs, ShortCodes: shortCodes}.Routes(),
		[]web.Route{web.Get("/healthz", web.Public, s.health), {Path: "/", Handle: func(*web.Request) error { return web.ErrNotFound }}},
	)
	s.web = web.NewSite(web.Config{
		Log: log, Settings: office.settings, Reachable: config.Reachable, Networks: config.Networks, Certificate: config.Certificate,
		IsOwner: office.password.KnowsPass, RateLimit: config.RateLimit,
		Tables: s.tables, Rooms: s.rooms, Guests: guests, Sightings: sightings, Repeats: once.NewLog(db), Frame: pageFace, Diagnose: s.diagnose,
	})
	s.guards = guards{origin: origin, guests: guests, commands: commands, admin: adminFace}
	s.Handler = s.web.Mount(s.mux(pageFace.Repeat))

	ctx, cancel := context.WithCancel(context.Background())
	s.endChores = cancel
	s.chores.Go(func() { s.owner.RunUpkeep(ctx) })
	s.chores.Go(func() { sightings.Run(ctx) })
	s.chores.Go(func() { s.checkDatabase(ctx) })
	return s, nil
}

// mux puts each route behind its guard. repeat serves the routes that name no other.
func (s *Server) mux(repeat func(*web.Request, once.Outcome) error) http.Handler {
	// The options are valid.
	compress, _ := gzhttp.NewWrapper(gzhttp.EnableZstd(false), gzhttp.ContentTypes([]string{
		"text/html", "text/css", "text/javascript", "text/plain", "application/json", "image/svg+xml",
	}))
	mux := http.NewServeMux()
	for _, route := range s.routes {
		if route.Repeat == nil {
			route.Repeat = repeat
		}
		pattern, handler := strings.TrimSpace(route.Method+" "+route.Path), s.web.Handler(route, s.guards.serve)
		if !route.Traits.Has(web.Streams) {
			handler = compress(handler)
		}
		mux.Handle(pattern, s.observed(pattern, handler))
	}
	return mux
}

// Close ends the streams, and stops the tables' clocks and bots.
func (s *Server) Close() {
	s.web.EndStreams()
	s.endChores()
	s.chores.Wait()
	s.notices.Close()
	s.rooms.Close()
	s.tables.Close()
}
