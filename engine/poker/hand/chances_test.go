package hand

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestKnownChances(t *testing.T) {
	allIn := func(code, holes, rest string) *table {
		return deal(t, blinds(code, 1, 2, 2, 2), holes).play("p2 cc" + rest)
	}
	for want, tb := range map[Chance]*table{
		{Win: 1_388_072.0 / 1_712_304, Tie: 6538.0 / 1_712_304}: allIn("NT", "AcAd KhKs", ""),
		{Win: 42.0 / 44}:      allIn("NT", "AcAd KhKs", ", d db 2c7d9h, d db Js"),
		{Win: 26.0 / 28}:      allIn("NS", "AcAd KhKs", ", d db 6c7dQh, d db Js"),
		{Win: 36.0 / 40}:      allIn("PO", "AcAd2h2s KhKs3c3d", ", d db 7c7d9h, d db Js"),
		{Win: 14.0 / 43}:      allIn("N2L1D", "2c3d4h7sKc 9c7d5h4s3c", ", p1 sd Kc, p2 sd"),
		{Win: 1, Equity: 1}:   allIn("FB", "Ac2d3h4s KcKdKhKs", ""),
		{Tie: 1, Equity: 0.5}: allIn("FO/8", "KcKdJhJs Ac2dTh9s", ", d db Kh3c4d, d db 8s, d db Qd"),
	} {
		if got := tb.Chances()[0]; math.Abs(got.Win-want.Win) > 1e-9 || math.Abs(got.Tie-want.Tie) > 1e-9 {
			t.Errorf("%v: got %+v, want %+v", tb.Actions(), got, want)
		}
	}
	if chances := allIn("NT", "AcAd", "").Chances(); chances != nil {
		t.Errorf("an unknown hand has chances: %v", chances)
	}
}

// runningOut puts everyone all in with the ante, and plays up to the first chances.
func runningOut(game Game, players int, random *rand.Rand) *Hand {
	h, _ := New(Setup{Variant: Variant{game, NoLimit}, SmallBet: 1, Players: slices.Repeat([]Entry{{Stack: 60, Ante: 60}}, players)})
	for !h.RunningOut() {
		h = step(h, random)
	}
	return h
}

func step(h *Hand, random *rand.Rand) *Hand {
	action := h.Default()
	if action.Kind == 0 {
		action = h.Deal(random)
	} else if action.Kind == Discard && h.Street() == h.setup.Game.Draws() {
		action.Cards = h.Player(action.Player).Cards[2:]
	}
	next, _ := h.Apply(action)
	return next
}

func TestChancesMatchWhatIsDealt(t *testing.T) {
	const runs = 600
	for _, game := range allGames {
		random := rand.New(rand.NewPCG(4, 4))
		// Discards are out of the deck, though nobody else knows which they are.
		h, tolerance := runningOut(game, 3, random), 0.07+0.03*float64(game.Draws())
		chances, won := h.Chances(), make([]float64, 3)
		for range runs {
			end := h
			for !end.Over() {
				end = step(end, random)
			}
			for i := range won {
				won[i] += float64(end.Player(i).Won) / 180 / runs
			}
		}
		clear(recent.answers)
		for i, chance := range h.For(-1).Chances() {
			if chance != chances[i] || math.Abs(chance.Equity-won[i]) > tolerance {
				t.Errorf("%s: p%d has %+v, then %+v, and wins %.2f", game, i+1, chances[i], chance, won[i])
			}
		}
	}
}

func TestChancesAddUpAtAFullTable(t *testing.T) {
	for _, game := range allGames {
		var sum float64
		for _, chance := range runningOut(game, game.MaxPlayers(), rand.New(rand.NewPCG(5, 5))).Chances() {
			sum += chance.Equity
		}
		if !(math.Abs(sum-1) < 1e-6) {
			t.Errorf("%s: %v", game, sum)
		}
	}
}

func BenchmarkChances(b *testing.B) {
	for _, game := range []Game{Holdem, ShortDeck, Omaha, OmahaHiLo, Stud, StudHiLo, Razz, SingleDraw, Badugi} {
		for _, players := range []int{2, 4, min(9, game.MaxPlayers())} {
			b.Run(fmt.Sprint(game, "/", players), func(b *testing.B) {
				h := runningOut(game, players, rand.New(rand.NewPCG(1, 1)))
				for b.Loop() {
					clear(recent.answers)
					h.Chances()
				}
			})
		}
	}
}
