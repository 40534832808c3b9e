// Package room draws a room's page, the form that deals a game, and the scoreboard.
package room

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/views/access"
	"parlor/views/invite"
	"parlor/views/kit"
	"parlor/views/screen"
)

// Room is what a room's live page shows: the form to join, or else the tables, people and scores.
type Room struct {
	domain.RoomSnapshot
	Shelf      screen.Shelf
	Invitation invite.Invitation
	Alerts     access.Alerts
	// TVAddress is what to type on a television.
	TVAddress string
	// Cards go below the people, such as their times for today's puzzles. They are drawn once, with the page.
	Cards []templ.Component
}

// Fragments are the live parts of a room's page.
func Fragments(r Room) kit.Fragments {
	in, basis := r.IsMember, r.withoutCrowd()
	return kit.Fragments{
		r.Alerts.Fragment(),
		{ID: "room-door", Content: kit.When(!in, door(r))},
		{ID: "room-head", Content: kit.When(in, heading(r))},
		{ID: "room-tables", Content: kit.When(in && (!r.IsHost || len(r.crowd().Value().open) > 0), tableList(r))},
		{ID: "room-games", Content: kit.When(r.IsHost, gamePicker(r))},
		{ID: "room-winnings", Content: kit.When(in && len(r.Scores.Winnings) > 0, sharedWinnings(r.crowd()))},
		{ID: "room-scores", Content: kit.When(in && (len(r.Scores.Season) > 0 || len(r.People) > 1), sharedScoreboard(r.crowd(), r.IsHost))},
		{ID: "room-people", Content: kit.When(in, peopleCard(r))},
		{ID: "room-invitation", Content: kit.When(in, kit.Cached(basis, invitationCard))},
		{ID: "room-tv", Content: kit.When(r.IsHost, tvSettings(r))},
		{ID: "room-corrections", Content: kit.When(r.IsHost, sharedCorrections(r.crowd()))},
		{ID: "room-settings", Content: kit.When(in, kit.Cached(basis, settings))},
	}
}

// withoutCrowd is the room without what an arrival changes, as the basis of cached fragments. Two people
// stay, which tell whether the host is alone.
func (r Room) withoutCrowd() *Room {
	r.People, r.Tables, r.Scores, r.Common = r.People[:min(len(r.People), 2)], nil, domain.Scoreboard{}, nil
	return &r
}

// PickField names the checkbox that deals a person into a game.
func PickField(player domain.PlayerID) string { return fmt.Sprint("pick-", player) }

func (r Room) action(ctx context.Context, name string) string { return kit.URL(ctx, "r", r.Code, name) }

func (r Room) me() domain.Person { return r.People[r.IndexOf(r.Viewer.ID)] }

// paused reports whether the room has running games, and whether a host has paused them all.
func (r Room) paused() (running, paused bool) {
	paused = true
	for _, t := range r.crowd().Value().open {
		if t.Status == domain.Playing && !t.Terms.Halted && t.Terms.Options.Tempo() == engine.Live {
			running, paused = true, paused && t.Terms.Pause == domain.PausedByHost
		}
	}
	return running, running && paused
}

// HereFirst splits the people's indexes into those who are here or playing, and the others.
func HereFirst(people []domain.Person) (here, others []int) {
	for i, person := range people {
		if person.Here || person.Playing {
			here = append(here, i)
		} else {
			others = append(others, i)
		}
	}
	return here, others
}

func personNote(ctx context.Context, person domain.Person, mine bool) string {
	switch {
	case mine:
		return kit.T(ctx, "seat.you")
	case person.Playing:
		return kit.T(ctx, "room.playing")
	case person.Queued:
		return kit.T(ctx, "room.next")
	}
	return ""
}

// hasFreeSeat reports whether a newcomer could sit down at a table.
func hasFreeSeat(t domain.RoomTable) bool {
	return !t.Terms.Locked && !t.Terms.Halted && slices.ContainsFunc(t.Seats, func(seat domain.SeatSnapshot) bool { return seat.Vacant() })
}

func tableState(ctx context.Context, t domain.RoomTable) string {
	switch {
	case t.Terms.Halted:
		return kit.T(ctx, "halted.state")
	case t.Status == domain.Waiting:
		return kit.T(ctx, "lobby.waiting")
	case t.Terms.Pause != "":
		return kit.T(ctx, "pause.title")
	case t.Terms.OverDays():
		return kit.T(ctx, "tempo.over-days")
	}
	return kit.T(ctx, "turn.nobody")
}

// nightTitle is "Tonight", or the date of the last night once that is over.
func nightTitle(ctx context.Context, scores domain.Scoreboard) string {
	if scores.Past {
		return kit.T(ctx, "scores.last-time", "date", kit.DateText(ctx, scores.Began))
	}
	return kit.T(ctx, "scores.tonight")
}

func rankNote(ctx context.Context, rank domain.Rank) string {
	parts := []string{kit.T(ctx, "profile.played", "n", rank.Played)}
	if rank.Wins > 0 {
		parts = append(parts, kit.T(ctx, "profile.wins", "n", rank.Wins))
	}
	if rank.Corrected != 0 {
		parts = append(parts, kit.T(ctx, "scores.corrected", "points", kit.GroupedGain(ctx, rank.Corrected)))
	}
	return strings.Join(parts, " · ")
}

// GamesText lists what was played: "Tiles ×2 · Bluff".
func GamesText(ctx context.Context, games []domain.ScoreEntry) string {
	var ids []string
	counts := map[string]int{}
	for _, game := range games {
		if counts[game.Game]++; counts[game.Game] == 1 {
			ids = append(ids, game.Game)
		}
	}
	for i, id := range ids {
		if ids[i] = kit.GameName(ctx, id); counts[id] > 1 {
			ids[i] += fmt.Sprint(" ×", counts[id])
		}
	}
	return strings.Join(ids, " · ")
}
