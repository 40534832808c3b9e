package table

import (
	"slices"
	"strconv"
	"weak"

	"parlor/engine"
	"parlor/internal/domain"
)

// Snapshot shows the table as a viewer may know it.
func (t *Table) Snapshot(viewer domain.Player) (snapshot domain.Snapshot, err error) {
	defer t.haltOnPanic(&err)
	return t.withGame(t.snapshotWithoutGame(viewer))
}

// Memo keeps what the table's live pages have drawn.
func (t *Table) Memo() *domain.Memo { return &t.memo }

// withGame adds what the snapshot's viewer may know of the game.
func (t *Table) withGame(s *state, snapshot domain.Snapshot) (_ domain.Snapshot, err error) {
	if s.closed() {
		return snapshot, ErrNoTable
	}
	if !s.begun() || snapshot.Halted {
		return snapshot, nil
	}
	snapshot.View, snapshot.Missed = s.match.View(snapshot.Seat), s.missedBy(snapshot.Seat, snapshot.Viewer.ID)
	if free := s.freeSeat(); free >= 0 {
		snapshot.ClosedToNewcomers = !s.match.Admits(free) || s.sealedAgainst(free, snapshot.Viewer.ID)
	}
	if snapshot.Seated() && s.Status == domain.Playing {
		snapshot.Draft = s.drafts[snapshot.Seat]
		snapshot.Preview = t.game.Preview(snapshot.View, snapshot.Draft)
	}
	if s.match.Over() {
		snapshot.Result, snapshot.Leavers, err = t.outcome(s)
	}
	return snapshot, err
}

// closed reports whether the table is a lobby that its last person has left. A room's lobby stays open.
func (s *state) closed() bool {
	return s.Status == domain.Waiting && s.SeatOf(s.Host) == engine.Spectator && s.Terms.Room == ""
}

// snapshotWithoutGame is the part that is read under mu, where no game's view is made.
func (t *Table) snapshotWithoutGame(viewer domain.Player) (*state, domain.Snapshot) {
	t.mu.Lock()
	defer t.mu.Unlock()
	s, snapshot := t.state, *t.recallCommon()
	snapshot.Viewer, snapshot.Seat = viewer, s.SeatOf(viewer.ID)
	snapshot.IsHost, snapshot.Acting = t.hosts(viewer.Device()), t.actsAsHost(viewer.Device())
	snapshot.Version, snapshot.TableTime = t.version, s.Terms.Clock.At(t.service.store.Uptime())
	if s.match.TurnsAreSecret() && !t.halted {
		s.markOwnTurn(&snapshot)
	}
	return s, snapshot
}

// recallCommon reads the common snapshot if it is new, or has been collected. It needs mu.
func (t *Table) recallCommon() *domain.Snapshot {
	if !t.looked {
		t.looked, t.commonAt = true, t.service.store.Uptime()
		t.memo.Age()
	} else if common := t.common.Value(); common != nil {
		return common
	}
	common := t.readCommon()
	t.common = weak.Make(common)
	return common
}

// readCommon is a spectator's snapshot without the game, from which every viewer's is made. It needs mu.
func (t *Table) readCommon() *domain.Snapshot {
	s := t.state
	snapshot := domain.Snapshot{
		Code: s.Code, Game: t.game, Options: t.game.Public(s.Terms.Options), Status: s.Status, Seq: s.seq(), Round: s.round,
		Quick: s.Terms.Quick, Imported: s.Terms.Imported, Halted: t.halted, Save: s.Terms.Save,
		Seat: engine.Spectator, Pause: s.Terms.Pause, Locked: s.Terms.Locked, Room: s.Terms.Room, Reached: t.presence.Reached(),
		Seats: domain.SeatSnapshots(s.Seats), Watchers: t.watchers(), Chat: s.chat, OverDays: s.Terms.OverDays(), Proposal: s.Terms.Proposal,
		Version: t.version, TableTime: s.Terms.Clock.At(t.commonAt), Ticking: s.Terms.Clock.Running,
	}
	for i, occupant := range s.Seats {
		seat := &snapshot.Seats[i]
		seat.Present = occupant.Bot != ""
		seat.Leaving, seat.KeptFor = slices.Contains(s.Terms.Leaving, engine.Seat(i)), s.keptFor(engine.Seat(i))
		seat.Sealed = s.sealedFor(engine.Seat(i)) != 0 || occupant.IsBot() && s.match.Closed(engine.Seat(i))
		if occupant.Player != 0 {
			seat.Host = t.hosts(occupant.Player)
			seat.WantsRematch = slices.Contains(s.Terms.Rematch, occupant.Player)
			device := occupant.Person().Device()
			seat.Present = t.presence.Present(device)
			if cursor := t.presence.Cursor(device); s.Status == domain.Playing && cursor.Round == s.round {
				seat.Cursor = cursor.Text
			}
		}
	}
	switch {
	case t.halted:
	case s.match.TurnsAreSecret():
		late, _, _ := s.nextDeadline()
		snapshot.VoteDeadline = late.Deadline
	default:
		markTurns(snapshot.Seats, s.turns(), s.after)
	}
	if snapshot.OverDays {
		s.markDays(snapshot.Seats, t.commonAt)
	}
	snapshot.Common = domain.NewCommon(func() domain.Snapshot {
		public, _ := t.withGame(s, snapshot) // The viewer's own snapshot has met any error.
		return public
	})
	return &snapshot
}

// markTurns names each turn by when it began, since a game's own key may hold a secret.
func markTurns(seats []domain.SeatSnapshot, turns []engine.Turn, after int64) {
	for _, turn := range turns {
		if turn.Kind == engine.Decision {
			seat := &seats[turn.Seat]
			seat.Awaited, seat.Deadline, seat.TurnKey = true, turn.Deadline, strconv.FormatInt(after+int64(turn.Since), 10)
		}
	}
}

// Ask puts a question that changes nothing to the game.
func (t *Table) Ask(viewer domain.Player, question string) (snapshot domain.Snapshot, answer any, err error) {
	defer t.haltOnPanic(&err)
	if snapshot, err = t.Snapshot(viewer); err != nil {
		return snapshot, nil, err
	}
	if snapshot.View == nil {
		return snapshot, nil, t.current().noGame()
	}
	if snapshot.Departed, err = t.named(t.Stored().Terms.Departed); err != nil {
		return snapshot, nil, err
	}
	answer, err = t.game.Ask(snapshot.View, question)
	return snapshot, answer, err
}
