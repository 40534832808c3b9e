package store

import (
	"context"
	"slices"

	"parlor/engine"
	"parlor/internal/domain"
)

const (
	// shortOptions leaves the bulk of a deck or a crossword in the database.
	shortOptions  = `(SELECT json_group_object(key, substr(value, 1, 16)) FROM json_each(terms, '$.options') WHERE key IS NOT NULL)`
	summaryTerms  = `terms ->> 'halted' IS NOT NULL, ` + isOverDays + `, terms -> 'days', terms -> 'proposal', ` + shortOptions
	summarySelect = `SELECT id, code, game, status, seat, awaited, updated_at, ` + summaryTerms + ` FROM seats JOIN tables ON id = table_id WHERE player = ? AND ` + isNoSave + ` `
	// leftSelect reads the tables that a player has left, and still counts at: of the finished ones, the last ten.
	leftSelect = `SELECT id, code, game, status, -1, awaited, updated_at, ` + summaryTerms + ` FROM (
		SELECT table_id, ended_at FROM leavers WHERE player = ?1 AND ended_at IS NULL
		UNION ALL SELECT * FROM (SELECT table_id, ended_at FROM leavers WHERE player = ?1 ORDER BY ended_at DESC LIMIT 10) WHERE ended_at IS NOT NULL
	) JOIN tables ON id = table_id `
	isMyTurn = `(awaited >> seat) & 1`
)

// Awaiting lists the tables at which it is a player's turn, the longest wait first.
func (s *Store) Awaiting(ctx context.Context, player domain.PlayerID) ([]domain.Summary, error) {
	return s.summaries(ctx, summarySelect+`AND ended_at IS NULL AND `+isMyTurn+` ORDER BY updated_at, id LIMIT 20`, player)
}

// MyGames lists a player's tables: those that await them, those that are
// running, then the latest finished ones.
func (s *Store) MyGames(ctx context.Context, player domain.PlayerID) ([]domain.Summary, error) {
	running, err := s.summaries(ctx, summarySelect+`AND ended_at IS NULL ORDER BY `+isMyTurn+` DESC, updated_at DESC, id DESC LIMIT 100`, player)
	if err != nil {
		return nil, err
	}
	finished, err := s.summaries(ctx, summarySelect+`AND ended_at IS NOT NULL ORDER BY ended_at DESC LIMIT 10`, player)
	if err != nil {
		return nil, err
	}
	left, err := s.summaries(ctx, leftSelect+`ORDER BY ended_at IS NOT NULL, ended_at DESC, updated_at DESC LIMIT 10`, player)
	for _, game := range left {
		if game.Imported = false; game.Status == domain.Over {
			game.Seat = engine.Seat(slices.IndexFunc(game.Seats, func(seat domain.SeatSnapshot) bool { return seat.Player == player }))
			finished = append(finished, game)
		} else {
			running = append(running, game)
		}
	}
	slices.SortStableFunc(finished, func(a, b domain.Summary) int { return b.Updated.Compare(a.Updated) })
	return append(running, finished[:min(len(finished), 10)]...), err
}

// CountUnfinished counts the tables at which a player still has a seat.
func (s *Store) CountUnfinished(ctx context.Context, player domain.PlayerID) (int, error) {
	return value[int](ctx, s, `SELECT count(*) FROM seats WHERE player = ? AND ended_at IS NULL AND `+isNotAbandoned, player)
}

func (s *Store) summaries(ctx context.Context, query string, player domain.PlayerID) ([]domain.Summary, error) {
	type row struct {
		domain.Summary
		id, awaited int64
		days        *domain.Days
	}
	found, err := list(ctx, s, func(r *row) []any {
		return []any{
			&r.id, &r.Code, &r.Game, &r.Status, &r.Seat, &r.awaited, asTime{&r.Updated},
			&r.Halted, &r.OverDays, asJSON{&r.days}, asJSON{&r.Proposal}, asJSON{&r.Options},
		}
	}, query, player)
	if err != nil {
		return nil, err
	}
	var summaries []domain.Summary
	for _, r := range found {
		if r.Seats, err = s.seatSnapshots(ctx, r.id); err != nil {
			return nil, err
		}
		if int(r.Seat) >= len(r.Seats) {
			continue // The table changed between the two reads, and will say so.
		}
		r.Imported = r.Seat < 0
		for seat := range r.Seats {
			r.Seats[seat].Awaited = r.awaited>>seat&1 == 1
		}
		if r.OverDays {
			r.days.Mark(r.Seats, s.Uptime())
		}
		if r.Status == domain.Over {
			if r.Result, err = s.lastResult(ctx, r.id); err != nil {
				return nil, err
			}
		}
		if len(r.Result) > len(r.Seats) {
			if r.Seats, err = s.withLeavers(ctx, r.id, r.Seats); err != nil {
				return nil, err
			}
		}
		summaries = append(summaries, r.Summary)
	}
	return summaries, nil
}
