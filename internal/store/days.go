package store

import (
	"cmp"
	"context"
	"time"

	"parlor/internal/domain"
)

// isOverDays is [domain.Terms.OverDays] for a row of tables.
const isOverDays = `(coalesce(terms ->> '$.options.tempo', 'live') != 'live'
	OR terms ->> 'switched' IS NULL AND CAST(coalesce(terms ->> '$.options.clock', 0) AS INTEGER) >= 3600)`

// slowGrace is how much longer than others an unfinished game over days, and its players, are kept when idle.
const slowGrace = 90 * 24 * time.Hour

// Deadlines lists the people whose time for a turn over days runs out within a while. It loads no table.
func (s *Store) Deadlines(ctx context.Context, within time.Duration) (deadlines []domain.Deadline, err error) {
	now := s.Uptime()
	tables, err := list(ctx, s, func(t *domain.Table) []any { return []any{&t.ID, &t.Code, &t.Game, asJSON{&t.Terms}} },
		`SELECT id, code, game, terms FROM tables WHERE due <= ? AND terms -> 'days' IS NOT NULL ORDER BY due`, now+within)
	if err != nil {
		return nil, err
	}
	for _, table := range tables {
		seats, err := s.seatSnapshots(ctx, table.ID)
		if err != nil {
			return nil, err
		}
		days, options := table.Terms.Days, table.Terms.Options
		days.Mark(seats, now)
		for _, turn := range days.Turns {
			if int(turn.Seat) >= len(seats) || !days.Clock.Running {
				continue
			}
			if wait := seats[turn.Seat].Wait; wait.Limited && wait.Left > 0 && wait.Left <= within {
				deadlines = append(deadlines, domain.Deadline{
					Table: table.Code, Game: table.Game, Player: turn.Player, Turn: turn.Since,
					Left: wait.Left, Limit: cmp.Or(options.Tempo().Limit(), options.Clock()),
				})
			}
		}
	}
	return deadlines, nil
}
