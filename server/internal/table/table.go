package table

import (
	"errors"
	"sync"
	"time"
	"weak"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/internal/store"
	"parlor/server/internal/presence"
)

// Table is one table in memory.
type Table struct {
	service *Service
	id      int64
	code    string
	game    *engine.Game
	// opened is when it was last asked for. The service's lock guards it.
	opened time.Time

	// queue is held while commands run and are stored. It guards the fields below it.
	queue    chan struct{}
	retired  bool
	receipts receipts
	deadline *time.Timer
	jobs     map[engine.Seat]*job
	absence  absenceWatch
	nudged   map[engine.Seat]time.Time
	// unattended counts a series' rounds since anyone was there.
	unattended int
	accounts   map[domain.PlayerID]*account

	// mu guards what is published, and is never held across a write to disk.
	mu      sync.Mutex
	waiting []*command
	state   *state
	version int64
	// common is what last changed for all, with the HTML that was drawn from it. Open pages
	// need that only for a moment, so the collector may take it.
	common weak.Pointer[domain.Snapshot]
	// looked is set once somebody has looked at it, which was at the uptime commonAt.
	looked   bool
	commonAt time.Duration
	memo     domain.Memo
	halted   bool
	// backoff is how long the latest halt lasts, until reloadAt.
	backoff  time.Duration
	reloadAt time.Time
	presence *presence.Tracker
}

// state is a table between two commands. Once published it never changes.
type state struct {
	domain.Table
	// match is the latest round's, and zero while the table is waiting.
	match engine.Match
	round int
	// after is the sequence number before the round's first line.
	after  int64
	drafts map[engine.Seat]string
	missed map[engine.Seat]*domain.Missed
	chat   []domain.Message
}

func (s *state) seq() int64 { return s.after + int64(s.match.Len()) }

func (s *state) begun() bool { return s.match.Game() != nil }

func (s *Service) newTable(game *engine.Game, first *state) *Table {
	t := &Table{
		service: s, id: first.ID, code: first.Code, game: game, state: first, version: s.version.Add(1),
		queue: make(chan struct{}, 1), jobs: map[engine.Seat]*job{}, nudged: map[engine.Seat]time.Time{},
	}
	t.presence = presence.New(presence.Config{Lock: &t.mu, Changed: t.changed, PageLeft: t.pageLeft})
	return t
}

// Code is the unguessable part of the table's link.
func (t *Table) Code() string { return t.code }

// Game is the game that the table plays.
func (t *Table) Game() *engine.Game { return t.game }

// Stored returns who sits where, and on what terms. The caller must not change it.
func (t *Table) Stored() domain.Table { return t.current().Table }

func (t *Table) current() *state {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.state
}

func (t *Table) publish(before, after *state, change store.Change) {
	t.receipts.add(change.Lines, after.after)
	if change.Deleted {
		t.retire()
	}
	t.mu.Lock()
	t.state = after
	if after.seq() != before.seq() {
		t.resetBackoff()
	}
	t.changed()
	t.mu.Unlock()
	if change.Rearranged || change.Deleted || change.Pending.Awaited != before.awaitedBits() {
		t.service.publishToLists(before.Table, after.Table, change.Rearranged || change.Deleted)
	}
}

// retire takes the table out of service. It needs the queue.
func (t *Table) retire() {
	t.retired = true
	t.unschedule()
	t.service.forget(t)
}

// refusalOrHalt passes on a game's refusal, and treats any other error as a fault in the game.
func (t *Table) refusalOrHalt(err error) error {
	var refusal *engine.Error
	if err == nil || errors.As(err, &refusal) {
		return err
	}
	return t.halt(err)
}
