package table

import (
	"context"
	"slices"
	"time"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/server/internal/notify"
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
		if target := e.Seats[seat].Player; e.awaitedBits()>>seat&1 == 0 || target == 0 || target == player.ID {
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

// publishNudges announces the nudges that a commit has stored.
func (s *Service) publishNudges(before, after *state) {
	var known int64
	if len(before.chat) > 0 {
		known = before.chat[len(before.chat)-1].Number
	}
	for _, message := range after.chat {
		if message.Number > known && message.Kind == domain.Nudged && after.occupied(message.To) && after.Seats[message.To].Player != 0 {
			s.events.Nudges.Publish(notify.Nudged{
				Player: after.Seats[message.To].Player, From: message.From.ID, Table: after.Code, Game: after.Game, Number: message.Number,
			})
		}
	}
}
