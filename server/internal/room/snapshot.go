package room

import (
	"context"
	"slices"
	"time"

	"parlor/engine"
	"parlor/internal/domain"
)

// cacheLife bounds its age, since a night ends by time alone.
const cacheLife = time.Minute

// cache holds a room's tables, scores and televisions as read from the disk. All viewers share one.
type cache struct {
	changes int64
	read    time.Time
	tables  []domain.RoomTable
	entries []domain.ScoreEntry
	screens int
}

func (r *Room) readCache(ctx context.Context) (*cache, error) {
	r.reading.Lock()
	defer r.reading.Unlock()
	r.mu.Lock()
	kept, season, fresh := r.cache, r.state.Terms.Season, &cache{changes: r.changes.Load(), read: time.Now()}
	r.mu.Unlock()
	if kept != nil && kept.changes == fresh.changes && time.Since(kept.read) < cacheLife {
		return kept, nil
	}
	db := r.service.store
	var err error
	if fresh.tables, err = db.RoomTables(ctx, r.code, time.Now().Add(-domain.NightGap)); err != nil {
		return nil, err
	}
	for i, t := range fresh.tables {
		fresh.tables[i].CanFinish = t.Status == domain.Playing && !t.Terms.Halted && r.service.tables.CanFinish(t.Game)
	}
	if fresh.entries, err = db.ScoreEntries(ctx, r.code, season); err != nil {
		return nil, err
	}
	if fresh.screens, err = db.CountScreens(ctx, r.code); err != nil {
		return nil, err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.cache = fresh
	return fresh, nil
}

// Snapshot shows the room to a viewer.
func (r *Room) Snapshot(ctx context.Context, viewer domain.Player) (domain.RoomSnapshot, error) {
	cache, err := r.readCache(ctx)
	if err != nil {
		return domain.RoomSnapshot{}, err
	}
	room, common, err := r.readCommon(cache)
	if err != nil {
		return domain.RoomSnapshot{}, err
	}
	snapshot := common.Value()
	snapshot.Viewer, snapshot.Common = viewer, common
	if i := snapshot.IndexOf(viewer.Device()); i >= 0 {
		hosts := snapshot.People[i].Host
		snapshot.IsMember, snapshot.IsHost, snapshot.Acting = true, hosts, hosts && !room.Members[i].Host
	}
	return snapshot, nil
}

// Memo keeps what the room's live pages have drawn.
func (r *Room) Memo() *domain.Memo { return &r.memo }

// common is the room as all its viewers see it, until the next change.
type common struct {
	version  int64
	cache    *cache
	snapshot *domain.Common[domain.RoomSnapshot]
}

// readCommon holds the lock only to note who is present, and only for the first viewer of a change.
func (r *Room) readCommon(cache *cache) (domain.Room, *domain.Common[domain.RoomSnapshot], error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed {
		return domain.Room{}, nil, ErrNoRoom
	}
	if room, version := r.state, r.version.Load(); r.common.version != version || r.common.cache != cache {
		people, reached := make([]domain.Person, len(room.Members)), r.presence.Reached()
		for i, member := range room.Members {
			people[i].Host = member.Host || member.ID == r.presence.ActingHost()
			people[i].Present, people[i].Here = r.presence.Present(member.Device()), r.presence.SeenLately(member.Device())
		}
		r.memo.Age()
		r.common = common{version, cache, domain.NewCommon(func() domain.RoomSnapshot { return describe(room, cache, people, reached) })}
	}
	return r.state, r.common.snapshot, nil
}

// describe is given the people with their presence alone.
func describe(room domain.Room, cache *cache, people []domain.Person, reached bool) domain.RoomSnapshot {
	playing := map[domain.PlayerID]bool{}
	for _, t := range cache.tables {
		// Whoever has left is free, though the game may hold their seat to its end.
		for i, seat := range t.Seats {
			playing[seat.Player] = playing[seat.Player] || t.Busy() && !slices.Contains(t.Terms.Leaving, engine.Seat(i))
		}
	}
	occupants := make([]domain.Occupant, len(room.Members))
	for i, member := range room.Members {
		occupants[i] = member.Occupant()
	}
	for i, seat := range domain.SeatSnapshots(occupants) {
		person := &people[i]
		person.Occupant, person.Namesake = seat.Occupant, seat.Namesake
		person.Playing, person.Queued = playing[seat.Player], slices.Contains(room.Terms.Queue, seat.Player)
	}
	scores := room.Tally(cache.entries)
	scores.Past = len(cache.entries) > 0 && time.Since(scores.Ended) >= domain.NightGap
	return domain.RoomSnapshot{
		Code: room.Code, Name: room.Name, Terms: room.Terms, Reached: reached,
		People: people, Tables: cache.tables, Scores: scores, Screens: cache.screens,
	}
}
