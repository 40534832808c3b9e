package table

import (
	"fmt"
	"runtime/debug"
	"slices"
	"time"

	"parlor/engine"
	"parlor/internal/domain"
)

// A halted table is loaded again after firstBackoff, and after twice as long each time that does not help.
const firstBackoff, longestBackoff = 10 * time.Second, time.Hour

// haltOnPanic is deferred around a game's code, so that its fault stops this table alone.
func (t *Table) haltOnPanic(err *error) {
	if reason := recover(); reason != nil {
		*err = t.halt(panicked(reason))
	}
}

func panicked(reason any) error { return fmt.Errorf("panic: %v\n%s", reason, debug.Stack()) }

// halt stops the table's game until it is next loaded. The command at fault is not stored.
func (t *Table) halt(cause error) error {
	if t.markHalted(cause) {
		// The caller may hold the queue.
		go t.storeHalt()
	}
	return ErrHalted
}

// markHalted is halt in memory alone. It reports whether the table was running.
func (t *Table) markHalted(cause error) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.halted {
		return false
	}
	if _, again := t.service.reported.LoadOrStore(t.code, true); !again {
		t.service.log.Error("a fault in the game stopped a table", "table", t.id, "game", t.game.ID, "error", cause)
	}
	t.halted = true
	t.backOff()
	t.changed()
	return true
}

// backOff sets the time of the next load. It needs mu.
func (t *Table) backOff() {
	t.backoff = min(max(2*t.backoff, firstBackoff), longestBackoff)
	t.reloadAt = time.Now().Add(t.backoff)
}

// resetBackoff forgets the faults of a table whose game has moved on. It needs mu.
func (t *Table) resetBackoff() {
	if t.backoff > 0 {
		t.backoff = 0
		t.service.reported.Delete(t.code)
	}
}

func (t *Table) isHalted() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.halted
}

// storeHalt notes on disk that the table has stopped, or runs again. Its clock,
// its room and its players' lists go by that. If the disk fails, the next round of maintenance tries.
func (t *Table) storeHalt() {
	if t.isHalted() != t.Stored().Terms.Halted {
		_ = t.doEvenIfHalted(t.service.ctx, func(e *edit) error {
			e.change.Incidental = true
			return nil
		})
	}
}

// reloadIfDue loads a halted table again, once its back-off has passed.
func (t *Table) reloadIfDue() {
	t.mu.Lock()
	due := t.awaitsReload() && !time.Now().Before(t.reloadAt)
	t.mu.Unlock()
	if due {
		t.service.find(t.code) // A use keeps it in memory, and with it the length of its back-off.
		t.reload()
	}
	t.storeHalt()
}

// awaitsReload needs mu. A log that failed to replay is not tried again until a restart.
func (t *Table) awaitsReload() bool {
	return t.halted && (t.state.begun() || t.state.Status == domain.Waiting)
}

// reload reads the table from the disk in place, so that its subscribers stay.
func (t *Table) reload() {
	t.queue <- struct{}{}
	defer func() { <-t.queue }()
	if t.retired {
		return
	}
	fresh, err := t.service.load(t.code)
	t.unschedule()
	clear(t.jobs)
	t.mu.Lock()
	defer t.mu.Unlock()
	if err != nil || fresh.halted {
		t.backOff()
		return
	}
	t.state, t.receipts, t.halted, t.looked = fresh.state, fresh.receipts, false, false
	// A command schedules the table, and storeHalt runs one only if the halt is on disk.
	t.state.Terms.Halted = true
}

// retryHalted gives every unfinished table that an earlier run gave up on another try.
func (s *Service) retryHalted() {
	codes, err := s.store.HaltedTables(s.ctx)
	if err != nil && s.ctx.Err() == nil {
		s.log.Error("cannot list the halted tables", "error", err)
	}
	for _, code := range codes {
		_, _ = s.Open(code) // One that still fails has said why.
	}
}

// vacateHalted frees a seat without telling the game, whose log stays as it is.
// Should the game ever load again, bots do not play it out alone.
func (e *edit) vacateHalted(seat engine.Seat) {
	e.replaceOccupant(seat)
	if e.Status != domain.Over && !slices.ContainsFunc(e.Seats, func(o domain.Occupant) bool { return o.Player != 0 }) {
		e.Terms.Pause = domain.PausedByHost
	}
}

// noGame says why a table has no game to show.
func (s *state) noGame() error {
	if s.Status == domain.Waiting {
		return errNotStarted
	}
	return ErrHalted
}
