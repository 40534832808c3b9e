package tiles

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"parlor/engine"
	"parlor/engine/tiles"
	"parlor/internal/i18n"
	"parlor/views/internal/golden"
	"parlor/views/screen"
)

func TestEveryReviewedTurnIsWordedAndDrawn(t *testing.T) {
	gaps := regexp.MustCompile(i18n.Missing + `[\w.-]*|\{\w+\}|NaN`)
	game, random := tiles.New(), rand.New(rand.NewPCG(1, 0))
	reviewer, _ := game.Reviewer()
	for _, seats := range []string{"2", "3"} {
		match, err := game.Start(engine.Setup{Options: engine.Options{"seats": seats}})
		if err == nil {
			match, err = match.Settle(0, random)
		}
		for err == nil && !match.Over() {
			seat := match.Turns()[0].Seat
			match, err = match.Play(engine.Move{Seat: seat, Text: game.Bot(t.Context(), match.View(seat), engine.Medium, random)}, random)
		}
		if err != nil {
			t.Fatal(err)
		}
		made, err := reviewer.Review(match, func() error { return nil })
		if err != nil {
			t.Fatal(err)
		}
		for i, turn := range made.(tiles.Review).Turns {
			language := i18n.Languages()[i%len(i18n.Languages())]
			html := golden.Render(t, language, Screen{}.Review(snapshotOf(match, 1, ""), made, screen.ReviewPlace{Turn: turn.Number}))
			if gap := gaps.FindString(html); gap != "" {
				t.Errorf("turn %d in %s has %s", turn.Number, language.Code, gap)
			}
			_, board, _ := strings.Cut(html, `id="tiles-turn"`)
			board, _, _ = strings.Cut(board, "</table>")
			if best := turn.Best[0].Play; best != nil && strings.Count(board, ` last"`) != len(best.Tiles) {
				t.Errorf("turn %d does not show %s", turn.Number, turn.Best[0].Move)
			}
		}
	}
}

func TestTheReasonForALoss(t *testing.T) {
	play := &tiles.Play{}
	played := tiles.Choice{Play: play, Score: 20, Worth: 20}
	for want, best := range map[string]tiles.Choice{
		"more":           {Play: play, Kept: "S", Score: 30, Worth: 30.5},
		"more-and-keeps": {Play: play, Kept: "S", Score: 30, Worth: 35},
		"more-but-keeps": {Play: play, Kept: "S", Score: 30, Worth: 25},
		"keeps":          {Play: play, Score: 20, Worth: 25},
		"less-but-keeps": {Play: play, Score: 10, Worth: 25},
		"whole-rack":     {Play: play, Score: 70, Worth: 70},
		"swap":           {Exchanged: "Q", Worth: 25},
		"best":           played,
	} {
		if got := reason(tiles.ReviewedTurn{Played: played, Best: []tiles.Choice{best}, Loss: best.Worth - played.Worth}); got != want {
			t.Errorf("%+v: got %s, want %s", best, got, want)
		}
	}
}
