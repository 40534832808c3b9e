package table

import (
	"cmp"
	"context"
	"math"
	"unicode/utf8"

	"parlor/internal/domain"
)

const longestDraft = 16 << 10

// AnySeq is the Seq of a draft that is never stale.
const AnySeq = math.MaxInt64

// Draft is what a seat was preparing, and when. It may have waited in a page's queue since.
type Draft struct {
	Text string
	// Seq is the table's sequence number as the player saw it, or [AnySeq].
	Seq int64
	// OfTurn marks a draft that means nothing once the turn in which it was made is over.
	OfTurn bool
}

// SaveDraft stores a draft, unless its round or its turn is over.
func (t *Table) SaveDraft(ctx context.Context, player domain.PlayerID, draft Draft) error {
	if longest := cmp.Or(t.game.LongestDraft, longestDraft); len(draft.Text) > longest {
		return errLongDraft.With("max", longest)
	}
	if !utf8.ValidString(draft.Text) {
		return errNotText
	}
	return t.do(ctx, func(e *edit) error {
		seat, err := e.playingSeat(player)
		if err != nil {
			return err
		}
		turn, awaited := e.match.Turn(seat)
		if draft.Seq < e.after || draft.OfTurn && (!awaited || draft.Seq < e.after+int64(turn.Since)) {
			return ErrStale
		}
		text := t.game.Revise(e.match.View(seat), draft.Text)
		if len(text) > len(e.drafts[seat]) {
			if err := e.checkQuota(ctx, player, text); err != nil {
				return err
			}
		}
		e.setDraft(seat, text)
		return nil
	})
}
