package table

import (
	"time"

	"parlor/internal/domain"
)

const (
	// maintainEvery is how often the tables in memory are checked. A crash gives clocks at most this much back.
	maintainEvery = 5 * time.Second
	// preloadAhead is how far ahead of its deadline a table is in memory.
	preloadAhead = time.Minute
	// idleness is how long an unused table stays in memory.
	idleness = 5 * time.Minute
	// With more than manyTables in memory, one without a clock or a bot leaves sooner.
	manyTables, crowdedIdleness = 2000, 30 * time.Second
)

// maintain loads tables whose deadlines draw near, unloads idle ones, and
// saves the uptime while any clock depends on it.
func (s *Service) maintain() {
	s.retryHalted()
	var saved time.Time
	for {
		due, ever, err := s.store.DueTables(s.ctx, s.store.Uptime()+preloadAhead)
		for _, code := range due {
			// A table that the disk fails to give is tried again.
			_, _ = s.Open(code)
		}
		// With only distant deadlines, the uptime is saved less often.
		if len(due) > 0 || ever && time.Since(saved) >= preloadAhead {
			err, saved = s.store.SaveUptime(), time.Now()
		}
		if err != nil && s.ctx.Err() == nil {
			s.log.Error("cannot keep the clocks", "error", err)
		}
		tables := s.loaded()
		left := len(tables)
		for _, t := range tables {
			t.updateActingHost()
			t.refreshCountdown()
			t.reloadIfDue()
			patience := idleness
			if left > manyTables {
				patience = crowdedIdleness
			}
			if t.retireIfUnused(patience) {
				left--
			}
		}
		s.shedWeight()
		if !sleep(s.ctx, maintainEvery) {
			return
		}
	}
}

// retireIfUnused unloads a table that nobody has open, or has asked for in a while.
// One with a clock or a bot always gets the full idleness.
func (t *Table) retireIfUnused(patience time.Duration) (retired bool) {
	select {
	case t.queue <- struct{}{}:
		defer func() { <-t.queue }()
	default:
		return false
	}
	t.mu.Lock()
	// A game that a fault has stopped in mid-play stays, since no deadline on disk would bring it back.
	stalled := t.awaitsReload() && t.state.Status == domain.Playing && t.state.Terms.Pause == ""
	wanted, due := t.service.events.Tables.HasSubscribers(t.code) || stalled, t.state.pending().Due.Valid
	t.mu.Unlock()

	// Deciding and forgetting under one lock keeps Open from handing out a retired table.
	s := t.service
	s.mu.Lock()
	defer s.mu.Unlock()
	unused := time.Since(t.opened)
	if t.retired || wanted || unused < patience || due && unused < idleness {
		return false
	}
	t.retired = true
	t.unschedule()
	delete(s.tables, t.code)
	return true
}
