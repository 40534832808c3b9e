// Package table draws the frame around every game: joining, the lobby, players,
// chat, menu, result and replay.
package table

import (
	"context"

	"github.com/a-h/templ"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/views/invite"
	"parlor/views/kit"
	"parlor/views/screen"
)

// Table is the one live page for joining, the lobby, play and the result.
type Table struct {
	domain.Snapshot
	// Cover is set while a shared device must not show the game.
	Cover      *domain.Cover
	Screen     screen.Screen
	Invitation invite.Invitation
	// Watching is set for a visitor who chose not to take a seat.
	Watching bool
	// HostsRoom is set for a host of the table's room.
	HostsRoom bool
	// TVAddress is what a host types on a television.
	TVAddress string
}

// frameFragments are the live parts of a table's page. They have the same ids
// in every status.
func frameFragments(t Table) kit.Fragments {
	var parts screen.Parts
	var lobby templ.Component
	switch {
	case t.Halted:
		lobby = haltedCard(t)
	case t.Cover == nil && t.undecided():
		lobby = joinCard(t)
	case t.Status == domain.Waiting:
		lobby = lobbyCard(t)
	case t.Cover != nil:
		lobby = handOverCover(t)
	default:
		parts = t.Screen.Parts(t.Snapshot)
		t.Snapshot = parts.InSight(t.Snapshot)
	}
	begun := lobby == nil
	over := begun && t.Status == domain.Over
	late, heldUp := t.heldUpBy()
	basis, shared := t.withoutMoves(), t.Shared()
	cached := func(draw func(Table) templ.Component) templ.Component {
		return kit.Cached(basis, func(from steady) templ.Component { return draw(from.with(t.Seats)) })
	}
	// Unlike kit.When, it copies no table for a slot that stays empty.
	when := func(shows bool, draw func(Table) templ.Component) templ.Component {
		if !shows {
			return nil
		}
		return draw(t)
	}
	return kit.Fragments{
		{ID: "signals", Content: signals(&t)},
		{ID: "turn", Content: turnLine(&t, begun)},
		{ID: "players", Content: livePlayers(&t, &parts)},
		{ID: "corner", Content: kit.When(begun && t.Invites() && t.Invitation.URL != "", cached(cornerInvitation))},
		{ID: "status", Content: kit.When(parts.Status != nil, statusLine(parts.Status))},
		{ID: "lobby", Content: lobby},
		{ID: "board", Content: parts.Board},
		{ID: "hand", Content: parts.Hand},
		{ID: "dialogs", Content: parts.Dialogs},
		{ID: "prompt", Content: when(over || begun && !t.Seated(), func(t Table) templ.Component { return prompt(t, parts) })},
		{ID: "result", Content: when(over, func(t Table) templ.Component { return resultDialog(t, parts) })},
		{ID: "curtain", Content: when(begun && (t.Pause != "" || t.stoodIn() || t.leaving()), overlay)},
		{ID: "missed", Content: when(t.hasMissed() || t.OverDays || t.Proposal != nil, func(t Table) templ.Component { return t.notice(begun) })},
		{ID: "hold-up", Content: when(begun && heldUp, func(t Table) templ.Component { return holdUpNotice(t, late) })},
		{ID: "rising", Content: cached(func(t Table) templ.Component { return RisingReactions(t.Snapshot) })},
		{ID: "controls", Content: cached(controls)},
		{ID: "seating", Content: kit.When(t.Seated() || t.IsHost, cached(func(t Table) templ.Component { return seating(t, shared) }))},
		{ID: "tempo", Content: kit.When(t.maySwitch(), cached(tempoForm))},
		{ID: "pairing", Content: kit.When(t.IsHost, cached(tablePairing))},
		{ID: "history", Content: parts.History},
		{ID: "tools", Content: parts.Tools},
		{ID: "records", Content: kit.When(begun, cached(recordLinks))},
		{ID: "invitation", Content: cached(inviteBody)},
		{ID: "messages", Content: cached(func(t Table) templ.Component { return messages(t.Snapshot, shared) })},
		{ID: "composer", Content: cached(composer)},
	}
}

func livePlayers(t *Table, parts *screen.Parts) templ.Component {
	public, ok := t.Screen.(screen.WithPublicScore)
	if !ok || parts.Score == nil || !t.WorthSharing() {
		return playersOrRail(&t.Snapshot, parts, true)
	}
	var own templ.Component
	if t.Seated() {
		own = cardOf(&t.Snapshot, parts, t.Seat, true, true)
	}
	return sharedPlayers(t.Common, audience{public, t.Seated()}, int(t.Seat), own)
}

func playersOrRail(snapshot *domain.Snapshot, parts *screen.Parts, live bool) templ.Component {
	if parts.Score == nil {
		return parts.Rail
	}
	return players(snapshot, parts, live, snapshot.Seated())
}

// ElsewhereFragments tell a table's page of the other tables that await the player.
func ElsewhereFragments(shelf screen.Shelf, awaiting []domain.Summary) kit.Fragments {
	return kit.Fragments{{ID: "elsewhere", Content: kit.When(len(awaiting) > 0, elsewhereLink(shelf, awaiting))}}
}

// undecided reports whether the visitor has yet to choose between playing and watching.
func (t Table) undecided() bool {
	return !t.Seated() && !t.IsHost && !t.Watching && !t.Imported && t.Status != domain.Over
}

// Invites reports whether a seat is waiting for a friend.
func (t Table) Invites() bool {
	return t.Status != domain.Over && !t.Imported && !t.Locked && !t.ClosedToNewcomers && t.Vacancies() > 0
}

func (t Table) action(ctx context.Context, name string) string {
	return kit.URL(ctx, "t", t.Code, name)
}

func canBeNudged(seat domain.SeatSnapshot) bool {
	return seat.Awaited && seat.Player != 0 && seat.Bot == "" && !seat.Wait.Nudged
}

// seatOf finds a player's seat, or [engine.Spectator].
func seatOf(seats []domain.SeatSnapshot, player domain.PlayerID) engine.Seat {
	for i, seat := range seats {
		if seat.Player == player {
			return engine.Seat(i)
		}
	}
	return engine.Spectator
}

// saveScreen returns the screen that draws a table as a save, if it is one.
func (t Table) saveScreen() (screen.WithSavePage, bool) {
	s, ok := t.Screen.(screen.WithSavePage)
	return s, ok && t.Save != nil && !t.Halted
}

// Page is a table's page: its game's own for a save, and else the frame's.
func Page(t Table, elsewhere kit.Fragments, live kit.Live) templ.Component {
	if s, ok := t.saveScreen(); ok {
		return s.SavePage(t.Snapshot, live)
	}
	return framePage(t, elsewhere, live)
}

// Fragments are the live parts of [Page].
func Fragments(t Table) kit.Fragments {
	if s, ok := t.saveScreen(); ok {
		return s.SaveFragments(t.Snapshot)
	}
	return frameFragments(t)
}

// historyTitle is the game's own title for its history, or else "Moves".
func historyTitle(ctx context.Context, game string) string {
	if key := "game." + game + ".history"; kit.VisitOf(ctx).Language.Has(key) {
		return kit.T(ctx, key)
	}
	return kit.T(ctx, "table.history")
}
