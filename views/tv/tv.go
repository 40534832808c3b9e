// Package tv draws what a television shows: its pairing code, a room or a table.
package tv

import (
	"context"
	"fmt"

	"github.com/a-h/templ"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/views/kit"
	"parlor/views/screen"
	"parlor/views/table"
)

// slots are what a television shows: a scene that fills it, or a game.
type slots struct {
	scene, rail, board, status, moment, rising, signals templ.Component
}

func (p slots) fragments() kit.Fragments {
	return kit.Fragments{
		{ID: "tv-scene", Content: p.scene}, {ID: "tv-rail", Content: p.rail}, {ID: "tv-board", Content: p.board},
		{ID: "tv-status", Content: p.status}, {ID: "tv-moment", Content: p.moment}, {ID: "tv-rising", Content: p.rising}, {ID: "tv-signals", Content: p.signals},
	}
}

// Table draws a spectator's snapshot of a table for the far side of a room.
func Table(t table.Table) kit.Fragments { return tableSlots(t).fragments() }

func tableSlots(t table.Table) slots {
	switch {
	case t.Halted:
		return slots{scene: haltedNotice()}
	case t.Status == domain.Waiting:
		return slots{scene: lobby(t), signals: cueMarks(tableCues(t))}
	}
	parts := screen.Parts{Board: coverArt(t.Screen)}
	if s, ok := t.Screen.(screen.WithTV); ok {
		parts = s.TV(t.Snapshot)
		t.Snapshot = parts.InSight(t.Snapshot)
	}
	moment := kit.When(t.Status == domain.Over, result(t, parts))
	if t.Pause != "" {
		moment = pausedNotice(t)
	}
	return slots{
		rail: rail(t, parts), board: parts.Board, status: parts.Status,
		moment: moment, rising: table.RisingReactions(t.Snapshot), signals: cueMarks(tableCues(t)),
	}
}

// sheets lists the style sheets of a television that may show these games.
func sheets(screens []screen.Screen) []string {
	sheets := []string{"css/tokens.css", "css/tv/frame.css", "css/tv/scenes.css", "css/tv/room.css"}
	for _, s := range screens {
		if tv, ok := s.(screen.WithTV); ok {
			sheets = append(sheets, tv.TVAssets()...)
		}
	}
	return sheets
}

// tableCues lists the sounds for an arrival, one person's turn and the result.
func tableCues(t table.Table) []string {
	switch seat, alone := soleTurn(t); {
	case t.Status == domain.Waiting:
		return []string{fmt.Sprintf("chat:%s-%d", t.Code, t.Occupied())}
	case t.Status == domain.Over:
		return []string{fmt.Sprintf("win:%s-%d", t.Code, t.Round)}
	case alone && t.Seats[seat].Bot == "":
		return []string{fmt.Sprintf("turn:%s-%s", t.Code, t.Seats[seat].TurnKey)}
	}
	return nil
}

// soleTurn returns the awaited seat, if there is exactly one and somebody holds it.
func soleTurn(t table.Table) (seat engine.Seat, ok bool) {
	count := 0
	for i, candidate := range t.Seats {
		if candidate.Awaited {
			seat, count = engine.Seat(i), count+1
		}
	}
	return seat, count == 1 && !t.Seats[seat].Vacant() && t.Pause == ""
}

// waitingText names the last few that a crowd is waiting for.
func waitingText(ctx context.Context, t table.Table) string {
	names, count := kit.MentionAll(ctx, t.Seats, func(seat engine.Seat) bool { return t.Seats[seat].Awaited })
	if count == 2 && t.Pause == "" && t.TurnText(ctx) == "" {
		return kit.T(ctx, "tv.waiting-for", "names", names)
	}
	return t.Headline(ctx)
}

// lobbySeats lists the seats that a television shows: the free ones too, if there are few.
func lobbySeats(t table.Table) (seats []int) {
	for i, seat := range t.Seats {
		if !seat.Vacant() || len(t.Seats) <= 8 {
			seats = append(seats, i)
		}
	}
	return seats
}
