package table

import (
	"context"
	"slices"
	"time"

	"parlor/engine"
	"parlor/internal/domain"
)

// How long a seat is left in peace after a nudge, from whomever: in a live game, and in one turn over days.
const (
	nudgeCooldown     = time.Minute
	slowNudgeCooldown = 12 * time.Hour
)

var errNudgedToday = engine.NewError(engine.TooOften, "nudged-today", "They have been reminded already. You can nudge once in twelve hours.")

// Nudge reminds a seat that it is awaited.
func (t *Table) Nudge(ctx context.Context, player domain.Player, seat engine.Seat) error {
	return t.do(ctx, func(e *edit) error {
		if err := e.checkNotShutOut(player); err != nil {
			return err
		}
		if !e.occupied(seat) {
			return errNoSeat
		}
		if target := e.Seats[seat].Player; !e.knownToHoldUp(seat) || target == 0 || target == player.ID {
			return errNotLate
		}
		if err := e.spendNudge(seat); err != nil {
			return err
		}
		e.post(domain.Message{Kind: domain.Nudged, From: player, To: seat})
		return nil
	})
}

// spendNudge stores a nudge over days with its turn, since a table leaves memory long before the next is due.
func (e *edit) spendNudge(seat engine.Seat) error {
	if !e.Terms.OverDays() {
		if last, ok := e.table.nudged[seat]; ok && time.Since(last) < nudgeCooldown {
			return errJustNudged
		}
		e.table.nudged[seat] = time.Now()
		return nil
	}
	e.keepDays() // It makes the copy that is changed here.
	turns := e.Terms.Days.Turns
	turn := &turns[slices.IndexFunc(turns, func(turn domain.DayTurn) bool { return turn.Seat == seat })]
	if e.uptime < turn.Quiet {
		return errNudgedToday
	}
	turn.Quiet, e.change.Incidental = e.uptime+slowNudgeCooldown, true
	return nil
}
