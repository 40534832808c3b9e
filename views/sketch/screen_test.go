package sketch

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"parlor/engine"
	"parlor/engine/sketch"
	"parlor/internal/domain"
	"parlor/internal/i18n"
	"parlor/views/internal/golden"
)

func snapshotOf(match engine.Match, seat engine.Seat) domain.Snapshot {
	seats := domain.SeatSnapshots([]domain.Occupant{{Player: 1, Name: "Ann"}, {Player: 2, Name: "<b>Bo"}, {Bot: engine.Easy}})
	return domain.Snapshot{Code: "code", Game: match.Game(), Seat: seat, IsHost: seat == 0, Seats: seats, View: match.View(seat)}
}

// boards are what a phone and a television show of a match.
func boards(t *testing.T, match engine.Match, language *i18n.Language) string {
	return golden.Render(t, language, Screen{}.Parts(snapshotOf(match, 0)).Board, Screen{}.TV(snapshotOf(match, engine.Spectator)).Board)
}

func TestEveryStateOfAGame(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	match, err := sketch.New().Start(engine.Setup{Options: engine.Options{"seats": "3"}})
	for seat := engine.Seat(0); seat < 3 && err == nil; seat++ {
		match, err = match.Join(seat, 0, random)
	}
	for err == nil {
		view := match.View(0).(sketch.View)
		phone, replay := Screen{}.Parts(snapshotOf(match, 0)), Screen{}.ReplayParts(snapshotOf(match, 1))
		for _, language := range i18n.Languages() {
			html := boards(t, match, language) +
				golden.Render(t, language, phone.Hand, phone.Tools, phone.Status, phone.History, replay.Board, Screen{}.HowTo(), Screen{}.Album(snapshotOf(match, 0), 1))
			if strings.Contains(html, "<b>Bo") || strings.Contains(html, "<u>") {
				t.Errorf("a player's text became markup in %s", html)
			}
		}
		if view.Task != "" || view.Key == "1.2" || match.Over() {
			golden.Check(t, fmt.Sprint(view.Phase, "-", view.Key), golden.Render(t, i18n.English, phone.Status, phone.Board, phone.Hand))
		}
		if match.Over() {
			if strings.Contains(boards(t, match, i18n.English), "sketch-steps") {
				t.Error("the television explains a game that is over")
			}
			return
		}
		move := engine.Move{Seat: match.Turns()[0].Seat, Text: "next " + view.Key, Host: true}
		switch match.View(move.Seat).(sketch.View).Task {
		case sketch.Draw:
			move.Text = "draw 3 1 100 100 50 0 0 50;12 2 300 300"
		case sketch.Begin, sketch.Describe:
			move.Text = "write <u>"
		default:
			hearted, _ := match.Play(engine.Move{Seat: (view.Showing.Author + 1) % 3, Text: "heart " + view.Key}, random)
			if hearted.Len() == match.Len() || boards(t, hearted, i18n.English) != boards(t, match, i18n.English) {
				t.Errorf("a heart for %s was refused, or changed a board", view.Key)
			}
			match = hearted
		}
		match, err = match.Play(move, random)
	}
	t.Fatal(err)
}
