// Package table runs the tables. Each takes its commands in turn, stores what a
// command did before it answers, and then publishes its events. It knows no
// single game, and of a room only the [RoomAccess] that the room hands down.
//
// Locks are taken in this order: a table's queue, a room's lock, a table's mu, a topic's.
package table

import (
	"context"
	crypto "crypto/rand"
	"encoding/binary"
	"log/slog"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/singleflight"

	"parlor/engine"
	"parlor/internal/store"
	"parlor/server/internal/notify"
	"parlor/server/internal/recent"
	"parlor/server/internal/work"
)

// Config is what a [Service] needs.
type Config struct {
	Store  *store.Store
	Games  engine.Games
	Log    *slog.Logger
	Events *notify.Bus
	// Chance must be safe for concurrent use. Nil means crypto/rand.
	Chance rand.Source
}

// Service holds the tables that are in memory, and loads the others on demand.
type Service struct {
	store  *store.Store
	games  engine.Games
	log    *slog.Logger
	random *rand.Rand
	events *notify.Bus

	// ctx ends when the service closes; work counts the goroutines that must end first.
	ctx  context.Context
	stop context.CancelFunc
	work sync.WaitGroup
	// Bots, generators and replays have a pool each, so that none holds up another.
	thinking, generating, replaying *work.Pool
	bookmarks                       bookmarks
	reviews                         reviews
	splits                          *recent.Cache[[]engine.Part]
	// importing has the codes of the tables whose file is still being read.
	importing sync.Map
	rations   rations

	// version numbers everything that is published, at every table.
	version atomic.Int64
	// rooms has a [RoomAccess] for the code of each room in memory.
	rooms sync.Map
	// holderChanges counts the covers shown and tapped on all devices.
	holderChanges atomic.Int64
	unshared      unsharedDevices
	loading       singleflight.Group
	// matching lets one quick match at a time look for a table or make one.
	matching sync.Mutex
	// reported has the codes of the tables whose present fault is in the log.
	reported sync.Map

	mu     sync.Mutex
	tables map[string]*Table
}

// Start runs a service, and wakes the tables whose clocks or bots were running.
func Start(config Config) *Service {
	if config.Chance == nil {
		config.Chance = secureSource{}
	}
	spare := work.SpareProcessors()
	s := &Service{
		store: config.Store, games: config.Games, log: config.Log, random: rand.New(config.Chance), events: config.Events,
		thinking: work.NewPool(spare), generating: work.NewPool(spare), replaying: work.NewPool(spare),
		bookmarks: newBookmarks(), reviews: newReviews(spare), splits: recent.New[[]engine.Part](mostSplits, mostSplitBytes), tables: map[string]*Table{},
	}
	s.ctx, s.stop = context.WithCancel(context.Background())
	s.work.Go(s.maintain)
	return s
}

// Close stops every clock and bot. Whatever was answered is on disk already.
func (s *Service) Close() {
	s.mu.Lock()
	s.stop()
	s.mu.Unlock()
	for _, t := range s.loaded() {
		t.queue <- struct{}{}
		t.retire()
		<-t.queue
	}
	s.work.Wait()
}

// Open returns the table with a code, loading it if need be.
func (s *Service) Open(code string) (*Table, error) {
	code = strings.ToLower(code)
	if t := s.find(code); t != nil {
		return t, nil
	}
	found, err, _ := s.loading.Do(code, func() (any, error) {
		if t := s.find(code); t != nil {
			return t, nil
		}
		t, err := s.load(code)
		if err != nil {
			return nil, orNoTable(err)
		}
		if err := s.activate(t); err != nil {
			return nil, err
		}
		t.storeHalt()
		if weight(t.current().match) >= heavy {
			s.shedWeight()
		}
		return t, nil
	})
	if err != nil {
		return nil, err
	}
	return found.(*Table), nil
}

// Peek returns a table that is only to be read. One that is not in memory is not kept there.
func (s *Service) Peek(code string) (*Table, error) {
	if t := s.find(code); t != nil {
		return t, nil
	}
	t, err := s.load(code)
	if err != nil {
		return nil, orNoTable(err)
	}
	t.retired = true
	return t, nil
}

// activate puts a loaded table into service, with its clocks and bots.
func (s *Service) activate(t *Table) error {
	t.queue <- struct{}{}
	defer func() { <-t.queue }()
	if err := s.add(t); err != nil {
		return err
	}
	t.schedule()
	return nil
}

func (s *Service) find(code string) *Table {
	s.mu.Lock()
	defer s.mu.Unlock()
	t := s.tables[code]
	if t != nil {
		t.opened = time.Now()
	}
	return t
}

func (s *Service) add(t *Table) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.ctx.Err() != nil {
		return errNotReady
	}
	t.opened = time.Now()
	s.tables[t.code] = t
	return nil
}

func (s *Service) forget(t *Table) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.tables, t.code)
}

func (s *Service) loaded() []*Table {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Collect(maps.Values(s.tables))
}

// secureSource draws every number from crypto/rand.
type secureSource struct{}

func (secureSource) Uint64() uint64 {
	var bytes [8]byte
	_, _ = crypto.Read(bytes[:]) // It never fails.
	return binary.LittleEndian.Uint64(bytes[:])
}
