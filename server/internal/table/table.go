package table

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/internal/store"
)

// Table is one table in memory.
type Table struct {
	service *Service
	id      int64
	code    string
	game    *engine.Game
	// opened is when it was last asked for. The service's lock guards it.
	opened time.Time

	// queue is held for the length of a command. A channel serves those who
	// wait in order, and lets them give up. It guards the fields below it.
	queue    chan struct{}
	retired  bool
	receipts receipts
	alarm    *time.Timer
	jobs     map[engine.Seat]*job
	nudged   map[engine.Seat]time.Time

	// mu guards what is published, and is never held across a write to disk.
	mu       sync.Mutex
	state    *state
	version  int64
	halted   bool
	presence presence
	bells    map[Bell]struct{}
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
	chat   []domain.Message
}

func (s *state) seq() int64 { return s.after + int64(s.match.Len()) }

func (s *state) begun() bool { return s.match.Game() != nil }

func (s *Service) newTable(game *engine.Game, first *state) *Table {
	return &Table{
		service: s, id: first.ID, code: first.Code, game: game, state: first, version: s.version.Add(1),
		queue: make(chan struct{}, 1), jobs: map[engine.Seat]*job{}, nudged: map[engine.Seat]time.Time{},
		bells: map[Bell]struct{}{},
	}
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

// do runs a command in its turn. What the command did is on disk before anyone
// sees it; if the command or the disk fails, the table stays as it was.
func (t *Table) do(ctx context.Context, command func(*edit) error) (err error) {
	select {
	case t.queue <- struct{}{}:
		defer func() { <-t.queue }()
	case <-ctx.Done():
		return ctx.Err()
	}
	if t.retired {
		return errAsleep
	}
	if t.isHalted() {
		return ErrHalted
	}
	defer t.haltOnPanic(&err)

	before := t.current()
	e := t.newEdit(before)
	if err := command(e); err != nil {
		return err
	}
	if err := e.advance(); err != nil {
		return t.halt(err)
	}
	if err := e.file(); err != nil {
		return err
	}
	change := e.finish(before)
	if !change.Empty() {
		if err := t.service.store.Commit(change); err != nil {
			t.service.log.Error("cannot store a change", "table", t.id, "error", err)
			return ErrCannotStore
		}
		t.publish(before, &e.state, change)
	}
	if e.finished != nil {
		delete(t.jobs, workerOf(e.finished.turn))
	}
	if !t.retired {
		t.schedule()
	}
	return nil
}

func (t *Table) publish(before, after *state, change store.Change) {
	t.receipts.add(change.Lines, after.after)
	if change.Deleted {
		t.retire()
	}
	t.mu.Lock()
	t.state = after
	t.announce()
	t.mu.Unlock()
	if change.Rearranged || change.Deleted || change.Pending.Awaited != before.awaitedBits() {
		t.service.inboxes.ring(t.code, before.Table, after.Table)
	}
}

// announce numbers what is now published and tells the watchers. It needs mu.
func (t *Table) announce() {
	t.version = t.service.version.Add(1)
	for bell := range t.bells {
		bell.Ring()
	}
}

// retire takes the table out of service. It needs the queue.
func (t *Table) retire() {
	t.retired = true
	t.unschedule()
	t.service.forget(t)
}

// haltOnPanic is deferred around a game's code, so that its fault stops this table alone.
func (t *Table) haltOnPanic(err *error) {
	if reason := recover(); reason != nil {
		*err = t.halt(fmt.Errorf("panic: %v\n%s", reason, debug.Stack()))
	}
}

// halt stops the table until it is next loaded. Nothing of the fault is stored.
func (t *Table) halt(cause error) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.halted {
		t.service.log.Error("a fault in the game stopped a table", "table", t.id, "game", t.game.ID, "error", cause)
		t.halted = true
		t.announce()
	}
	return ErrHalted
}

func (t *Table) isHalted() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.halted
}

// refusalOrHalt passes on a game's refusal, and treats any other error as its fault.
func (t *Table) refusalOrHalt(err error) error {
	var refusal *engine.Error
	if err == nil || errors.As(err, &refusal) {
		return err
	}
	return t.halt(err)
}
