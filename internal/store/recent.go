package store

import (
	"context"
	"database/sql"

	"parlor/internal/domain"
)

// RoundID names one round of one table.
type RoundID struct {
	Table  int64
	Number int
}

// RecentRounds lists the latest rounds of a game at a player's tables, newest
// first, counting those that are still being played.
func (s *Store) RecentRounds(ctx context.Context, player domain.PlayerID, game string, most int) (rounds []RoundID, err error) {
	err = s.each(ctx, func(rows *sql.Rows) error {
		var id RoundID
		err := rows.Scan(&id.Table, &id.Number)
		rounds = append(rounds, id)
		return err
	}, `SELECT rounds.table_id, rounds.round FROM seats
		JOIN tables ON tables.id = seats.table_id JOIN rounds ON rounds.table_id = tables.id
		WHERE seats.player = ? AND seats.seat >= 0 AND tables.game = ?
		ORDER BY coalesce(rounds.ended_at, tables.updated_at) DESC, tables.id DESC, rounds.round DESC LIMIT ?`, player, game, most)
	return rounds, err
}
