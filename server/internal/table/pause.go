package table

import (
	"context"
	"slices"

	"parlor/engine"
	"parlor/internal/domain"
)

// mostUnattended is how many rounds of a series may pass with nobody there.
const mostUnattended = 10

var errPaused = engine.NewError(engine.NotNow, "paused", "The host has paused the game.")

// Pause stops the table's clocks, bots and moves, or lets them go on.
func (t *Table) Pause(ctx context.Context, paused bool) error {
	return t.do(ctx, func(e *edit) error {
		switch {
		case e.Status != domain.Playing:
			return e.checkPlaying()
		case paused && e.Terms.Options.Tempo() != engine.Live:
			// A host could hold their own deadline off for ever.
			return errNoPause
		case paused:
			e.Terms.Pause = domain.PausedByHost
		default:
			e.Terms.Pause, e.Terms.PutAway, t.unattended = "", false, 0
			return e.checkQuota(ctx, e.Host, "")
		}
		return nil
	})
}

// attended reports whether one of the table's own people is there. It needs mu.
func (t *Table) attended() bool {
	return t.presence.Count(func(p domain.PlayerID) bool { return t.state.seated(p) || t.hosts(p) }) > 0
}

// pageLeft is called, with mu held, when a person's page has timed out.
func (t *Table) pageLeft(player domain.PlayerID) {
	if t.state.seated(player) {
		go t.pauseIfDeserted()
	}
}

// pauseIfDeserted pauses a table that all its people have left. If that cannot be stored, it runs on.
func (t *Table) pauseIfDeserted() {
	_ = t.do(t.service.ctx, func(e *edit) error {
		t.mu.Lock()
		defer t.mu.Unlock()
		if e.Terms.Pause == "" && e.runsByItself() && !t.attended() {
			e.Terms.Pause = domain.Deserted
		}
		return nil
	})
	// Somebody may have come back while that was being stored.
	t.mu.Lock()
	defer t.mu.Unlock()
	t.resumeIfAttended()
}

// runsByItself reports whether the game would run clocks or deal hands against its people if they all dropped off.
func (e *edit) runsByItself() bool {
	if e.Status != domain.Playing || e.Terms.Save != nil || e.table.game.RealPieces || e.Terms.OverDays() {
		return false
	}
	return e.table.game.DropsIn() || slices.ContainsFunc(e.turns(), engine.Turn.Timed)
}

// resumeIfAttended needs mu. Every sign of life calls it, so a failure is tried again.
func (t *Table) resumeIfAttended() {
	if t.state.Terms.Pause != domain.Deserted || !t.attended() {
		return
	}
	go func() {
		_ = t.do(t.service.ctx, func(e *edit) error {
			e.endDesertion()
			return nil
		})
	}()
}

func (e *edit) endDesertion() {
	if e.table.unattended = 0; e.Terms.Pause == domain.Deserted {
		e.Terms.Pause = ""
	}
}

// pauseIfUnattended keeps bots and clocks from playing a series on for ever,
// as after a restart that nobody came back from.
func (e *edit) pauseIfUnattended() {
	t := e.table
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.unattended++; t.attended() || t.watchers() > 0 {
		t.unattended = 0
	}
	if t.unattended >= mostUnattended && e.Terms.Pause == "" {
		e.Terms.Pause = domain.Deserted
	}
}
