package branchline

import (
	"flag"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"parlor/engine"
)

var (
	balanceGames = flag.Int("games", 0, "how many games the balance tests play")
	balanceSeats = flag.Int("seats", 2, "how many hard bots play in TestBalance")
)

// TestBalance reports what parlor simulate cannot, since that rotates the bots:
// wins by seat, and where the points come from.
func TestBalance(t *testing.T) {
	if *balanceGames == 0 {
		t.Skip("give -games N")
	}
	wins, decided, squares := make([]int, *balanceSeats), 0, 0.0
	sums := map[string]float64{}
	for seed := range *balanceGames {
		match := botGame(t, nil, uint64(seed), slices.Repeat([]engine.Level{engine.Hard}, *balanceSeats)...)
		var winners []int
		for seat, standing := range match.Result() {
			sums["score"] += float64(standing.Score)
			squares += float64(standing.Score * standing.Score)
			for _, stat := range standing.Stats[:5] {
				sums["points from "+stat.Name] += float64(stat.Value)
			}
			if standing.Place == 1 {
				winners = append(winners, seat)
			}
		}
		if len(winners) == 1 {
			wins[winners[0]]++
			decided++
		}
		for _, line := range match.Lines(0) {
			if verb, _, _ := strings.Cut(line.Text, " "); line.Seat != engine.House || verb == pass {
				sums[verb]++
			}
		}
	}
	played := float64(*balanceGames * *balanceSeats)
	for _, name := range slices.Sorted(maps.Keys(sums)) {
		t.Logf("%s: %.1f", name, sums[name]/played)
	}
	mean := sums["score"] / played
	t.Logf("deviation %.1f; wins by seat %v of %d decided", math.Sqrt(squares/played-mean*mean), wins, decided)
	if mean < 52 || *balanceSeats == 2 && slices.Max(wins)*100 > 56*decided {
		t.Error("hard bots should average 52, and no seat of two win over 56%")
	}
}

// TestFixedHabitsLose looks for a dominant strategy: a hard bot with one habit plays one without.
func TestFixedHabitsLose(t *testing.T) {
	if *balanceGames == 0 {
		t.Skip("give -games N")
	}
	// Each habit is given the legal moves, and returns its own or nothing.
	always := func(move string) func([]string) string {
		return func(legal []string) string {
			if slices.Contains(legal, move) {
				return move
			}
			return ""
		}
	}
	for name, habit := range map[string]func(legal []string) string{
		"always office": always(office),
		"always shift":  always(shift),
		"first cut": func(legal []string) string {
			if legal[0] == pass {
				return legal[1]
			}
			return ""
		},
		"never hold": func(legal []string) string {
			if legal[0] == hold {
				return extra
			}
			return ""
		},
	} {
		wins := 0
		for seed := range *balanceGames {
			if winsWithHabit(t, habit, uint64(seed)) {
				wins++
			}
		}
		if t.Logf("%s wins %d of %d", name, wins, *balanceGames); 2*wins > *balanceGames {
			t.Errorf("%s dominates", name)
		}
	}
}

func winsWithHabit(t *testing.T, habit func([]string) string, seed uint64) bool {
	random, seat := seeded(seed), engine.Seat(seed%2)
	match, err := transcript(t, nil, "").Settle(0, random)
	for err == nil && !match.Over() {
		move := engine.Move{Seat: match.Turns()[0].Seat}
		if move.Seat == seat {
			move.Text = habit(game.Legal(match.View(seat)))
		}
		if move.Text == "" {
			move.Text = game.Bot(t.Context(), match.View(move.Seat), engine.Hard, random)
		}
		match, err = match.Play(move, random)
	}
	if err != nil {
		t.Fatal(err)
	}
	return match.Result()[1-seat].Place == 2
}

// BenchmarkHardRound plans a whole round at a table of four: five cuts, the option and the switching.
func BenchmarkHardRound(b *testing.B) {
	lines := botGame(b, nil, 1, engine.Medium, engine.Medium, engine.Medium, engine.Medium).Lines(0)
	var rounds []engine.Match
	match, _ := game.Start(engine.Setup{Options: engine.Options{"seats": "4"}})
	for _, line := range lines {
		if match, _ = match.Apply(line); strings.HasPrefix(line.Text, "cut 5") && match.Settled() {
			rounds = append(rounds, match)
		}
	}
	for i := 0; b.Loop(); i++ {
		match := rounds[i%len(rounds)]
		seat, round := match.Turns()[0].Seat, stateOf(match).round
		for !match.Over() && stateOf(match).round == round {
			turn, level := match.Turns()[0], engine.Random
			if turn.Seat == seat {
				level = engine.Hard
			}
			match = play(b, match, turn.Seat, game.Bot(b.Context(), match.View(turn.Seat), level, seeded(uint64(match.Len()))))
		}
	}
}
