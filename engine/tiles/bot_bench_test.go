package tiles

import (
	"math/rand/v2"
	"testing"

	"parlor/engine"
)

func botGame(tb testing.TB, options engine.Options, random *rand.Rand, levels ...engine.Level) View {
	return botMatch(tb, options, random, levels...).View(engine.Spectator).(View)
}

// botMatch plays a whole game as a table would, with a bot of some level in each seat.
func botMatch(tb testing.TB, options engine.Options, random *rand.Rand, levels ...engine.Level) engine.Match {
	match, err := New().Start(engine.Setup{Options: options})
	if err == nil {
		match, err = match.Settle(0, random)
	}
	for err == nil && !match.Over() {
		seat := match.Turns()[0].Seat
		text := rules{}.Bot(tb.Context(), match.View(seat).(View), levels[seat], random)
		match, err = match.Play(engine.Move{Seat: seat, Text: text}, random)
	}
	if err != nil {
		tb.Fatalf("%v, after %v", err, match.Lines(0))
	}
	return match
}

func BenchmarkBotGames(b *testing.B) {
	for _, c := range []struct {
		language, ending string
		first, second    engine.Level
	}{
		{"en", "tournament", engine.Hard, engine.Hard},
		{"en", "home", engine.Hard, engine.Hard},
		{"en", "home", engine.Medium, engine.Medium},
		{"en", "home", engine.Easy, engine.Easy},
		{"ru", "home", engine.Hard, engine.Hard},
		{"ru", "home", engine.Medium, engine.Medium},
		{"ru", "home", engine.Easy, engine.Easy},
	} {
		b.Run(c.language+"/"+c.ending+"/"+string(c.first), func(b *testing.B) {
			options, random := engine.Options{"language": c.language, "ending": c.ending}, rand.New(rand.NewPCG(2, 0))
			points := 0
			for b.Loop() {
				view := botGame(b, options, random, c.first, c.second)
				points += view.Players[0].Score + view.Players[1].Score
			}
			b.ReportMetric(float64(points)/float64(2*b.N), "points/player")
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "games/s")
		})
	}
}
