package poker

import (
	"context"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"parlor/engine"
	"parlor/engine/poker"
	"parlor/engine/poker/card"
	"parlor/engine/poker/hand"
	"parlor/internal/domain"
	"parlor/internal/i18n"
	"parlor/views/internal/golden"
	"parlor/views/screen"
)

func snapshotOf(match engine.Match, viewer engine.Seat) domain.Snapshot {
	snapshot := domain.Snapshot{
		Code: "code", Game: match.Game(), Options: match.Setup().Options, Status: domain.Playing, Round: match.Setup().Round,
		Seat: viewer, IsHost: viewer == 0, View: match.View(viewer),
	}
	for seat := range engine.Seat(snapshot.Options.Seats()) {
		_, awaited := match.Turn(seat)
		occupant := domain.Occupant{Player: domain.PlayerID(seat + 1), Name: fmt.Sprintf("<i>%d", seat)}
		snapshot.Seats = append(snapshot.Seats, domain.SeatSnapshot{Occupant: occupant, Awaited: awaited})
	}
	return snapshot
}

var (
	flaw      = regexp.MustCompile(`.{0,60}(` + i18n.Missing + `|\{\w+\}|<i>|%!).{0,60}`)
	elementID = regexp.MustCompile(` id="[^"]*"`)
)

func checkHTML(t *testing.T, html string) {
	t.Helper()
	for _, mark := range []string{i18n.Missing, "{", "<i>", "%!"} {
		if strings.Contains(html, mark) {
			t.Fatalf("a page has %s", flaw.FindString(html))
		}
	}
	seen := map[string]bool{}
	for _, id := range elementID.FindAllString(html, -1) {
		if seen[id] {
			t.Fatalf("two elements have%s", id)
		}
		seen[id] = true
	}
}

func TestEveryMomentOfEveryVariantIsDrawnInWords(t *testing.T) {
	for i, code := range hand.Codes() {
		random := rand.New(rand.NewPCG(uint64(i), 1))
		options := engine.Options{"variant": code, "seats": strconv.Itoa(2 + i%5), "stack": "60", "twice": "true", "rake": "5", "bomb": "5", "rabbit": "true"}
		if i%3 == 2 {
			options["format"] = "tournament"
		}
		selfPlay := engine.SelfPlay{Random: random, MostGames: 5}
		for range options.Seats() {
			selfPlay.Levels = append(selfPlay.Levels, engine.Random)
		}
		selfPlay.Watch = func(match engine.Match) error {
			snapshot, language := snapshotOf(match, engine.Seat(random.IntN(options.Seats()+1)-1)), i18n.Languages()[random.IntN(len(i18n.Languages()))]
			parts := []func(domain.Snapshot) screen.Parts{Screen{}.Parts, Screen{}.Parts, Screen{}.ReplayParts, Screen{}.TV}[random.IntN(4)](snapshot)
			ledger := Screen{}.Answer(snapshot, snapshot.View.(poker.View).Ledger())
			checkHTML(t, golden.Render(t, language, parts.Board, parts.Hand, parts.History, parts.Tools, parts.Dialogs, parts.Status, ledger, Screen{}.RoundList([]domain.Snapshot{snapshot})))
			return nil
		}
		for _, err := range selfPlay.Play(t.Context(), poker.New(), engine.Setup{Options: options}) {
			if err != nil {
				t.Fatal(err)
			}
		}
	}
	for _, language := range i18n.Languages() {
		checkHTML(t, golden.Render(t, language, Screen{}.Cover(), Screen{}.HowTo()))
	}
}

func replayed(t *testing.T, log string) engine.Match {
	t.Helper()
	return golden.Replay(t, poker.New(), engine.Options{"seats": "3"}, log)
}

func TestAShowdownExplainsEachPot(t *testing.T) {
	match := replayed(t, "0 join; 1 join; 2 join; 0 buyin 400; - hand; - d dh p1 KsQd; - d dh p2 KhQc; - d dh p3 AsAh; "+
		"0 p3 cbr 400; 1 p1 cbr 1000; 2 p2 cc; - p1 sm KsQd; - p2 sm KhQc; - p3 sm AsAh; - d db Kd7c2h; - d db 9s; - d db 3d")
	table := tableOf(snapshotOf(match, engine.Spectator), engine.Spectator)
	ctx, told := context.Background(), []string{}
	for _, s := range table.shares() {
		told = append(told, table.shareTitle(ctx, s), table.shareText(ctx, s), s.reason(ctx))
	}
	want := "Main pot; <i>0 wins 1,200; Pair of Aces; Side pot; <i>1 and <i>2 split 1,200; Pair of Kings"
	if got := strings.Join(told, "; "); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	for _, c := range table.view.Boards[0] {
		if marked := table.winning.Has(c); marked != card.MustParse("Kd9s7c").Set().Has(c) {
			t.Errorf("%s is marked: %v", c, marked)
		}
	}
}

func TestTheLedgerNamesThoseWhoLeft(t *testing.T) {
	match := replayed(t, "0 join; 1 join; 1 quit; 1 join; 1 quit; 2 join; 2 quit; 1 join")
	snapshot := snapshotOf(match, 0)
	// Seat 1's first stay was that of its present holder; seat 2's guest has deleted their name.
	snapshot.Departed = []domain.Departure{
		{Seat: 1, Occupant: domain.Occupant{Player: 9, Name: "From an earlier night"}},
		{Seat: 1, Occupant: snapshot.Seats[1].Occupant},
		{Seat: 1, Occupant: domain.Occupant{Bot: engine.Hard}},
		{Seat: 2, Occupant: domain.Occupant{Player: 7}},
	}
	var rows []string
	for _, p := range tableOf(snapshot, 0).people(context.Background(), snapshot.View.(poker.View).Ledger()) {
		rows = append(rows, fmt.Sprint(p.name, " ", p.Bought, " ", p.Left))
	}
	if got, want := strings.Join(rows, "; "), "<i>0 1000 false; <i>1 2000 false; Hard bot 1000 true; Earlier guests 1000 true"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAChanceIsNeverRoundedToACertainty(t *testing.T) {
	for chance, want := range map[float64]string{0: "0", 0.001: "<1", 0.456: "46", 0.999: ">99", 1: "100"} {
		if got := percent(chance); got != want {
			t.Errorf("%v is %s, want %s", chance, got, want)
		}
	}
}
