// Package web is what every face of the server shares: one way to read a
// request, limit it, make it safe to repeat, answer it and stream to it.
package web

import (
	"context"
	"crypto/rand"
	"fmt"
	"log/slog"
	"maps"
	"net/http"
	"net/netip"
	"net/url"
	"runtime/debug"
	"sync/atomic"
	"time"

	"github.com/a-h/templ"

	"parlor/engine"
	"parlor/internal/certificate"
	"parlor/internal/settings"
	"parlor/server/internal/identity"
	"parlor/server/internal/limit"
	"parlor/server/internal/once"
	"parlor/server/internal/recent"
	"parlor/server/internal/room"
	"parlor/server/internal/stream"
	"parlor/server/internal/table"
	"parlor/views/kit"
)

// Config is what a [Site] needs.
type Config struct {
	Log      *slog.Logger
	Settings *settings.File
	// Reachable lists the machine's own addresses, for a host who opened localhost.
	Reachable func() []netip.AddrPort
	// Networks lists those that the machine is in. It may be nil.
	Networks func() []netip.Prefix
	// IsOwner judges the pass in an [OwnerCookie].
	IsOwner func(pass string) bool
	// Certificate is nil unless Parlor serves a domain, which invitations then lead to.
	Certificate *certificate.Keeper
	RateLimit   bool

	Tables    *table.Service
	Rooms     *room.Service
	Guests    *identity.Guests
	Sightings *identity.Sightings
	Repeats   *once.Log
	Frame     Frame
	// Diagnose finds the trouble with the disk that is behind an error, or nil.
	Diagnose func(error) *engine.Error
}

// Frame draws what every page can need, whichever face serves it.
type Frame interface {
	// ErrorPage shows a refusal that no form shows.
	ErrorPage(*Request, *engine.Error) templ.Component
	// RefusalFeeds are sent with a refusal to a live page, since its present state often explains it.
	RefusalFeeds(*Request) []Feed
	// Following gives a page what takes it to the next game of its visitor's room.
	Following(*Request, kit.Live) (kit.Fragments, kit.Live)
}

// Site holds what requests share.
type Site struct {
	Config
	// StreamLife bounds how long a proxy can keep the stream of a page that has gone.
	StreamLife time.Duration
	// Past so many streams of a player, or of nameless visitors at an address, a new one replaces the oldest. Zero is no limit.
	PlayerStreams, AddressStreams int
	// Imports bounds how many files are read at once.
	Imports *limit.Quota

	limits    limits
	downloads downloads
	streams   *stream.Hub
	keptPages *recent.Cache[keptPage]
	addresses machineCache
	// run names this process to live pages, and version numbers their updates.
	run     string
	version atomic.Int64
}

// NewSite returns a site without streams. EndStreams must follow.
func NewSite(config Config) *Site {
	s := &Site{
		Config: config, StreamLife: 3 * time.Minute, Imports: limit.NewQuota(3), limits: newLimits(config.RateLimit), streams: stream.NewHub(mostStreams),
		keptPages: recent.New[keptPage](mostOwnPages, mostPagesBytes), run: rand.Text()[:8], downloads: newDownloads(config.RateLimit),
	}
	if config.RateLimit {
		s.PlayerStreams, s.AddressStreams = 32, 1000
	}
	return s
}

// EndStreams ends every stream, and returns when none is running.
func (s *Site) EndStreams() { s.streams.Close() }

// ForgetAnswers drops the answers held in memory, which may have a deleted player's name and words.
func (s *Site) ForgetAnswers() {
	s.keptPages.Clear()
	s.Repeats.ForgetAnswers()
}

// contentPolicy allows style attributes, which place pieces, but no inline
// script or style element. It names the elements, since televisions know no style-src-attr.
const contentPolicy = "default-src 'self'; img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'; style-src-elem 'self'; " +
	"object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'"

// commonHeaders' values are shared, so a handler may replace one but never changes it in place.
var commonHeaders = http.Header{
	"Content-Security-Policy": {contentPolicy},
	"X-Content-Type-Options":  {"nosniff"},
	// A table's link is its key, so it must not follow a guest to another site.
	"Referrer-Policy": {"same-origin"},
	"Cache-Control":   {"no-store"},
}

// Mount sets the common headers, and takes the sub-path off a request before it is routed.
func (s *Site) Mount(mux http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r = s.prepare(w, r); r != nil {
			mux.ServeHTTP(w, r)
		}
	})
}

// prepare returns the request as the routes know it, or redirects it and returns nil.
func (s *Site) prepare(w http.ResponseWriter, r *http.Request) *http.Request {
	maps.Copy(w.Header(), commonHeaders)
	at := s.ArrivalOf(r)
	if prefix, tried := triedPrefix(r); tried {
		at.Prefix = prefix
	}
	path, ok := at.strip(r.URL.Path)
	if !ok {
		target := url.URL{Path: at.Prefix + path, RawQuery: r.URL.RawQuery}
		http.Redirect(w, r, target.String(), http.StatusTemporaryRedirect)
		return nil
	}
	r = r.WithContext(context.WithValue(r.Context(), arrivalKey{}, at))
	r.URL, r.Host = &url.URL{Path: path, RawQuery: r.URL.RawQuery}, at.Host
	return r
}

// Handler serves a route of a mounted mux, and answers whatever serve fails or panics with.
func (s *Site) Handler(route Route, serve Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, raw *http.Request) {
		r := s.newRequest(w, raw, &route)
		defer r.release()
		if err := recovering(serve, r); err != nil {
			r.fail(err)
			if r.streamsFile {
				panic(http.ErrAbortHandler)
			}
		}
	})
}

func recovering(serve Handler, r *Request) (err error) {
	defer func() {
		if reason := recover(); reason != nil {
			err = fmt.Errorf("panic: %v\n%s", reason, debug.Stack())
		}
	}()
	return serve(r)
}
