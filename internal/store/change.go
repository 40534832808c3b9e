package store

import (
	"database/sql"
	"slices"
	"time"

	"parlor/engine"
	"parlor/internal/domain"
)

// Change is all that one command did to a table. It is stored whole or not at all.
type Change struct {
	Table domain.Table
	// Rearranged is set when Table differs from what is stored.
	Rearranged bool
	// Incidental is set for a rearrangement that nobody made at the table, such as a new name.
	Incidental bool
	// Leavers are those without a seat who count in the result. It comes with a rearrangement.
	Leavers []domain.PlayerID
	// Deleted removes the table and all that belongs to it.
	Deleted bool
	Pending Pending
	Begun   []Round
	Lines   []Line
	Ended   []Ending
	// Repriced is a stored round whose set-up has another price. It comes with a rearrangement.
	Repriced *Round
	// Winnings replace those of that round's result, if it has ended.
	Winnings []engine.Money
	// Rewritten holds stored lines that get another text, because something was taken down.
	Rewritten []Line
	// Drafts holds the seats' new drafts; an empty one is removed.
	Drafts   map[engine.Seat]string
	Messages []domain.Message
	// Missed holds what the seats have now missed; nil is removed.
	Missed map[engine.Seat]*domain.Missed
	// Reports are those that the lines make.
	Reports []engine.Report
	// Dealt names the cards that the lines deal.
	Dealt []string
	// Notices are for players who have asked for them.
	Notices []NewNotice
	// OpensInRoom is set for a room's new table, which may begin a night.
	OpensInRoom bool
	// Summary is the game's own, for a table that is a save.
	Summary string
	// Charge is what it adds to a player's storage.
	Charge Charge
	// Requests note the request that made the change.
	Requests []Request
}

// Empty reports whether there is nothing to store.
func (c Change) Empty() bool {
	return !c.moved() && !c.Deleted && len(c.Rewritten)+len(c.Drafts)+len(c.Messages)+len(c.Missed) == 0
}

// Private reports whether only seats' drafts change, which nobody else may see.
func (c Change) Private() bool {
	c.Drafts = nil
	return c.Empty()
}

func (c Change) moved() bool { return c.Rearranged || len(c.Begun)+len(c.Lines) > 0 }

// played reports whether the change sets the table's updated_at. Once a game is over only a
// new one does, so that televisions, lists and retention can take it for the time of the result.
func (c Change) played() bool {
	return len(c.Begun)+len(c.Lines)+len(c.Ended) > 0 || c.Table.Status != domain.Over && !c.Incidental
}

// Pending is what a table waits for, kept so that it need not be loaded to tell.
type Pending struct {
	// Awaited has a bit for each awaited seat.
	Awaited int64
	// Due is the uptime at which the table must act by itself, if ever.
	Due sql.Null[time.Duration]
}

// Line is a line of a table's log.
type Line struct {
	engine.Line
	Seq int64
	// Receipt names the request that made the line, so that a repeat is harmless.
	Receipt string
}

// NewTableID reserves an id for a table that is about to be stored.
func (s *Store) NewTableID() int64 { return s.lastTableID.Add(1) }

// Commit stores changes, all or none. When it returns nil, they are on disk.
func (s *Store) Commit(changes ...Change) error {
	if slices.ContainsFunc(changes, func(c Change) bool { return len(c.Notices) > 0 || c.OpensInRoom }) {
		defer s.signalNotices()
	}
	return s.writer.write(func(tx *transaction) {
		for _, change := range changes {
			tx.save(change)
		}
	})
}

