package store

import (
	"context"
	"time"

	"parlor/internal/domain"
)

// SaveRoom stores a room with its members, and any request that asked for it.
func (s *Store) SaveRoom(room domain.Room, requests ...Request) error {
	members, hosts := asJSON{room.MemberIDs()}, []domain.PlayerID{}
	for _, member := range room.Members {
		if member.Host {
			hosts = append(hosts, member.ID)
		}
	}
	return s.writer.write(func(tx *transaction) {
		tx.saveRequests(requests)
		tx.exec(`INSERT INTO rooms (code, name, terms, created_at, updated_at) VALUES (?1, ?2, ?3, ?4, ?4)
			ON CONFLICT (code) DO UPDATE SET name = ?2, terms = ?3, updated_at = ?4`, room.Code, room.Name, asJSON{room.Terms}, tx.now)
		tx.exec(`DELETE FROM members WHERE room = ? AND player NOT IN (SELECT value FROM json_each(?))`, room.Code, members)
		// Only the rows that differ are written, so one more guest costs one row.
		tx.exec(`INSERT INTO members (room, player, position, host, came, seen)
			SELECT ?1, players.id, listed.key, players.id IN (SELECT value FROM json_each(?3)), ?4, ?4
			FROM json_each(?2) AS listed CROSS JOIN players WHERE players.id = listed.value
			ON CONFLICT DO UPDATE SET position = excluded.position, host = excluded.host
			WHERE (position, host) != (excluded.position, excluded.host)`, room.Code, members, asJSON{hosts}, int64(s.Uptime()))
	})
}

// DeleteRoom removes a room. Its games stay with those who played them.
func (s *Store) DeleteRoom(code string) error {
	return s.exec(`DELETE FROM rooms WHERE code = ?`, code)
}

// Room reads a room by its code.
func (s *Store) Room(ctx context.Context, code string) (room domain.Room, err error) {
	room = domain.Room{Code: code}
	if err := s.readers.QueryRowContext(ctx, `SELECT name, terms FROM rooms WHERE code = ?`, code).Scan(&room.Name, asJSON{&room.Terms}); err != nil {
		return room, orNotFound(err)
	}
	room.Members, err = list(ctx, s, func(m *domain.Member) []any { return []any{&m.ID, &m.Name, &m.Face, &m.Keeper, &m.Host} },
		`SELECT id, name, face, keeper, host FROM members JOIN players ON id = player WHERE room = ? ORDER BY position`, code)
	return room, err
}

// RoomsOf lists a player's rooms, the last used first.
func (s *Store) RoomsOf(ctx context.Context, player domain.PlayerID) ([]domain.RoomEntry, error) {
	return list(ctx, s, func(r *domain.RoomEntry) []any { return []any{&r.Code, &r.Name, &r.Members} },
		`SELECT code, name, (SELECT count(*) FROM members WHERE room = code)
		FROM members AS mine JOIN rooms ON code = mine.room WHERE mine.player = ? ORDER BY updated_at DESC, code`, player)
}

// RoomTables lists the tables of a room that have moved since a time, the newest first.
func (s *Store) RoomTables(ctx context.Context, room string, since time.Time) (tables []domain.RoomTable, err error) {
	tables, err = list(ctx, s, func(t *domain.RoomTable) []any {
		return []any{&t.ID, &t.Code, &t.Game, &t.Status, asJSON{&t.Terms}, asTime{&t.Created}, asTime{&t.Updated}}
	}, `SELECT id, code, game, status, terms, created_at, updated_at FROM tables WHERE room = ? AND updated_at >= ? ORDER BY id DESC LIMIT 100`, room, since.UnixMilli())
	for i := 0; i < len(tables) && err == nil; i++ {
		tables[i].Seats, err = s.seatSnapshots(ctx, tables[i].ID)
	}
	return tables, err
}

// RoomSeats lists the unfinished tables of a room at which a player sits.
func (s *Store) RoomSeats(ctx context.Context, room string, player domain.PlayerID) ([]string, error) {
	return column[string](ctx, s, `SELECT code FROM seats JOIN tables ON id = table_id WHERE player = ? AND ended_at IS NULL AND room = ?`, player, room)
}

// LatestDeal returns the newest table that has moved since a time and has a seat for a
// member, or for someone on their device: in one room, or with "" in any of theirs.
// A game over days counts only until its room opens another table, and was dealt since that time.
func (s *Store) LatestDeal(ctx context.Context, member domain.PlayerID, room string, since time.Time) (deal domain.Deal, err error) {
	err = s.each(ctx, []any{&deal.Code, &deal.Game, &deal.Status, &deal.Finished}, func() {},
		`SELECT code, game, status, (SELECT count(DISTINCT round) FROM results WHERE results.table_id = id)
		FROM seats CROSS JOIN tables ON id = seats.table_id CROSS JOIN members ON members.room = tables.room AND members.player = ?1
		WHERE seats.player IN (SELECT ?1 UNION ALL SELECT id FROM players WHERE keeper = ?1 AND keeper != 0) AND ended_at IS NULL
			AND ?2 IN ('', tables.room) AND updated_at >= ?3 AND terms ->> 'putAway' IS NULL AND terms ->> 'halted' IS NULL
			AND (NOT `+isOverDays+` OR created_at >= ?3 AND code = (SELECT newest FROM rooms WHERE rooms.code = tables.room))
		ORDER BY id DESC LIMIT 1`, member, room, since.UnixMilli())
	return deal, err
}

// InARoom reports whether a player is a member of any room.
func (s *Store) InARoom(ctx context.Context, player domain.PlayerID) (bool, error) {
	return value[bool](ctx, s, `SELECT EXISTS (SELECT 1 FROM members WHERE player = ?)`, player)
}
