package table

import (
	"slices"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/internal/store"
)

// notices lists those that an edit calls for. They are stored with it, so that a restart loses none.
func (e *edit) notices(before *state) (notices []store.NewNotice) {
	subscribed := func(o domain.Occupant) bool {
		return o.Player != 0 && e.table.service.store.Subscribed(o.Person().Device())
	}
	if e.Terms.Save != nil || e.change.Deleted || !slices.ContainsFunc(e.Seats, subscribed) {
		return nil
	}
	add := func(kind domain.NoticeKind, seat engine.Seat) {
		// Whoever has a bot play for them has no turns, but still wants the result.
		if subscribed(e.Seats[seat]) && (e.Seats[seat].Bot == "" || e.Status == domain.Over) {
			notices = append(notices, store.NewNotice{Kind: kind, Player: e.Seats[seat].Person()})
		}
	}
	for _, turn := range e.turns() {
		if turn.Kind == engine.Decision && e.isNewTurn(turn, before) {
			add(domain.TurnNotice, turn.Seat)
		}
	}
	warned := before.Terms.Days
	if e.resumes(before) {
		warned = nil // A warning that came due in the pause was dropped.
	}
	for _, seat := range newDeadlines(warned, e.Terms.Days) {
		add(domain.DeadlineNotice, seat)
	}
	for _, message := range e.change.Messages {
		if message.Kind == domain.Nudged {
			add(domain.NudgeNotice, message.To)
		}
	}
	if kind, isNews := e.afterword(before); isNews {
		for seat := range engine.Seat(len(e.Seats)) {
			if !slices.Contains(e.Terms.Leaving, seat) && !slices.Contains(e.Terms.Rematch, e.Seats[seat].Player) {
				add(kind, seat)
			}
		}
	}
	return notices
}

// afterword says whether a game over days has just ended, or has had its first call for a rematch.
func (s *state) afterword(before *state) (kind domain.NoticeKind, isNews bool) {
	switch {
	case s.Status != domain.Over || !s.Terms.OverDays():
		return "", false
	case before.Status == domain.Playing:
		return domain.EndNotice, true
	}
	return domain.RematchNotice, len(before.Terms.Rematch) == 0 && len(s.Terms.Rematch) > 0
}

// isNewTurn reports whether a seat's person did not have a turn before, or could not take it for a host's pause.
func (s *state) isNewTurn(turn engine.Turn, before *state) bool {
	same := func(old engine.Turn) bool {
		return old.Kind == engine.Decision && old.Seat == turn.Seat && old.Since == turn.Since && before.Seats[old.Seat].Player == s.Seats[turn.Seat].Player
	}
	return s.resumes(before) || before.round != s.round || !slices.ContainsFunc(before.turns(), same)
}

func (s *state) resumes(before *state) bool {
	return before.Terms.Pause == domain.PausedByHost && s.Terms.Pause == ""
}

// newDeadlines lists the seats whose time over days has been set, or set anew. Either may be nil.
func newDeadlines(before, after *domain.Days) (seats []engine.Seat) {
	if after == nil {
		return nil
	}
	for _, turn := range after.Turns {
		same := func(old domain.DayTurn) bool {
			return old.Seat == turn.Seat && old.Player == turn.Player && old.Since == turn.Since && old.Deadline == turn.Deadline
		}
		if turn.Deadline > 0 && (before == nil || !slices.ContainsFunc(before.Turns, same)) {
			seats = append(seats, turn.Seat)
		}
	}
	return seats
}

// SettledSnapshot is a spectator's, with all that is on disk and the exact time left. A plain one can be a moment behind in both.
func (t *Table) SettledSnapshot() (snapshot domain.Snapshot, err error) {
	defer t.haltOnPanic(&err)
	t.queue <- struct{}{}
	<-t.queue
	s, snapshot := t.snapshotWithoutGame(domain.Player{})
	if s.match.TurnsAreSecret() {
		// Each notice goes to its own seat's player.
		snapshot.Seats = slices.Clone(snapshot.Seats)
		markTurns(snapshot.Seats, s.turns(), s.after)
	}
	if snapshot, err = t.withGame(s, snapshot); snapshot.OverDays {
		s.markDays(snapshot.Seats, t.service.store.Uptime())
	}
	return snapshot, err
}

// HasOpen reports whether a player's device has the table open.
func (t *Table) HasOpen(player domain.PlayerID) bool { return t.isPresent(player) }
