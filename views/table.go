package views

import (
	"context"
	"fmt"
	"net/url"
	"slices"
	"strconv"

	"github.com/a-h/templ"

	"parlor/engine"
	"parlor/internal/domain"
)

// Table is the one live page for joining, the lobby, play and the result.
type Table struct {
	domain.Sight
	Screen     Screen
	Invitation Invitation
	// Watching is set for a visitor who chose not to take a seat.
	Watching bool
	// HostsRoom is set for a host of the table's room.
	HostsRoom bool
	// TVAddress is what a host types on a television.
	TVAddress string
}

// TableFragments are the live parts of a table's page. They have the same ids
// in every status.
func TableFragments(t Table) Fragments {
	var parts Parts
	var lobby templ.Component
	switch next, passes := t.passTo(); {
	case t.Halted:
		lobby = haltedCard(t)
	case t.atTheDoor():
		lobby = joinCard(t)
	case t.Status == domain.Waiting:
		lobby = lobbyCard(t)
	case passes:
		lobby = passCover(t, next)
	default:
		parts = t.Screen.Parts(t.Sight)
	}
	begun := lobby == nil
	over := begun && t.Status == domain.Over
	late, heldUp := t.heldUpBy()
	still := t.still()
	return Fragments{
		{"signals", signals(t)},
		{"turn", turnLine(t, begun)},
		{"players", when(parts.Score != nil, players(t.Sight, parts.Score, true))},
		{"corner", when(begun && t.invites() && t.Invitation.URL != "", Steady(still, cornerInvitation))},
		{"status", when(parts.Status != nil, statusLine(parts.Status))},
		{"lobby", lobby},
		{"board", parts.Board},
		{"hand", parts.Hand},
		{"dialogs", parts.Dialogs},
		{"prompt", when(over || begun && !t.Seated(), prompt(t))},
		{"result", when(over, resultDialog(t, parts.Finale))},
		{"curtain", when(begun && (t.Pause != "" || t.stoodIn()), curtain(t))},
		{"hold-up", when(begun && heldUp, holdUp(t, late))},
		{"rising", Steady(still, func(t Table) templ.Component { return risingReactions(t.Sight) })},
		{"controls", Steady(still, controls)},
		{"seating", when(t.Seated() || t.IsHost, Steady(still, seating))},
		{"pairing", when(t.IsHost, Steady(still, tablePairing))},
		{"history", parts.History},
		{"tools", parts.Tools},
		{"records", when(begun, Steady(still, recordLinks))},
		{"invitation", Steady(still, inviteBody)},
		{"messages", Steady(still, func(t Table) templ.Component { return messages(t.Sight) })},
		{"composer", Steady(still, composer)},
	}
}

// still is the table without what a move changes. A turn stays only where its
// player is away, since others can then step in.
func (t Table) still() *Table {
	t.Seq, t.View, t.Draft, t.Preview = 0, nil, "", nil
	t.Seats = slices.Clone(t.Seats)
	for i := range t.Seats {
		seat := &t.Seats[i]
		seat.Awaited, seat.TurnKey, seat.Deadline, seat.Cursor = seat.Awaited && away(*seat), "", 0, ""
	}
	return &t
}

// ElsewhereFragments tell a table's page of the other tables that await the player.
func ElsewhereFragments(shelf Shelf, awaiting []domain.Summary) Fragments {
	return Fragments{{"elsewhere", when(len(awaiting) > 0, elsewhereLink(shelf, awaiting))}}
}

func when(condition bool, content templ.Component) templ.Component {
	if !condition {
		return nil
	}
	return content
}

// atTheDoor reports whether the visitor has yet to choose between playing and watching.
func (t Table) atTheDoor() bool {
	return !t.Seated() && !t.IsHost && !t.Watching && !t.Imported && t.Status != domain.Over
}

// invites reports whether a seat is waiting for a friend.
func (t Table) invites() bool {
	return t.Status != domain.Over && !t.Imported && !t.Locked && t.Vacancies() > 0
}

func (t Table) action(ctx context.Context, name string) string { return URL(ctx, "t", t.Code, name) }

// headline is the top bar's one line on where the table stands.
func (t Table) headline(ctx context.Context) string {
	if t.Status == domain.Over {
		return t.verdict(ctx)
	}
	if t.Pause != "" {
		return T(ctx, "pause.title")
	}
	return turnText(ctx, t.Seats, t.called())
}

// called is the viewer's seat while it is theirs to play, and not a bot's or paused.
func (t Table) called() engine.Seat {
	if t.Pause != "" || t.stoodIn() {
		return engine.Spectator
	}
	return t.Seat
}

// calledNow reports whether the viewer has a move to make.
func (t Table) calledNow() bool {
	return t.MyTurn() && t.called() == t.Seat
}

// pressed is the seat whose clock matters most to the viewer, if any runs.
func (t Table) pressed() (domain.SeatSight, bool) {
	if t.MyTurn() {
		return t.Seats[t.Seat], t.Seats[t.Seat].Deadline > 0
	}
	for _, seat := range t.Seats {
		if seat.Awaited && seat.Deadline > 0 {
			return seat, true
		}
	}
	return domain.SeatSight{}, false
}

// cues lists the sounds that the table's present state calls for.
func (t Table) cues() []string {
	var cues []string
	switch {
	case t.calledNow():
		cues = append(cues, fmt.Sprintf("turn:%d-%s", t.Round, t.Seats[t.Seat].TurnKey))
	case t.Status == domain.Over && won(t.Result, t.Seat):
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

func canNudge(sight domain.Sight, seat engine.Seat) bool {
	return sight.Seated() && seat != sight.Seat && sight.Seats[seat].Awaited && sight.Seats[seat].Player != 0 && sight.Seats[seat].Bot == ""
}

func away(seat domain.SeatSight) bool { return seat.Player != 0 && !seat.Present }

// seatOf finds a player's seat, or [engine.Spectator].
func seatOf(seats []domain.SeatSight, player domain.PlayerID) engine.Seat {
	for i, seat := range seats {
		if seat.Player == player {
			return engine.Seat(i)
		}
	}
	return engine.Spectator
}

func replayURL(ctx context.Context, code string, round int) string {
	return URL(ctx, "t", code, "replay") + "?round=" + strconv.Itoa(round)
}

// download is one way to save a game.
type download struct{ title, url string }

// downloads offers the game's own formats once it is over, and Parlor's always.
func downloads(ctx context.Context, sight domain.Sight, over bool) []download {
	return downloadsOf(ctx, sight, "?round="+strconv.Itoa(sight.Round), over)
}

// downloads saves the game on the table, or all of a night that people drop in to.
func (t Table) downloads(ctx context.Context) []download {
	if len(t.Game.Formats()) > 0 && t.Game.DropsIn() {
		return downloadsOf(ctx, t.Sight, "?", t.Round > 0)
	}
	return downloads(ctx, t.Sight, t.Status == domain.Over)
}

func downloadsOf(ctx context.Context, sight domain.Sight, query string, over bool) []download {
	record := URL(ctx, "t", sight.Code, "record") + query
	var list []download
	for _, format := range sight.Game.Formats() {
		if over && format.Write != nil {
			list = append(list, download{format.Title, record + "&format=" + url.QueryEscape(format.Name)})
		}
	}
	return append(list, download{T(ctx, "export.own"), record})
}
