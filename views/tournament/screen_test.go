package tournament

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/a-h/templ"

	"parlor/engine"
	"parlor/engine/poker/tournament"
	"parlor/internal/domain"
	"parlor/internal/i18n"
	"parlor/views/internal/scene"
	"parlor/views/screen"
)

func snapshotOf(match engine.Match, viewer engine.Seat) domain.Snapshot {
	snapshot := domain.Snapshot{
		Code: "code", Game: match.Game(), Options: match.Setup().Options, Status: domain.Playing,
		Seat: viewer, IsHost: viewer <= 0, View: match.View(viewer),
	}
	for seat := range engine.Seat(snapshot.Options.Seats()) {
		_, awaited := match.Turn(seat)
		occupant := domain.Occupant{Player: domain.PlayerID(seat + 1), Name: fmt.Sprintf("<i>%d", seat)}
		snapshot.Seats = append(snapshot.Seats, domain.SeatSnapshot{Occupant: occupant, Awaited: awaited})
	}
	return snapshot
}

func draw(t *testing.T, language *i18n.Language, snapshot domain.Snapshot, parts screen.Parts, more ...templ.Component) string {
	for _, part := range []templ.Component{parts.Board, parts.Hand, parts.History, parts.Tools, parts.Dialogs, parts.Status, parts.Aside} {
		if part != nil {
			more = append(more, part)
		}
	}
	for seat := range engine.Seat(len(snapshot.Seats)) {
		if parts.Score != nil && parts.Shows(seat) {
			more = append(more, parts.Score(seat))
		}
	}
	return scene.Render(t, language, domain.Player{}, templ.Join(more...))
}

func TestEveryMomentOfATournamentIsDrawnInWords(t *testing.T) {
	random, game := rand.New(rand.NewPCG(3, 1)), tournament.New()
	options := engine.Options{
		"seats": "10", "table": "4", "stack": "60", "rebuys": "1", "addon": "20", "late": "1", "price": "5.00 EUR",
		"levels": "5/10 3; break 1; 10/20/20 1", "payouts": "30 20 20 10 10 10",
	}
	var all strings.Builder
	selfPlay := engine.SelfPlay{Random: random, MostGames: 200}
	selfPlay.Decide = func(match engine.Match, turn engine.Turn, now time.Duration) (engine.Match, error) {
		legal := game.Legal(match.View(turn.Seat))
		return match.Play(engine.Move{Seat: turn.Seat, Text: legal[random.IntN(len(legal))], At: now}, random)
	}
	selfPlay.Watch = func(match engine.Match) error {
		viewer := engine.Seat(random.IntN(options.Seats()+1) - 1)
		if viewer != engine.Spectator && !match.Seated(viewer) {
			return nil
		}
		snapshot, spectator := snapshotOf(match, viewer), snapshotOf(match, engine.Spectator)
		standings, err := game.Ask(snapshot.View, "ledger")
		language := i18n.Languages()[random.IntN(len(i18n.Languages()))]
		page := draw(t, language, snapshot, Screen{}.Parts(snapshot), Screen{}.Answer(snapshot, standings)) + draw(t, i18n.English, spectator, Screen{}.TV(spectator))
		for _, mark := range []string{i18n.Missing, "{", "<i>", "%!"} {
			if at := strings.Index(page, mark); at >= 0 {
				t.Fatalf("a page has %s", page[max(0, at-60):min(len(page), at+60)])
			}
		}
		all.WriteString(page)
		return err
	}
	for _, err := range selfPlay.Play(t.Context(), game, engine.Setup{Options: options}) {
		if err != nil {
			t.Fatal(err)
		}
	}
	for _, text := range []string{"Hand for hand", "Final table", "Break", "Waiting for a rebuy", "You finished", "tournament-moved", "€"} {
		if !strings.Contains(all.String(), text) {
			t.Errorf("no page said %q", text)
		}
	}
}

func TestTheLastHandIsAnnounced(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	match, err := tournament.New().Start(engine.Setup{Options: engine.Options{"seats": "10"}})
	for seat := engine.Seat(0); seat < 10 && err == nil; seat++ {
		match, err = match.Join(seat, 0, random)
	}
	// The start, and a deal at each table.
	for i := 0; i < 3 && err == nil; i++ {
		match, err = match.TimeOut(match.Turns()[0].Await, "", time.Minute, random)
	}
	if err == nil {
		match, err = match.Direct("end", time.Minute, random)
	}
	if err != nil {
		t.Fatal(err)
	}
	player, spectator := snapshotOf(match, 1), snapshotOf(match, engine.Spectator)
	for where, page := range map[string]string{"phone": draw(t, i18n.English, player, Screen{}.Parts(player)), "TV": draw(t, i18n.English, spectator, Screen{}.TV(spectator))} {
		if !strings.Contains(page, "Last hand") {
			t.Errorf("the %s does not say so", where)
		}
	}
}
