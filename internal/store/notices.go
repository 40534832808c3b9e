package store

import (
	"context"
	"database/sql"
	"time"

	"parlor/internal/domain"
)

// NewNotice is one that a change to a table calls for. Each of the subscriptions of the player's device gets it.
type NewNotice struct {
	Kind   domain.NoticeKind
	Player domain.Player
}

func (tx *transaction) saveNotices(change Change) {
	if change.OpensInRoom && !change.Table.Terms.OverDays() {
		tx.saveNight(change.Table)
	}
	for _, notice := range change.Notices {
		if notice.Kind == domain.TurnNotice {
			tx.exec(`DELETE FROM notices WHERE table_id = ? AND player = ? AND kind = ?`, change.Table.ID, notice.Player.ID, domain.NudgeNotice)
		}
		tx.exec(`INSERT OR REPLACE INTO notices (table_id, player, kind, subscription, due, made_at)
			SELECT ?, ?, ?, id, max(?, rests_until), ? FROM subscriptions WHERE player = ?`,
			change.Table.ID, notice.Player.ID, notice.Kind, tx.writer.uptime(), tx.now, notice.Player.Device())
	}
}

// saveNight tells a room's members of its new table, if no live game has been opened or played there for [domain.NightGap].
func (tx *transaction) saveNight(table domain.Table) {
	tx.exec(`INSERT INTO notices (table_id, player, kind, subscription, due, made_at)
		SELECT ?1, player, ?2, subscriptions.id, max(?3, rests_until), ?4 FROM members JOIN subscriptions USING (player)
		WHERE room = ?5 AND (SELECT dealt_at FROM rooms WHERE code = ?5) < ?6
			AND NOT EXISTS (SELECT 1 FROM tables WHERE room = ?5 AND updated_at >= ?6 AND id != ?1 AND NOT `+isOverDays+`)`,
		table.ID, domain.NightNotice, tx.writer.uptime(), tx.now, table.Terms.Room, tx.now-domain.NightGap.Milliseconds())
	tx.exec(`UPDATE rooms SET dealt_at = ? WHERE code = ?`, tx.now, table.Terms.Room)
}

// NoticesStored signals its one reader that there may be new notices.
func (s *Store) NoticesStored() <-chan struct{} { return s.noticesStored }

func (s *Store) signalNotices() {
	select {
	case s.noticesStored <- struct{}{}:
	default:
	}
}

// DueNotices lists some that are due at an uptime, the oldest first, and says when the next one will be.
func (s *Store) DueNotices(ctx context.Context, uptime time.Duration, most int) (due []domain.Notice, next sql.Null[time.Duration], err error) {
	due, err = list(ctx, s, func(n *domain.Notice) []any {
		return append(subscriptionFields(&n.To), &n.ID, &n.Kind, &n.TableID, &n.Table, &n.Player, asTime{&n.Made}, &n.Looks)
	}, `SELECT `+subscriptionColumns+`, notices.id, kind, table_id, code, notices.player, made_at, looks
		FROM notices CROSS JOIN subscriptions ON subscriptions.id = subscription CROSS JOIN tables ON tables.id = table_id
		WHERE notices.due <= ? ORDER BY notices.due, notices.id LIMIT ?`, uptime, most)
	if err == nil {
		next, err = value[sql.Null[time.Duration]](ctx, s, `SELECT min(due) FROM notices WHERE due > ?`, uptime)
	}
	return due, next, err
}

// DropNotice removes one that is not to be sent.
func (s *Store) DropNotice(id int64) error { return s.exec(`DELETE FROM notices WHERE id = ?`, id) }

// PostponeNotice makes one wait, and stores its count of looks.
func (s *Store) PostponeNotice(notice domain.Notice, wait time.Duration) error {
	return s.exec(`UPDATE notices SET due = ?, looks = ? WHERE id = ?`, s.Uptime()+wait, notice.Looks, notice.ID)
}

// NoteDelivery removes a notice that its service has taken.
func (s *Store) NoteDelivery(notice domain.Notice) error {
	return s.writer.write(func(tx *transaction) {
		tx.exec(`DELETE FROM notices WHERE id = ?`, notice.ID)
		tx.exec(`UPDATE subscriptions SET failures = 0, rests_until = 0 WHERE id = ? AND failures > 0`, notice.To.ID)
	})
}

// NoteFailure holds back all of a subscription's notices for a while. Unless it is kept, the one that failed is removed.
func (s *Store) NoteFailure(notice domain.Notice, rest time.Duration, keep bool) error {
	until := s.Uptime() + rest
	return s.writer.write(func(tx *transaction) {
		if !keep {
			tx.exec(`DELETE FROM notices WHERE id = ?`, notice.ID)
		}
		tx.exec(`UPDATE subscriptions SET failures = failures + 1, rests_until = ? WHERE id = ?`, until, notice.To.ID)
		tx.exec(`UPDATE notices SET due = max(due, ?) WHERE subscription = ?`, until, notice.To.ID)
	})
}

// NoticePlace finds what a table's notice opens for a player: the table if their device has a seat there, or else its room if they are in it.
func (s *Store) NoticePlace(ctx context.Context, player domain.PlayerID, tableID int64) (table, room string, err error) {
	err = s.each(ctx, []any{&table, &room}, func() {}, `SELECT iif(EXISTS (SELECT 1 FROM seats WHERE table_id = ?2 AND `+onDevice+`), code, ''),
		coalesce((SELECT room FROM members WHERE room = tables.room AND player = ?1), '') FROM tables WHERE id = ?2`, player, tableID)
	return table, room, err
}
