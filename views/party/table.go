// Package party draws what Bluff and Quips have in common: the form for an answer, the
// ballot, the reveal, the people and their standings. It reads a game's own words under its id.
package party

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"parlor/engine"
	"parlor/engine/party"
	"parlor/internal/domain"
	"parlor/views/kit"
	"parlor/views/screen"
)

// PeopleSheet styles the lists of players. [Rail] also needs RailSheet.
const (
	PeopleSheet = "css/party/people.css"
	RailSheet   = "css/party/rail.css"
)

// Screen is the part of a game's screen that is the same for both.
type Screen struct{}

// Assets lists the style sheets and the script.
func (Screen) Assets() []string {
	return []string{kit.PiecesSheet, PeopleSheet, RailSheet, "css/party/cards.css", "css/party/table.css", "js/party/table.js"}
}

// TVAssets lists the television's style sheets.
func (Screen) TVAssets() []string {
	return []string{PeopleSheet, "css/party/cards.css", "css/party/tv.css"}
}

// Answer draws nothing: these games have nothing to look up.
func (Screen) Answer(domain.Snapshot, any) templ.Component { return templ.NopComponent }

// Table is a snapshot, with the part of its view that the games share.
type Table struct {
	domain.Snapshot
	Phase   party.Phase
	Key     string
	Players []party.Player
	// Answers are numbered from 1, and Ballot and Vote are the viewer's own.
	Answers []string
	Ballot  []int
	Vote    int
	// SecretVoters is set where naming those who have voted would point at the authors, who do not.
	SecretVoters bool
	// Recorded is set in a replay, where nothing can be done and nothing is staged.
	Recorded bool
	// public is a spectator's, from which the lists of people are drawn once for all.
	public *domain.Common[Table]
}

// Reader completes a game's way of reading a snapshot. Keep what it returns in a package's variable.
func Reader(read func(domain.Snapshot) Table) func(domain.Snapshot) Table {
	public := domain.Derive(read)
	return func(snapshot domain.Snapshot) Table {
		t := read(snapshot)
		t.public = public(snapshot.Shared())
		return t
	}
}

// Parts surrounds a game's board. Thirty players do not fit the frame's cards, so they are a list.
// Step names the step of the how-to that explains the phase.
func (t Table) Parts(board, history, status templ.Component, step string) screen.Parts {
	parts := screen.Parts{Board: board, History: historyPanel(t, history), Status: status, Rail: Rail(t, step)}
	if !t.Recorded {
		parts.Hand, parts.Tools = hand(t), tools(t)
	}
	return parts
}

// TVParts surrounds a game's stage, with the scores beside it, or the leaders' if they are too many.
func (t Table) TVParts(board, status templ.Component) screen.Parts {
	parts := screen.Parts{Board: board, Status: status, Aside: leaders(t)}
	if !t.Thronged() {
		parts.Score = func(seat engine.Seat) templ.Component { return points(t.Players[seat].Score) }
	}
	return parts
}

// TurnText names the phase, except to those who wait for others.
func (t Table) TurnText(ctx context.Context) string {
	if t.MyTurn() || t.Phase == party.Revealing || t.Phase == party.Scoring {
		return kit.T(ctx, "party.call."+string(t.Phase))
	}
	return ""
}

// Progress is the line on where the round stands. It must not run ahead of the staging.
func (t Table) Progress(ctx context.Context, endedEarly bool) string {
	switch {
	case t.Phase == party.Over && endedEarly:
		return kit.T(ctx, "party.status.early")
	case t.Phase == party.Writing || t.Phase == party.Voting:
		done := len(t.seatsThat(func(p party.Player) bool { return p.Done }))
		return kit.T(ctx, "party.status."+string(t.Phase), "done", done, "all", len(t.playing()))
	}
	return kit.T(ctx, t.Game.ID+".status."+string(t.Phase))
}

// Acts reports whether the viewer has a move to make.
func (t Table) Acts() bool { return t.MyTurn() && !t.Recorded }

// SitsOut reports whether the viewer has a seat, but no part in this phase.
func (t Table) SitsOut() bool { return t.Seated() && !t.Players[t.Seat].Playing }

// TooFew reports whether the game waits for players.
func (t Table) TooFew() bool { return t.Phase == party.Gathering && len(t.ranked()) < t.Game.Seats.Min }

// Thronged reports whether the standings alone fill a television.
func (t Table) Thronged() bool { return crowding(len(t.ranked())) == "throng" }

// ID names an element of the present phase or step, so that the next one's is new.
func (t Table) ID(name string) string {
	return fmt.Sprintf("%s-%s-%d-%s", t.Game.ID, name, t.Round, strings.ReplaceAll(t.Key, ".", "-"))
}

// Moves is where a move is posted.
func (t Table) Moves(ctx context.Context) string { return kit.URL(ctx, "t", t.Code, "moves") }

func (t Table) seatsThat(test func(party.Player) bool) (seats []engine.Seat) {
	for seat, player := range t.Players {
		if test(player) {
			seats = append(seats, engine.Seat(seat))
		}
	}
	return seats
}

func (t Table) playing() []engine.Seat {
	return t.seatsThat(func(p party.Player) bool { return p.Playing })
}

// ranked lists the seated, the leader first.
func (t Table) ranked() []engine.Seat {
	seats := t.seatsThat(func(p party.Player) bool { return p.Seated })
	slices.SortStableFunc(seats, func(a, b engine.Seat) int { return cmp.Compare(t.Players[b].Score, t.Players[a].Score) })
	return seats
}

// shown lists the answers to show: the viewer's own choice, or all for an onlooker.
func (t Table) shown() []int {
	if len(t.Ballot) > 0 {
		return t.Ballot
	}
	all := make([]int, len(t.Answers))
	for i := range all {
		all[i] = i + 1
	}
	return all
}

// Wrote reports whether a stand-in did.
func Wrote(p party.Player) bool { return p.StandInWrote }

// Voted reports whether a stand-in did.
func Voted(p party.Player) bool { return p.StandInVoted }

// Names lists people in a line, with a mark for what a stand-in did.
func (t Table) Names(ctx context.Context, seats []engine.Seat, standIn func(party.Player) bool) string {
	names := make([]string, len(seats))
	for i, seat := range seats {
		names[i] = kit.MoverName(ctx, t.Seats[seat], standIn(t.Players[seat]))
	}
	return strings.Join(names, ", ")
}

// crowding sizes a list by its length.
func crowding(length int) string {
	switch {
	case length > 16:
		return "throng"
	case length > 8:
		return "crowd"
	}
	return "few"
}
