package store

import (
	"context"
	"slices"
	"time"

	"parlor/engine"
	"parlor/internal/domain"
)

// Table reads a table by its code.
func (s *Store) Table(ctx context.Context, code string) (domain.Table, error) {
	table := domain.Table{Code: code}
	err := s.readers.QueryRowContext(ctx, `SELECT id, game, status, host, terms FROM tables WHERE code = ?`, code).
		Scan(&table.ID, &table.Game, &table.Status, &table.Host, asJSON{&table.Terms})
	if err != nil {
		return table, orNotFound(err)
	}
	table.Seats, err = s.seats(ctx, table.ID)
	return table, err
}

func (s *Store) seats(ctx context.Context, table int64) ([]domain.Occupant, error) {
	return list(ctx, s, func(o *domain.Occupant) []any { return []any{&o.Player, &o.Name, &o.Bot, &o.Face, &o.Keeper} },
		`SELECT coalesce(player, 0), coalesce(players.name, seats.name), bot, coalesce(face, 0), coalesce(keeper, 0)
		FROM seats LEFT JOIN players ON id = player WHERE table_id = ? AND seat >= 0 ORDER BY seat`, table)
}

func (s *Store) seatSnapshots(ctx context.Context, table int64) ([]domain.SeatSnapshot, error) {
	occupants, err := s.seats(ctx, table)
	return domain.SeatSnapshots(occupants), err
}

// Drafts reads a table's drafts.
func (s *Store) Drafts(ctx context.Context, table int64) (map[engine.Seat]string, error) {
	drafts := map[engine.Seat]string{}
	var seat engine.Seat
	var text string
	return drafts, s.each(ctx, []any{&seat, &text}, func() { drafts[seat] = text }, `SELECT seat, text FROM drafts WHERE table_id = ?`, table)
}

// Messages reads the newest of a table's chat, oldest first.
func (s *Store) Messages(ctx context.Context, table int64, most int) (messages []domain.Message, err error) {
	messages, err = list(ctx, s, func(m *domain.Message) []any {
		return []any{&m.Number, &m.Kind, &m.From.ID, &m.From.Name, &m.From.Face, &m.Text, &m.To}
	}, `SELECT number, kind, player, coalesce(name, ''), coalesce(face, 0), text, to_seat
		FROM messages LEFT JOIN players ON id = player WHERE table_id = ? ORDER BY number DESC LIMIT ?`, table, most)
	slices.Reverse(messages)
	return messages, err
}

// DueTables returns the codes of the tables that must act by an uptime, and
// whether any table must ever act.
func (s *Store) DueTables(ctx context.Context, by time.Duration) (codes []string, ever bool, err error) {
	err = s.readers.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM tables WHERE due IS NOT NULL)`).Scan(&ever)
	if err != nil || !ever {
		return nil, false, err
	}
	codes, err = column[string](ctx, s, `SELECT code FROM tables WHERE due <= ? ORDER BY due`, by)
	return codes, true, err
}

// UnfinishedWithLine returns the codes of a game's unfinished tables that have logged one of the lines.
func (s *Store) UnfinishedWithLine(ctx context.Context, game string, lines []string) ([]string, error) {
	return column[string](ctx, s, `SELECT code FROM tables WHERE status != 'over' AND game = ?
		AND EXISTS (SELECT 1 FROM lines WHERE table_id = tables.id AND text IN (SELECT value FROM json_each(?)))`, game, asJSON{lines})
}

// HaltedTables returns the codes of the unfinished tables that a fault has stopped.
func (s *Store) HaltedTables(ctx context.Context) ([]string, error) {
	return column[string](ctx, s, `SELECT code FROM tables WHERE status != 'over' AND terms ->> 'halted'`)
}

// Missed reads what a table's people have yet to be told.
func (s *Store) Missed(ctx context.Context, table int64) (map[engine.Seat]*domain.Missed, error) {
	all := map[engine.Seat]*domain.Missed{}
	var seat engine.Seat
	var missed *domain.Missed
	return all, s.each(ctx, []any{&seat, asJSON{&missed}}, func() { all[seat], missed = missed, nil }, `SELECT seat, deeds FROM missed WHERE table_id = ?`, table)
}

// SaveImportReport stores what the file behind an imported table held.
func (s *Store) SaveImportReport(table int64, report domain.ImportReport) error {
	return s.exec(`INSERT OR REPLACE INTO import_reports (table_id, report) VALUES (?, ?)`, table, asJSON{report})
}

// ImportReport reads it back.
func (s *Store) ImportReport(ctx context.Context, table int64) (report domain.ImportReport, err error) {
	err = s.readers.QueryRowContext(ctx, `SELECT report FROM import_reports WHERE table_id = ?`, table).Scan(asJSON{&report})
	return report, orNotFound(err)
}
