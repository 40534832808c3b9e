package cli

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"parlor/engine"
	"parlor/internal/cli/games"
	"parlor/internal/domain"
	"parlor/internal/i18n"
	"parlor/views/notices"
)

func TestEveryGamesNoticesArePlainWords(t *testing.T) {
	words := notices.Words{Shelf: games.Shelf()}
	for _, game := range words.Shelf {
		if game.RealPieces || game.ID == "puzzle" {
			continue // They have no bots to play them.
		}
		seats, steps := max(game.Seats.Min, 2), 0
		selfPlay := engine.SelfPlay{Random: rand.New(rand.NewPCG(7, 7)), MostGames: 1, Watch: func(match engine.Match) error {
			for _, language := range i18n.Languages() {
				title, body, err := words.Word(language.Code, domain.News{Kind: domain.TurnNotice, Table: seenFrom(match, engine.Spectator)})
				if text := title + ": " + body; err != nil || body == "" || strings.ContainsAny(text, "<>{}&\n\x00") || strings.Contains(text, i18n.Missing) {
					t.Errorf("%s, step %d: %q, %v", game.ID, steps, text, err)
				}
			}
			if steps++; steps == 12 {
				return engine.ErrOver
			}
			return nil
		}}
		for range seats {
			selfPlay.Levels = append(selfPlay.Levels, engine.Random)
		}
		for _, err := range selfPlay.Play(t.Context(), game.Game, engine.Setup{Options: engine.Options{"seats": strconv.Itoa(seats)}}) {
			if err != nil && steps < 12 {
				t.Errorf("%s: %v", game.ID, err)
			}
		}
	}
}
