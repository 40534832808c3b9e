package identity

import (
	"context"
	"net/netip"
	"sync"
	"time"

	"parlor/internal/domain"
	"parlor/internal/store"
	"parlor/server/internal/presence"
)

// saveEvery is how much of who was there a power cut can lose. Losing some only leaves fewer witnesses.
const saveEvery = time.Second

// Sightings records when each player was last in a room or at a table, which
// decides who was there before they dropped off.
type Sightings struct {
	store *store.Store
	// saving makes a save wait for one that is under way, so that a read after it is complete.
	saving sync.Mutex

	mu     sync.Mutex
	latest map[sightingKey]sighting
	// addresses has where each player was last seen. It is never stored.
	addresses map[domain.PlayerID]netip.Addr
}

type sightingKey struct {
	circle string
	player domain.PlayerID
}

type sighting struct {
	// until is an uptime. For a program it may lie a little ahead.
	until time.Duration
	saved bool
}

// NewSightings returns an empty record over a store. Run must follow.
func NewSightings(db *store.Store) *Sightings {
	return &Sightings{store: db, latest: map[sightingKey]sighting{}, addresses: map[domain.PlayerID]netip.Addr{}}
}

// Note records a sign of life, after which the player counts as there for a while more.
func (s *Sightings) Note(circle string, player domain.PlayerID, more time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.latest[sightingKey{circle, player}] = sighting{until: s.store.Uptime() + more}
}

// NoteAddress records where a player's device is.
func (s *Sightings) NoteAddress(player domain.PlayerID, address netip.Addr) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.addresses) >= mostRemembered {
		clear(s.addresses)
	}
	s.addresses[player] = address
}

func (s *Sightings) address(player domain.PlayerID) netip.Addr {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.addresses[player]
}

// NoteClosing records that a page has closed. The stream of one that went silent long ago proves nothing.
func (s *Sightings) NoteClosing(circle string, player domain.PlayerID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if _, lately := s.latest[sightingKey{circle, player}]; lately {
		s.latest[sightingKey{circle, player}] = sighting{until: s.store.Uptime()}
	}
}

// CorrectPresence corrects who is present among people who shared a device, once one of
// them is there on a vouched one. Rooms and tables know only the shared device.
func (s *Sightings) CorrectPresence(circle Circle) Circle {
	s.mu.Lock()
	defer s.mu.Unlock()
	lately := func(player domain.PlayerID) bool {
		_, seen := s.latest[sightingKey{circle.Code, player}]
		return seen
	}
	parted := map[domain.PlayerID]bool{}
	for _, person := range circle.People {
		if person.Keeper != 0 && lately(person.Player) {
			parted[person.Keeper] = true
		}
	}
	for i, person := range circle.People {
		if device := person.Person().Device(); parted[device] {
			circle.People[i].Present = lately(person.Player) || lately(device)
		}
	}
	return circle
}

// Run saves the sightings now and then, and once more when the context ends.
func (s *Sightings) Run(ctx context.Context) {
	ticker := time.NewTicker(saveEvery)
	defer ticker.Stop()
	for ctx.Err() == nil {
		select {
		case <-ticker.C:
		case <-ctx.Done():
		}
		_ = s.save(context.WithoutCancel(ctx)) // The player's next sign of life tries again.
	}
}

func (s *Sightings) save(ctx context.Context) error {
	s.saving.Lock()
	defer s.saving.Unlock()
	if unsaved := s.take(); len(unsaved) > 0 {
		return s.store.SaveSightings(ctx, unsaved)
	}
	return nil
}

func (s *Sightings) take() (unsaved []store.Sighting) {
	s.mu.Lock()
	defer s.mu.Unlock()
	now := s.store.Uptime()
	for where, last := range s.latest {
		switch {
		case !last.saved:
			unsaved = append(unsaved, store.Sighting{Circle: where.circle, Player: where.player, At: min(last.until, now)})
			s.latest[where] = sighting{until: last.until, saved: last.until <= now}
		case now-last.until >= presence.PageTimeout:
			delete(s.latest, where)
		}
	}
	return unsaved
}

// witnesses lists who was in a circle before a player dropped off, and has stayed since.
func (s *Sightings) witnesses(ctx context.Context, circle string, player domain.Player) ([]domain.PlayerID, error) {
	if err := s.save(ctx); err != nil {
		return nil, err
	}
	return s.store.Witnesses(ctx, circle, player)
}
