package engine_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"parlor/engine"
	"parlor/engine/internal/toy"
)

func playSeries(t *testing.T, mostGames int) (hands []engine.Match) {
	t.Helper()
	selfPlay := engine.SelfPlay{Levels: []engine.Level{engine.Easy, engine.Hard}, Random: seeded(), MostGames: mostGames}
	for match, err := range selfPlay.Play(t.Context(), toy.New(), engine.Setup{}) {
		if err != nil || !match.Over() {
			t.Fatalf("an unfinished hand: %v", err)
		}
		hands = append(hands, match)
	}
	return hands
}

func TestASeriesRunsUntilItsCapOrUntilNobodyCanPlay(t *testing.T) {
	equal(t, "by default", len(playSeries(t, 0)), 1)
	equal(t, "capped", len(playSeries(t, 2)), 2)
	hands := playSeries(t, 10_000)
	next, _ := hands[len(hands)-1].Next()
	equal(t, "one seat has every chip: "+next.Carry, slices.Contains([]string{"6 0 ", "0 6 "}, next.Carry), true)
	equal(t, "rounds", next.Round, len(hands))
	equal(t, "the same seed", playSeries(t, 3)[2].Lines(0), hands[2].Lines(0))
}

func TestSelfPlayStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var faults []error
	for _, err := range (engine.SelfPlay{Levels: engine.Levels()[:2], Random: seeded()}).Play(ctx, toy.New(), engine.Setup{}) {
		faults = append(faults, err)
	}
	equal(t, "cancelled", len(faults) == 1 && errors.Is(faults[0], context.Canceled), true)
}
