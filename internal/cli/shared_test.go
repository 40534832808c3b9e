package cli

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"parlor/engine"
	"parlor/internal/cli/games"
	"parlor/internal/domain"
	"parlor/internal/i18n"
	"parlor/views/kit"
	"parlor/views/screen"
	"parlor/views/table"
)

func seenFrom(match engine.Match, viewer engine.Seat) domain.Snapshot {
	snapshot := domain.Snapshot{
		Code: "code", Game: match.Game(), Options: match.Setup().Options, Status: domain.Playing, Round: match.Setup().Round,
		Seat: viewer, Viewer: domain.Player{ID: domain.PlayerID(viewer + 1)}, IsHost: viewer == 0, View: match.View(viewer),
	}
	for seat := range engine.Seat(snapshot.Options.Seats()) {
		_, awaited := match.Turn(seat)
		occupant := domain.Occupant{Player: domain.PlayerID(seat + 1), Name: fmt.Sprint("Guest ", seat)}
		snapshot.Seats = append(snapshot.Seats, domain.SeatSnapshot{Occupant: occupant, Awaited: awaited, Present: true})
	}
	if snapshot.Seated() {
		snapshot.Preview = match.Game().Preview(snapshot.View, "")
	}
	return snapshot
}

func liveHTML(t *testing.T, s screen.Screen, snapshot domain.Snapshot, memo *domain.Memo) string {
	t.Helper()
	var html strings.Builder
	ctx := kit.WithVisit(t.Context(), kit.Visit{Language: i18n.English, Player: snapshot.Viewer, Memo: memo})
	for _, fragment := range table.Fragments(table.Table{Snapshot: snapshot, Screen: s, Watching: true}) {
		if fragment.Content != nil && fragment.Basis() == nil {
			if err := fragment.Content.Render(ctx, &html); err != nil {
				t.Fatal(err)
			}
		}
	}
	return html.String()
}

// Whoever looks first, each gets the page that their own view alone would give: nothing of another's, and all of their own.
func TestSharingPartsChangesNobodysPage(t *testing.T) {
	variants := map[string][]engine.Options{"poker": {{"variant": "NT"}, {"variant": "F7S"}, {"variant": "N2L1D"}}}
	for _, game := range games.Shelf() {
		if game.RealPieces {
			continue // It has no bots to play it, and shares no parts.
		}
		if variants[game.ID] == nil {
			variants[game.ID] = []engine.Options{{}}
		}
		for _, options := range variants[game.ID] {
			if game.ID != "puzzle" { // It has no bot, and no secrets between seats.
				t.Run(game.ID, func(t *testing.T) { checkSharing(t, game, options) })
			}
		}
	}
}

func checkSharing(t *testing.T, game screen.ShelfEntry, options engine.Options) {
	random, seats := rand.New(rand.NewPCG(7, 7)), max(game.Seats.Min, min(4, game.Seats.Default))
	options["seats"] = strconv.Itoa(seats)
	enough, steps, memo := errors.New("enough"), 0, new(domain.Memo)
	selfPlay := engine.SelfPlay{Random: random, MostGames: 8, Watch: func(match engine.Match) error {
		memo.Age()
		common := domain.Unshared(seenFrom(match, engine.Spectator))
		for _, viewer := range random.Perm(seats + 1) {
			snapshot := seenFrom(match, engine.Seat(viewer-1))
			alone := liveHTML(t, game.Screen, snapshot, nil)
			snapshot.Common = common
			if shared := liveHTML(t, game.Screen, snapshot, memo); shared != alone {
				at := 0
				for at < min(len(shared), len(alone)) && shared[at] == alone[at] {
					at++
				}
				t.Fatalf("at step %d seat %d gets\n%.300s\nin place of\n%.300s", steps, viewer-1, shared[max(0, at-100):], alone[max(0, at-100):])
			}
		}
		if steps++; steps == 80 {
			return enough
		}
		return nil
	}}
	for range seats {
		selfPlay.Levels = append(selfPlay.Levels, engine.Random)
	}
	for _, err := range selfPlay.Play(t.Context(), game.Game, engine.Setup{Options: options}) {
		if err != nil && steps < 80 {
			t.Fatal(err)
		}
	}
}
