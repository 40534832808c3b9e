package strategy

import (
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"parlor/engine"
	"parlor/engine/poker/card"
	"parlor/engine/poker/hand"
	"parlor/engine/poker/rank"
)

var matchHands = flag.Int("hands", 0, "how many hands each match of TestLevels plays")

const bigBlind = 10

func tableFor(variant hand.Variant, players int) hand.Setup {
	setup := hand.Setup{Variant: variant, SmallBet: bigBlind, BigBet: 2 * bigBlind, MaxBets: 4}
	setup.Players = slices.Repeat([]hand.Entry{{Stack: 100 * bigBlind}}, players)
	switch {
	case variant.Game.IsStud():
		setup.BringIn = 3
		for i := range setup.Players {
			setup.Players[i].Ante = 1
		}
	case players == 2:
		setup.Players[0].Blind, setup.Players[1].Blind = bigBlind, bigBlind/2
	default:
		setup.Players[0].Blind, setup.Players[1].Blind = bigBlind/2, bigBlind
	}
	return setup
}

// playHand shows each bot only its own copy.
func playHand(t *testing.T, variant hand.Variant, levels []engine.Level, cards, choices *rand.Rand) *hand.Hand {
	h, err := hand.New(tableFor(variant, len(levels)))
	for err == nil && !h.Over() {
		action := h.Deal(cards)
		if player := h.Turn().Player; action.Kind == 0 {
			action = Choose(h.For(player), levels[player], choices)
		}
		h, err = h.Apply(action)
	}
	if err != nil {
		t.Fatal(variant, levels, err)
	}
	return h
}

// match deals each hand twice with the seats swapped, and returns the first
// bot's win in big blinds a hundred hands, with its standard error.
func match(t *testing.T, code string, first, second engine.Level, hands int) (mean, noise float64) {
	variant, _ := hand.ParseVariant(code)
	choices := rand.New(rand.NewPCG(1, 1))
	var sum, squares float64
	pairs := float64(hands / 2)
	for deal := range uint64(hands / 2) {
		there := playHand(t, variant, []engine.Level{first, second}, rand.New(rand.NewPCG(deal, 0)), choices)
		back := playHand(t, variant, []engine.Level{second, first}, rand.New(rand.NewPCG(deal, 0)), choices)
		win := 100 * float64(there.Player(0).Net()+back.Player(1).Net()) / 2 / bigBlind
		sum, squares = sum+win, squares+win*win
	}
	mean = sum / pairs
	return mean, math.Sqrt((squares/pairs - mean*mean) / pairs)
}

func TestHardBeatsEasy(t *testing.T) {
	if mean, noise := match(t, "NT", engine.Hard, engine.Easy, 3000); mean < 3*noise {
		t.Errorf("hard wins %.0f ± %.0f big blinds in 100 hands", mean, noise)
	}
}

func TestLevels(t *testing.T) {
	if *matchHands == 0 {
		t.Skip("needs -hands")
	}
	for _, code := range hand.Codes() {
		for _, pair := range [][2]engine.Level{{engine.Hard, engine.Easy}, {engine.Hard, engine.Medium}, {engine.Medium, engine.Easy}} {
			t.Run(string(pair[0]+"-"+pair[1])+"/"+code, func(t *testing.T) {
				mean, noise := match(t, code, pair[0], pair[1], *matchHands)
				if t.Logf("%.0f ± %.0f big blinds in 100 hands", mean, noise); mean < 0 {
					t.Error("the stronger bot lost")
				}
			})
		}
	}
}

func TestEveryLevelPlaysEveryVariantLegally(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, code := range hand.Codes() {
		variant, _ := hand.ParseVariant(code)
		for round := range 24 {
			levels := slices.Repeat(engine.Levels(), 4)[round%4:][:2+round%(min(variant.Game.MaxPlayers(), 9)-1)]
			variant.Limit = []hand.Limit{hand.NoLimit, hand.PotLimit, hand.FixedLimit}[round%3]
			if err := playHand(t, variant, levels, random, random).Audit(); err != nil {
				t.Fatal(code, err)
			}
		}
	}
}

func TestBotsNeverFoldTheBestHandNorCallWithTheWorst(t *testing.T) {
	for cards, want := range map[string]hand.Kind{"AsKs": hand.Call, "3c2d": hand.Fold} {
		h, _ := hand.New(tableFor(hand.Variant{Game: hand.Holdem, Limit: hand.NoLimit}, 2))
		h, err := h.Play("d dh p1 ????", "d dh p2 "+cards, "p2 cc", "p1 cc", "d db QsJsTs", "p1 cc", "p2 cc",
			"d db 7h", "p1 cc", "p2 cc", "d db 5h", "p1 cbr 990")
		if err != nil {
			t.Fatal(err)
		}
		for level := range styles {
			if got := Choose(h, level, rand.New(rand.NewPCG(1, 3))); got.Kind != want {
				t.Errorf("%s with %s: %v", level, cards, got)
			}
		}
	}
}

func TestKeep(t *testing.T) {
	for _, c := range []struct {
		ranking     rank.Ranking
		cards, want string
		draws       int
	}{
		{rank.DeuceToSeven, "2c3d4h5s7c", "2c3d4h5s7c", 3},
		{rank.DeuceToSeven, "2c3d4h5s6c", "2c3d4h5s", 3},
		{rank.DeuceToSeven, "2c2d7hKsAc", "2c7h", 3},
		{rank.DeuceToSeven, "2c3d4h5sTc", "2c3d4h5sTc", 1},
		{rank.Badugi, "Ac2d3h3s", "Ac2d3s", 3},
		{rank.Badugi, "Ac2d3hKs", "Ac2d3h", 3},
		{rank.Badugi, "Ac2d3hKs", "Ac2d3hKs", 1},
		{rank.High, "9c9dAh4s2c", "9c9d", 1},
	} {
		if got := keep(c.ranking, card.MustParse(c.cards).Set(), c.draws); got != card.MustParse(c.want).Set() {
			t.Errorf("%s with %d draws: keeps %v", c.cards, c.draws, got.List())
		}
	}
}
