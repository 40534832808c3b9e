package store

import (
	"context"

	"parlor/engine"
	"parlor/internal/domain"
)

// Settlement reads the latest of a table's results that had a price, up to a round.
func (s *Store) Settlement(ctx context.Context, table int64, upTo int) (domain.Settlement, error) {
	var game domain.Settlement
	var everyone []domain.Occupant
	err := s.readers.QueryRowContext(ctx, `SELECT code, game, round, ended_at, `+presentSeats+` FROM rounds JOIN tables ON tables.id = table_id
		WHERE table_id = ?1 AND round = (SELECT max(round) FROM results WHERE table_id = ?1 AND round <= ?2 AND currency != '')`, table, upTo).
		Scan(&game.Code, &game.Game, &game.Round, asTime{&game.Ended}, asJSON{&everyone})
	if err != nil {
		return game, orNotFound(err)
	}
	result, err := list(ctx, s, func(r *engine.Standing) []any { return []any{&r.Winnings.Cents, &r.Winnings.Currency} },
		`SELECT cents, currency FROM results WHERE table_id = ? AND round = ? ORDER BY seat`, table, game.Round)
	settled := domain.Settle(domain.SeatSnapshots(everyone), result)
	game.Seats, game.Balances, game.Payments = settled.Seats, settled.Balances, settled.Payments
	return game, err
}

// CountStandings says how many a round's stored result has.
func (s *Store) CountStandings(ctx context.Context, table int64, round int) (int, error) {
	return value[int](ctx, s, `SELECT count(*) FROM results WHERE table_id = ? AND round = ?`, table, round)
}

func (tx *transaction) saveWinnings(table int64, round int, winnings []engine.Money) {
	for seat, won := range winnings {
		tx.exec(`UPDATE results SET cents = ?, currency = ? WHERE table_id = ? AND round = ? AND seat = ?`, won.Cents, won.Currency, table, round, seat)
	}
}