func (tx *transaction) save(change Change) {
	id := change.Table.ID
	tx.saveRequests(change.Requests)
	if change.Deleted {
		tx.exec(`DELETE FROM tables WHERE id = ?`, id)
		return
	}
	if change.Rearranged {
		tx.saveTable(change.Table, change.played())
		tx.saveLeavers(id, change.Leavers)
	}
	if change.moved() {
		due := sql.NullInt64{Int64: int64(change.Pending.Due.V), Valid: change.Pending.Due.Valid}
		tx.exec(`UPDATE tables SET awaited = ?, due = ?, updated_at = iif(?, ?, updated_at) WHERE id = ?`,
			change.Pending.Awaited, due, change.played(), tx.now, id)
	}
	for _, round := range change.Begun {
		tx.exec(`INSERT INTO rounds (table_id, round, after_seq, setup) VALUES (?, ?, ?, ?)`, id, round.Number, round.After, asJSON{round.Setup})
	}
	if round := change.Repriced; round != nil {
		tx.exec(`UPDATE rounds SET setup = ? WHERE table_id = ? AND round = ?`, asJSON{round.Setup}, id, round.Number)
		tx.saveWinnings(id, round.Number, change.Winnings)
	}
	for _, line := range change.Lines {
		tx.exec(`INSERT INTO lines (table_id, seq, seat, text, at, receipt, proxy) VALUES (?, ?, ?, ?, ?, ?, ?)`,
			id, line.Seq, int64(line.Seat), line.Text, int64(line.At), line.Receipt, string(line.By))
	}
	for _, line := range change.Rewritten {
		tx.exec(`UPDATE lines SET text = ? WHERE table_id = ? AND seq = ?`, line.Text, id, line.Seq)
	}
	for _, ending := range change.Ended {
		tx.saveEnding(change.Table, ending)
	}
	if change.OpensInRoom {
		tx.exec(`UPDATE rooms SET newest = ? WHERE code = ?`, change.Table.Code, change.Table.Terms.Room)
	}
	tx.indexSave(change)
	tx.saveNotices(change)
	tx.saveCharge(id, change.Charge)
	tx.saveReports(change.Table.Game, change.Reports)
	tx.saveDealt(change.Table, change.Dealt)
	for seat, draft := range change.Drafts {
		tx.saveDraft(id, seat, draft)
	}
	for seat, missed := range change.Missed {
		tx.saveMissed(id, seat, missed)
	}
	for _, message := range change.Messages {
		tx.exec(`INSERT INTO messages (table_id, number, kind, player, text, to_seat, sent_at) VALUES (?, ?, ?, ?, ?, ?, ?)`,
			id, message.Number, message.Kind, message.From.ID, message.Text, message.To, tx.now)
	}
}

func (tx *transaction) saveTable(table domain.Table, played bool) {
	tx.exec(`INSERT INTO tables (id, code, game, status, host, terms, created_at, updated_at, room) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?7, nullif(?8, ''))
		ON CONFLICT (id) DO UPDATE SET status = ?4, host = ?5, terms = ?6`,
		table.ID, table.Code, table.Game, table.Status, table.Host, asJSON{table.Terms}, tx.now, table.Terms.Room)
	tx.exec(`DELETE FROM seats WHERE table_id = ?`, table.ID)
	ended := sql.NullInt64{Int64: tx.now, Valid: table.Status == domain.Over}
	if ended.Valid && !played {
		tx.scan([]any{&ended}, `SELECT updated_at FROM tables WHERE id = ?`, table.ID)
	}
	now := int64(tx.writer.uptime())
	save := func(seat engine.Seat, occupant domain.Occupant) {
		if occupant.Player != 0 {
			occupant.Name = "" // A person's name is in players alone.
			tx.exec(`INSERT INTO sittings (player, table_id, came, seen) VALUES (?1, ?2, ?3, ?3)
				ON CONFLICT DO UPDATE SET came = ?3, seen = ?3 WHERE came IS NULL`, occupant.Player, table.ID, now)
		}
		tx.exec(`INSERT INTO seats (table_id, seat, player, name, bot, ended_at) VALUES (?, ?, nullif(?, 0), ?, ?, ?)`,
			table.ID, seat, occupant.Player, occupant.Name, occupant.Bot, ended)
	}
	for seat, occupant := range table.Seats {
		save(engine.Seat(seat), occupant)
	}
	if table.Terms.Imported {
		save(engine.Spectator, domain.Occupant{Player: table.Host})
	}
	tx.exec(`UPDATE sittings SET came = NULL WHERE table_id = ?1 AND came IS NOT NULL
		AND player NOT IN (SELECT coalesce(player, 0) FROM seats WHERE table_id = ?1)`, table.ID)
}

func (tx *transaction) saveDraft(table int64, seat engine.Seat, draft string) {
	if draft == "" {
		tx.exec(`DELETE FROM drafts WHERE table_id = ? AND seat = ?`, table, seat)
		return
	}
	tx.exec(`INSERT OR REPLACE INTO drafts (table_id, seat, text) VALUES (?, ?, ?)`, table, seat, draft)
}

func (tx *transaction) saveMissed(table int64, seat engine.Seat, missed *domain.Missed) {
	if missed == nil {
		tx.exec(`DELETE FROM missed WHERE table_id = ? AND seat = ?`, table, seat)
		return
	}
	tx.exec(`INSERT OR REPLACE INTO missed (table_id, seat, deeds) VALUES (?, ?, ?)`, table, seat, asJSON{missed})
}
