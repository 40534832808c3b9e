package quips

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"parlor/engine"
	"parlor/engine/quips"
	"parlor/internal/domain"
	"parlor/internal/i18n"
	"parlor/views/internal/golden"
	"parlor/views/kit"
)

func snapshotOf(match engine.Match, seat engine.Seat) domain.Snapshot {
	seats := domain.SeatSnapshots([]domain.Occupant{{Player: 1, Name: "Ann"}, {Player: 2, Name: "<b>Bo"}, {Bot: engine.Easy}, {Player: 3, Name: "Di"}})
	for i := range seats {
		_, seats[i].Awaited = match.Turn(engine.Seat(i))
	}
	return domain.Snapshot{Code: "code", Game: match.Game(), Seat: seat, IsHost: seat == 0, Seats: seats, View: match.View(seat)}
}

// play shows each state of a game in which seats answer as told.
func play(t *testing.T, options engine.Options, answers [4]string, show func(engine.Match, quips.View)) {
	random := rand.New(rand.NewPCG(1, 2))
	match, err := quips.New().Start(engine.Setup{Options: options.With("seats", "4")})
	for seat := engine.Seat(0); seat < 4 && err == nil; seat++ {
		show(match, match.View(0).(quips.View))
		match, err = match.Join(seat, 0, random)
	}
	for err == nil {
		view := match.View(0).(quips.View)
		if show(match, view); match.Over() {
			return
		}
		turn := match.Turns()[0]
		move := engine.Move{Seat: turn.Seat, Text: "skip " + view.Key, Host: true}
		if turn.Kind == engine.Decision && view.Answers == nil {
			move.Text = answers[turn.Seat]
		} else if turn.Kind == engine.Decision {
			move.Text = match.Game().Legal(match.View(turn.Seat))[1]
		}
		match, err = match.Play(move, random)
	}
	t.Fatal(err)
}

func TestEveryStateDrawsForEveryoneAndTextStaysText(t *testing.T) {
	for _, answers := range [][4]string{{"write <i>a", "write b", "write c", "pass"}, {"write same", "write same", "pass", "pass"}, {"pass", "pass", "pass", "pass"}} {
		play(t, engine.Options{"rounds": "2", "prompts": "<i>Mine"}, answers, func(match engine.Match, view quips.View) {
			for seat := engine.Spectator; seat < 4; seat++ {
				for _, language := range i18n.Languages() {
					phone, tv, replay := Screen{}.Parts(snapshotOf(match, seat)), Screen{}.TV(snapshotOf(match, engine.Spectator)), Screen{}.ReplayParts(snapshotOf(match, seat))
					html := golden.Render(t, language, phone.Status, phone.Board, phone.Hand, phone.Tools, phone.History, phone.Rail, tv.Board, replay.Board, Screen{}.HowTo())
					if strings.Contains(html, "<b>Bo") || strings.Contains(html, "<i>") {
						t.Fatalf("at %s a player's text became markup in %s", view.Key, html)
					}
				}
			}
		})
	}
}

func TestTheScreensOfAGame(t *testing.T) {
	seen := map[string]bool{}
	options := engine.Options{"rounds": "2", "prompts": "One\nTwo\nThree\nFour\nFive"}
	play(t, options, [4]string{"write a", "write b", "write c", "write d"}, func(match engine.Match, view quips.View) {
		if name := fmt.Sprintf("%d-%s", view.Round, view.Phase); !seen[name] && match.Seated(3) {
			seen[name] = true
			phone, tv := Screen{}.Parts(snapshotOf(match, 0)), Screen{}.TV(snapshotOf(match, engine.Spectator))
			golden.Check(t, name, golden.Render(t, i18n.English, phone.Status, phone.Board, phone.Hand, tv.Board))
		}
	})
}

func TestAPhoneHasItsPlayersLanguageAndATelevisionTheTables(t *testing.T) {
	play(t, engine.Options{"rounds": "1"}, [4]string{"write a", "write b", "write c", "write d"}, func(match engine.Match, view quips.View) {
		if view.Prompt == nil {
			return
		}
		phone, tv := Screen{}.Parts(snapshotOf(match, 0)).Board, Screen{}.TV(snapshotOf(match, engine.Spectator)).Board
		if html := golden.Render(t, i18n.Russian, phone); !strings.Contains(html, view.Prompt.In("ru")) {
			t.Errorf("at %s the phone shows %s", view.Key, html)
		}
		if html := golden.Render(t, i18n.Russian, tv); strings.Contains(html, view.Prompt.In("ru")) {
			t.Errorf("at %s the television shows %s", view.Key, html)
		}
	})
}

func TestNoScreenPointsAtAPairsAuthors(t *testing.T) {
	play(t, engine.Options{"rounds": "2"}, [4]string{"write a", "write b", "write c", "write d"}, func(match engine.Match, view quips.View) {
		if view.Pair == 0 || view.Revealed != nil {
			return
		}
		tv := Screen{}.TV(snapshotOf(match, engine.Spectator))
		if html := golden.Render(t, i18n.English, tv.Board, tv.Aside); tv.Score != nil || strings.Contains(html, "party-roster") {
			t.Errorf("at %s the television shows who votes: %s", view.Key, html)
		}
		for seat := engine.Spectator; seat < 4; seat++ {
			page := Screen{}.Parts(snapshotOf(match, seat))
			if html := golden.Render(t, i18n.English, page.Board, page.Rail, page.History); page.Score != nil || strings.Contains(html, "party-tick") {
				t.Errorf("at %s seat %d is shown who has voted: %s", view.Key, seat, html)
			}
		}
		ctx := kit.WithVisit(t.Context(), kit.Visit{Language: i18n.English})
		if (Screen{}).TurnText(ctx, snapshotOf(match, engine.Spectator)) == "" {
			t.Errorf("at %s the frame is left to name those who vote", view.Key)
		}
	})
}
