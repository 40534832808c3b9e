package hand

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"parlor/engine/poker/card"
)

func fresh(t *testing.T, setup Setup) *table {
	h, err := New(setup)
	if err != nil {
		t.Fatal(err)
	}
	return &table{h, t}
}

func TestStudSharesItsLastCard(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for folds, wantBoard := range []int{1, 1, 0} {
		tb := fresh(t, stud("F7S", slices.Repeat([]Chips{99}, 8)...)).dealOwed(random)
		for tb.Street() < 4 {
			switch turn := tb.Turn(); {
			case turn.CanBringIn:
				tb.play(label(turn.Player) + " pb")
			case tb.Street() == 1 && folds > 0:
				tb.play(label(turn.Player) + " f")
				folds--
			default:
				tb.play(label(turn.Player) + " cc")
			}
			tb.dealOwed(random)
		}
		if len(tb.Board()) != wantBoard || len(tb.checkDown("").Pots()[0].Awards[0].Hand.Cards) != 5 {
			t.Errorf("the board is %v", tb.Board())
		}
	}
}

func TestDrawReshufflesTheMuck(t *testing.T) {
	for seed := range uint64(30) {
		random := rand.New(rand.NewPCG(seed, 1))
		tb := fresh(t, blinds("F2L3D", 1, 2, slices.Repeat([]Chips{99}, TripleDraw.MaxPlayers())...))
		thrown := make([]card.Set, tb.Players())
		var seen card.Set
		for turn := tb.Turn(); turn.Phase != Showdown; turn = tb.Turn() {
			action := Action{Kind: Call, Player: turn.Player}
			switch turn.Phase {
			case Drawing:
				action.Kind, action.Cards = Discard, tb.Player(turn.Player).Cards
				thrown[turn.Player] = action.Cards.Set()
			case Dealing:
				action = tb.Deal(random)
				cards := action.Cards.Set()
				if cards.Len() != 5 || cards&thrown[turn.Player] != 0 || cards&seen != 0 && seen|cards != card.FullDeck {
					t.Fatalf("seed %d: %v", seed, action)
				}
				seen |= cards
			}
			tb.play(action.String())
		}
	}
}

// TestTheDealIsEven counts each card in each place, and each pair of a player's
// two cards, and holds both against the chi-squared distribution.
func TestTheDealIsEven(t *testing.T) {
	const deals, places = 60_000, 6
	random := rand.New(rand.NewChaCha8([32]byte{1}))
	singles, pairs := map[[2]int]float64{}, map[[2]int]float64{}
	start := fresh(t, blinds("NT", 1, 2, 9, 9, 9)).Hand
	for range deals {
		h, place := start, 0
		for h.Turn().Phase == Dealing {
			action := h.Deal(random)
			for _, c := range action.Cards {
				singles[[2]int{place, int(c)}]++
				place++
			}
			h, _ = h.Apply(action)
		}
		last := h.Player(2).Cards
		pairs[[2]int{int(last[0]), int(last[1])}]++
	}
	check := func(counts map[[2]int]float64, cells int, expected, freedom float64) {
		var chiSquared float64
		for _, count := range counts {
			chiSquared += (count - expected) * (count - expected) / expected
		}
		if len(counts) != cells || math.Abs(chiSquared-freedom) > 4*math.Sqrt(2*freedom) {
			t.Errorf("chi-squared is %.0f over %d cells, with %.0f degrees of freedom", chiSquared, len(counts), freedom)
		}
	}
	check(singles, places*52, deals/52.0, places*51)
	check(pairs, 52*51, deals/(52*51.0), 52*51-1)
}

func TestPersonalCopy(t *testing.T) {
	tb := deal(t, stud("F7S", 99, 99), "AcAd2c KcKdKh").play("p1 pb, p2 cc, d dh p1 3c, d dh p2 4c")
	want := "[d dh p1 AcAd2c d dh p2 ????Kh p1 pb p2 cc d dh p1 3c d dh p2 4c]"
	if got := fmt.Sprint(tb.For(0).Actions()); got != want {
		t.Error(got)
	}
	tb = deal(t, blinds("FB", 1, 2, 99, 99), "Ac2d3h3s KcKdKhKs").play("p2 cc, p1 cc, p1 sd 3h, p2 sd, d dh p1 4h")
	want = "[d dh p1 ???????? d dh p2 ???????? p2 cc p1 cc p1 sd ?? p2 sd d dh p1 ??]"
	if got := fmt.Sprint(tb.For(-1).Actions()); got != want {
		t.Error(got)
	}
}

func TestHiddenCardsLeaveNoTrace(t *testing.T) {
	changed := 0
	for seed := range uint64(500) {
		random := rand.New(rand.NewPCG(seed, 3))
		h, _ := simulate(random)
		h = h.replayed(h.Actions()[:random.IntN(h.Len()+1)])
		viewer := random.IntN(h.Players()+1) - 1
		other := h.Reshuffled(viewer, random)
		if !reflect.DeepEqual(other.For(viewer), h.For(viewer)) || other.Turn() != h.For(viewer).Turn() {
			t.Fatalf("seed %d: viewer %d can tell\n%v\n%v", seed, viewer, h.Actions(), other.Actions())
		}
		if !reflect.DeepEqual(other.Actions(), h.Actions()) {
			changed++
		}
	}
	if changed < 250 {
		t.Errorf("only %d hands were reshuffled", changed)
	}
}

func TestAHandSharesNothingWithItsCallers(t *testing.T) {
	setup, cards := blinds("NT", 1, 2, 9, 9), card.MustParse("AcAd")
	h, _ := New(setup)
	h, _ = h.Apply(Action{Kind: DealHole, Cards: cards})
	before := fmt.Sprint(h.Setup(), h.Actions(), h.Player(0))
	setup.Players[0].Stack, h.Setup().Players[0].Stack = 1, 1
	for _, list := range []card.List{cards, h.Last().Cards, h.Actions()[0].Cards, h.Events()[0].Cards, h.Player(0).Cards} {
		list[0] = card.Unknown
	}
	if _, err := h.Play("d dh p2 KcKd", "p2 f"); err != nil || fmt.Sprint(h.Setup(), h.Actions(), h.Player(0)) != before {
		t.Error("the hand changed", err)
	}
}

func TestCoveringCardsGivesWhatReplayingDoes(t *testing.T) {
	covered := 0
	for seed := range uint64(1000) {
		random := rand.New(rand.NewPCG(seed, 4))
		h, _ := simulate(random)
		h = h.replayed(h.Actions()[:random.IntN(h.Len()+1)])
		viewer := random.IntN(h.Players()+1) - 1
		if !reflect.DeepEqual(h.For(viewer), h.replayedFor(viewer)) {
			t.Fatalf("seed %d: viewer %d of %v", seed, viewer, h.Actions())
		}
		if h.phase == Betting {
			covered++
		}
	}
	if covered < 300 {
		t.Errorf("only %d hands were being bet on", covered)
	}
}
