package table

import (
	"slices"
	"time"

	"parlor/engine"
)

// absenceCheck is how often a game that skips the absent looks for them.
const absenceCheck = 2 * time.Second

// absenceChecks is how many in a row must find that only they hold it up: time for a friend to say "wake your phone".
const absenceChecks = 10

// absenceWatch counts those checks. The table's queue guards it.
type absenceWatch struct {
	timer *time.Timer
	found int
	// since is the sequence number at which the awaited turn began.
	since int64
}

// watchAbsence sets the next check, if the game waits for anybody. It needs the queue.
func (t *Table) watchAbsence(s *state) {
	waits := t.game.SkipsAbsent && s.Terms.Pause == "" && s.awaitedBits() != 0 && !s.Terms.OverDays()
	if waits && t.absence.timer == nil {
		t.absence.timer = time.AfterFunc(absenceCheck, func() {
			// After a failure the next command sets a new check.
			_ = t.doEvenIfHalted(t.service.ctx, (*edit).skipAbsent)
		})
	}
}

// skipAbsent times out those who are awaited, once all of them have been gone for long enough.
func (e *edit) skipAbsent() error {
	t, watch := e.table, &e.table.absence
	watch.timer = nil
	late := slices.DeleteFunc(slices.Clone(e.turns()), func(turn engine.Turn) bool { return turn.Kind != engine.Decision })
	if len(late) == 0 || !e.heldUpOnlyByAbsent(late) {
		watch.found = 0
		return nil
	}
	if since := e.after + int64(late[0].Since); since != watch.since {
		watch.since, watch.found = since, 0
	}
	if watch.found++; watch.found < absenceChecks {
		return nil
	}
	watch.found = 0
	for _, turn := range late {
		if now, awaited := e.match.Turn(turn.Seat); awaited && now.Is(turn.Await) {
			if err := t.haltOn(e.timeOut(now.Await)); err != nil {
				return err
			}
		}
	}
	return nil
}

// heldUpOnlyByAbsent reports whether somebody is there and waits, for nobody but people who are not.
func (e *edit) heldUpOnlyByAbsent(late []engine.Turn) bool {
	t := e.table
	t.mu.Lock()
	defer t.mu.Unlock()
	return e.Terms.Pause == "" && !e.Terms.OverDays() && t.attended() && !slices.ContainsFunc(late, func(turn engine.Turn) bool {
		occupant := e.Seats[turn.Seat]
		return occupant.Bot != "" || t.present(occupant.Player)
	})
}
