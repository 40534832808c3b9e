package table

import (
	"unicode/utf8"

	"parlor/engine"
	"parlor/internal/domain"
)

const longestCursor = 64

var errBadCursor = engine.NewError(engine.Malformed, "cursor-too-long", "A cursor is text of at most {max} bytes.")

// cursor is where a player is looking in one round. It goes with their
// presence, so it is never stored.
type cursor struct {
	text  string
	round int
}

func (c cursor) in(s *state) string {
	if s.Status != domain.Playing || c.round != s.round {
		return ""
	}
	return c.text
}

// Point shows everyone where a seated player is looking.
func (t *Table) Point(player domain.PlayerID, text string) error {
	if len(text) > longestCursor || !utf8.ValidString(text) {
		return errBadCursor.With("max", longestCursor)
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.state.SeatOf(player) == engine.Spectator {
		return ErrNotSeated
	}
	t.visit(player, 0)
	moved := cursor{text: text, round: t.state.round}
	if v := t.presence.visits[t.state.deviceOf(player)]; v.cursor != moved {
		v.cursor = moved
		t.announce()
	}
	return nil
}
