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
// first, counting those that are still being played. It looks back a thousand tables.
func (s *Store) RecentRounds(ctx context.Context, player domain.PlayerID, game string, most int) (rounds []RoundID, err error) {
	err = s.each(ctx, func(rows *sql.Rows) error {
		var id RoundID
		err := rows.Scan(&id.Table, &id.Number)
		rounds = append(rounds, id)
		return err
	}, `SELECT rounds.table_id, rounds.round FROM (
			SELECT table_id FROM seats WHERE player = ?1 AND seat >= 0 AND ended_at IS NULL
			UNION SELECT * FROM (SELECT table_id FROM seats WHERE player = ?1 AND seat >= 0 AND ended_at > 0 ORDER BY ended_at DESC LIMIT 1000)
		) AS mine JOIN tables ON tables.id = mine.table_id JOIN rounds ON rounds.table_id = tables.id WHERE tables.game = ?2
		ORDER BY coalesce(rounds.ended_at, tables.updated_at) DESC, tables.id DESC, rounds.round DESC LIMIT ?3`, player, game, most)
	return rounds, err
}
