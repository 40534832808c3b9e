package table

import (
	"cmp"
	"context"
	"fmt"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/views/kit"
	"parlor/views/screen"
)

// Headline is the top bar's one line on where the table stands.
func (t Table) Headline(ctx context.Context) string {
	if t.Status == domain.Over {
		return t.Verdict(ctx)
	}
	if t.Pause != "" {
		return kit.T(ctx, "pause.title")
	}
	if t.stoodIn() {
		return kit.TurnText(ctx, t.Seats, engine.Spectator)
	}
	return cmp.Or(t.TurnText(ctx), kit.TurnText(ctx, t.Seats, t.Seat))
}

// mustMove reports whether it is the viewer's turn, with no pause and no bot playing for them.
func (t Table) mustMove() bool {
	return t.MyTurn() && t.Pause == "" && !t.stoodIn()
}

// RunningClock is the seat whose clock matters most to the viewer, if any runs.
func (t Table) RunningClock() (domain.SeatSnapshot, bool) {
	if t.MyTurn() {
		return t.Seats[t.Seat], t.Seats[t.Seat].Timed()
	}
	for _, seat := range t.Seats {
		if seat.Timed() {
			return seat, true
		}
	}
	return domain.SeatSnapshot{Awaited: true, Deadline: t.VoteDeadline}, t.VoteDeadline > 0
}

// cues lists the sounds that the table's present state calls for.
func (t Table) cues() []string {
	var cues []string
	switch {
	case t.mustMove():
		cues = append(cues, fmt.Sprintf("turn:%d-%s", t.Round, t.Seats[t.Seat].TurnKey))
	case t.Status == domain.Over && t.won():
		cues = append(cues, fmt.Sprintf("win:%d", t.Round))
	case t.Status == domain.Over:
		cues = append(cues, fmt.Sprintf("end:%d", t.Round))
	}
	var said, nudged int64
	for _, message := range t.Chat {
		switch {
		case message.Kind == domain.Said && message.From.ID != t.Viewer.ID:
			said = message.Number
		case message.Kind == domain.Nudged && message.To == t.Seat:
			nudged = message.Number
		}
	}
	if said > 0 {
		cues = append(cues, fmt.Sprintf("chat:%d", said))
	}
	if nudged > 0 {
		cues = append(cues, fmt.Sprintf("nudge:%d", nudged))
	}
	return cues
}

// TurnText is the game's own wording of whose turn it is, if it has one.
func (t Table) TurnText(ctx context.Context) string {
	if own, ok := t.Screen.(screen.WithTurnText); ok && t.View != nil {
		return own.TurnText(ctx, t.Snapshot)
	}
	return ""
}
