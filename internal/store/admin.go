package store

import (
	"context"
	"strings"
	"time"

	"parlor/internal/domain"
)

// Usage measures the data folder.
func (s *Store) Usage(ctx context.Context) (domain.Usage, error) {
	database := s.folder.database()
	usage := domain.Usage{Folder: s.folder.path, Database: sizeOf(database) + sizeOf(database+"-wal")}
	backups, err := s.Backups()
	if err != nil {
		return usage, err
	}
	for _, backup := range backups {
		usage.Backups += backup.Size
	}
	if len(backups) > 0 {
		usage.LastBackup = backups[0].Made
	}
	disk, err := diskOf(s.folder.path)
	if err != nil {
		return usage, err
	}
	usage.Free = disk.Free
	err = s.readers.QueryRowContext(ctx, `SELECT (SELECT count(*) FROM tables), (SELECT count(*) FROM tables WHERE status != 'over'),
		(SELECT count(*) FROM players)`).
		Scan(&usage.Tables, &usage.Running, &usage.Players)
	return usage, err
}

// Writes counts those that were stored and those that failed, since Open.
func (s *Store) Writes() (stored, failed int64) {
	return s.writer.commits.Load(), s.writer.failures.Load()
}

// TableEntries lists the finished tables or the others, the latest move first.
func (s *Store) TableEntries(ctx context.Context, finished bool, skip, most int) ([]domain.TableEntry, error) {
	// Only a literal finds a partial index.
	which := `status != 'over'`
	if finished {
		which = `status = 'over'`
	}
	entries, err := list(ctx, s, func(e *domain.TableEntry) []any { return []any{&e.ID, &e.Code, &e.Game, &e.Status, asTime{&e.Updated}} },
		`SELECT id, code, game, status, updated_at FROM tables WHERE `+which+` ORDER BY updated_at DESC, id DESC LIMIT ? OFFSET ?`, most, skip)
	for i := 0; i < len(entries) && err == nil; i++ {
		entries[i].Seats, err = s.seatSnapshots(ctx, entries[i].ID)
	}
	return entries, err
}

// RoomListings lists every room, the last used first.
func (s *Store) RoomListings(ctx context.Context, skip, most int) ([]domain.RoomListing, error) {
	return list(ctx, s, func(r *domain.RoomListing) []any {
		return []any{&r.Code, &r.Name, &r.Members, asJSON{&r.Hosts}, asTime{&r.Used}}
	}, `SELECT code, name, (SELECT count(*) FROM members WHERE room = rooms.code),
			(SELECT json_group_array(players.name ORDER BY position) FROM members JOIN players ON id = player WHERE room = rooms.code AND host),
			max(updated_at, coalesce((SELECT max(updated_at) FROM tables WHERE room = rooms.code), 0)) AS used
		FROM rooms ORDER BY used DESC, code LIMIT ? OFFSET ?`, most, skip)
}

// PlayerEntries lists the guests with a text in their name, the latest visit first.
func (s *Store) PlayerEntries(ctx context.Context, text string, skip, most int) ([]domain.PlayerEntry, error) {
	return list(ctx, s, func(e *domain.PlayerEntry) []any {
		return []any{&e.ID, &e.Name, &e.Face, asTime{&e.Seen}, &e.Tables, &e.Organiser, &e.Stored}
	}, `SELECT id, name, face, seen_at,
			(SELECT count(*) FROM seats WHERE player = players.id) + (SELECT count(*) FROM leavers WHERE player = players.id),
			id IN (SELECT player FROM organisers), charged
		FROM players WHERE name GLOB ? ORDER BY seen_at DESC, id DESC LIMIT ? OFFSET ?`, anyCase(text), most, skip)
}

// anyCase is a pattern for a text in either case. SQLite's LIKE folds only ASCII.
func anyCase(text string) string {
	var pattern strings.Builder
	for _, letter := range strings.Split(text, "") {
		if letter == "^" || letter == "]" {
			pattern.WriteString(letter) // These mean something only inside brackets.
		} else {
			pattern.WriteString("[" + strings.ToLower(letter) + strings.ToUpper(letter) + "]")
		}
	}
	return "*" + pattern.String() + "*"
}

// Policy reads the owner's choices.
func (s *Store) Policy(ctx context.Context) (policy domain.Policy, err error) {
	err = s.readers.QueryRowContext(ctx, `SELECT policy FROM server`).Scan(asJSON{&policy})
	return policy, err
}

// SavePolicy stores the owner's choices.
func (s *Store) SavePolicy(policy domain.Policy) error {
	return s.exec(`UPDATE server SET policy = ?`, asJSON{policy})
}

// SetOrganiser lets a player create tables whatever the policy, or stops that.
func (s *Store) SetOrganiser(player domain.PlayerID, organiser bool) error {
	return s.writer.write(func(tx *transaction) {
		tx.exec(`DELETE FROM organisers WHERE player = ?`, player)
		tx.exec(`INSERT INTO organisers SELECT id FROM players WHERE id = ? AND ?`, player, organiser)
	})
}

// MayCreate reports whether the policy lets a player create tables.
func (s *Store) MayCreate(ctx context.Context, player domain.PlayerID) (may bool, err error) {
	var policy domain.Policy
	err = s.readers.QueryRowContext(ctx, `SELECT policy, ? IN (SELECT player FROM organisers) FROM server`, player).Scan(asJSON{&policy}, &may)
	return may || !policy.OrganisersOnly, err
}

// TablesIdleSince returns the codes of the tables with no move since a time. An unfinished game over days has longer.
func (s *Store) TablesIdleSince(ctx context.Context, since time.Time) ([]string, error) {
	return column[string](ctx, s, `SELECT code FROM tables WHERE updated_at < ? AND (status = 'over' OR updated_at < ? OR NOT `+isOverDays+`)`,
		since.UnixMilli(), since.Add(-slowGrace).UnixMilli())
}

// PlayersIdleSince returns the guests who have not come since a time, except the
// organisers, those who play on another's device and go with them, and those in a game over days.
func (s *Store) PlayersIdleSince(ctx context.Context, since time.Time) ([]domain.PlayerID, error) {
	return column[domain.PlayerID](ctx, s, `SELECT id FROM players WHERE seen_at < ? AND keeper = 0 AND id NOT IN (SELECT player FROM organisers)
		AND NOT EXISTS (SELECT 1 FROM seats JOIN tables ON tables.id = table_id WHERE player = players.id AND ended_at IS NULL AND updated_at >= ? AND `+isOverDays+`)`,
		since.UnixMilli(), since.Add(-slowGrace).UnixMilli())
}

// DeleteTable removes a table that is not in memory. Its games still count on its room's scoreboard.
func (s *Store) DeleteTable(code string) error {
	return s.writer.write(func(tx *transaction) {
		tx.exec(`INSERT INTO placings (room, ended_at, table_id, round, seat, game, player, place, side, cents, currency, guest)
			SELECT room, ended_at, table_id, round, seat, game, (SELECT id FROM players WHERE players.id = results.player), place, side, cents, currency, guest
			FROM tables JOIN results ON table_id = tables.id WHERE code = ? AND place > 0 AND room IN (SELECT code FROM rooms)`, code)
		tx.exec(`DELETE FROM tables WHERE code = ?`, code)
	})
}
