package branchline

import (
	"context"
	"slices"

	"parlor/engine"
	"parlor/engine/branchline"
	"parlor/internal/domain"
	"parlor/views/kit"
)

// table is a snapshot with the game's own types. It decides everything on the
// screen but what is selected.
type table struct {
	domain.Snapshot
	view    branchline.View
	preview branchline.Preview
}

func tableOf(snapshot domain.Snapshot) table {
	t := table{Snapshot: snapshot}
	t.view, _ = snapshot.View.(branchline.View)
	var drafted bool
	if t.preview, drafted = snapshot.Preview.(branchline.Preview); !drafted && t.Seated() {
		t.preview = branchline.Preview{Town: t.own().Town, Hand: t.own().Hand}
	}
	return t
}

func (t table) own() branchline.Player { return t.view.Players[t.Seat] }

// decides reports whether a phase awaits the viewer.
func (t table) decides(phase branchline.Phase) bool { return t.view.Phase == phase && t.own().Awaited }

func (t table) name(ctx context.Context, seat int) string { return kit.Mention(ctx, t.Seats[seat]) }

// guided reports whether the guide is still choosing the moves.
func (t table) guided() bool { return t.preview.Lesson > 0 && t.preview.Lesson <= branchline.Lessons }

// advice is the move that the guide or a hint points at.
func (t table) advice() string {
	if t.guided() {
		return t.preview.Taught
	}
	return t.preview.Hint
}

// taking is the draft with one more action.
func (t table) taking(action branchline.Action) string {
	return branchline.Draft{Actions: append(slices.Clone(t.preview.Actions), action)}.String()
}

func (t table) undoing() string {
	return branchline.Draft{Actions: t.preview.Actions[:max(0, len(t.preview.Actions)-1)]}.String()
}

// trainPay is the most that the train on out would earn now.
func (t table) trainPay() (most int) {
	for _, departure := range t.preview.Departures {
		most = max(most, departure.Pay.Total())
	}
	return most
}

// par is the score to reach: the team's in a co-op game.
func (t table) par() int {
	if t.view.Terms.Victory == branchline.Coop {
		return t.view.Terms.Par * len(t.view.Players)
	}
	return t.view.Terms.Par
}

func (t table) teamScore() (score int) {
	for _, player := range t.view.Players {
		score += player.Score
	}
	return score
}

func (t table) forfeited(seat engine.Seat) bool { return t.view.Players[seat].Forfeited }

// peeks reports whether a seat's town can be opened from its name.
func (t table) peeks(seat engine.Seat) bool { return seat != t.Seat }

// hour is how far the day has come: 0 in the first round, and 1 in the last.
func (t table) hour() hour { return hour(t.view.Round-1) / hour(t.view.Terms.Rounds-1) }
