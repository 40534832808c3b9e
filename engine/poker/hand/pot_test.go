package hand

import (
	"fmt"
	"testing"
)

const (
	blanks    = "2s7h9h Js 3d"
	boardWins = "AsKsQs Js Ts"
)

func TestSidePots(t *testing.T) {
	deal(t, blinds("NT", 5, 10, 1000, 1000, 100), "KcKd QcQd AcAd").play("p3 cbr 100, p1 cbr 300, p2 cc").checkDown(blanks).endsWith(1100, 700, 300)
	// Every order of three short stacks and hands.
	for stacks, want := range map[[3]Chips][3]Chips{
		{20, 50, 90}: {60, 60, 40}, {20, 90, 50}: {60, 100, 0}, {50, 20, 90}: {120, 0, 40},
		{50, 90, 20}: {120, 40, 0}, {90, 20, 50}: {160, 0, 0}, {90, 50, 20}: {160, 0, 0},
	} {
		tb := deal(t, blinds("NT", 5, 10, stacks[:]...), "AcAd KcKd QcQd")
		for turn := tb.Turn(); turn.Phase == Betting; turn = tb.Turn() {
			if turn.CanRaise {
				tb.play(fmt.Sprint(label(turn.Player), " cbr ", turn.MaxRaise))
			} else {
				tb.play(label(turn.Player) + " cc")
			}
		}
		tb.checkDown(blanks).endsWith(want[:]...)
	}
	// What a player folded stays in the side pot, which then needs no showdown.
	deal(t, blinds("NT", 5, 10, 200, 200, 20), "KcKd QcQd AcAd").play("p3 cbr 20, p1 cbr 50, p2 cc, d db 2s7h9h, p1 cbr 99, p2 f").
		checkDown("Js 3d").endsWith(210, 150, 60)
}

func TestOddChips(t *testing.T) {
	deal(t, blinds("NT", 50, 100, 10_100, 10_100, 10_100), "2c3d 2d3h 2h3c").play("p3 cbr 10100, p1 cc, p2 cc").checkDown(boardWins).endsWith(10_100, 10_100, 10_100)
	deal(t, blinds("NT", 1, 2, 10, 10, 10), "2c3d 2d3h 2h3c").play("p3 cc, p1 f, p2 cc").checkDown(boardWins).endsWith(9, 11, 10)
	for _, c := range []struct {
		change func(*Setup)
		want   []Chips
	}{
		{func(*Setup) {}, []Chips{80, 107, 107, 106}},
		{func(s *Setup) { s.OddChipsTogether = true }, []Chips{80, 108, 106, 106}},
		{func(s *Setup) { s.SmallestChip = 10 }, []Chips{80, 110, 110, 100}},
	} {
		setup := blinds("NT", 20, 40, 100, 100, 100, 100)
		c.change(&setup)
		deal(t, setup, "4c4d 2c3d 2d3h 2h3c").play("p3 cc, p4 cc, p1 f, p2 cc").checkDown(boardWins).endsWith(c.want...)
	}
}

func TestHiLo(t *testing.T) {
	const board = "3c5d8h Ks Qd"
	allIn := func(holes string) *table {
		setup := blinds("FO/8", 1, 2, 100, 100, 21)
		setup.Limit = NoLimit
		return deal(t, setup, holes).play("p3 cbr 21, p1 cbr 100, p2 cc").checkDown(board)
	}
	// Only the main pot has a low, and its odd chip goes to the high.
	tb := allIn("KcKdTh9h QcQhJsJd Ac2cTsTd").endsWith(32+158, 0, 31)
	got := fmt.Sprint(tb.Pots())
	want := "[{63 0 [0 1 2] [{0 32 0 high three of a kind, Kings} {2 31 0 low 8-5-3-2-A low}]} {158 0 [0 1] [{0 158 0 whole three of a kind, Kings}]}]"
	if got != want {
		t.Errorf("the pots are %s", got)
	}
	allIn("KcKdAh2h QcQhAs2s JcJdTsTd").endsWith(32+16+79+40, 15+39, 0)
	allIn("KcKdAh2h QcQhJs9s JcJdTsTd").endsWith(221, 0, 0)
}

func TestLowballShowdown(t *testing.T) {
	deal(t, blinds("N2L1D", 1, 2, 10, 10), "Ac5d4h3s2c 2d2h5s4c3d").play("p2 cc").checkDown("").endsWith(12, 8)
	deal(t, blinds("F2L3D", 1, 2, 10, 10), "6c5d4h3s2c KdQhJsTc8d").play("p2 cc").checkDown("").endsWith(8, 12)
	deal(t, blinds("FB", 1, 2, 10, 10), "Ac2d3h4h KdQhJsTc").play("p2 cc").checkDown("").endsWith(8, 12)
}

func TestShowingAndMucking(t *testing.T) {
	const toRiver = "p3 cc, p1 cc, p2 cc, d db 2s7h9h, p1 cc, p2 cc, p3 cc, d db Js, p1 cc, p2 cc, p3 cc, d db 3d, p1 cc, p2 cbr 10, p3 cc, p1 cc"
	river := func() *table { return deal(t, blinds("NT", 5, 10, 100, 100, 100), "AcAd KcKd QcQd").play(toRiver) }
	tb := river().offers("p2 showdown").refuses("p2 sm AcAd", errNotHeld, "Ac").refuses("p2 sm KcKc", errNotHeld, "Kc")
	for _, want := range []string{"p2 sm KcKd", "p3 sm", "p1 sm AcAd"} {
		if got := tb.play(tb.Default().String()).Last().String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	tb.endsWith(140, 80, 80)
	river().play("p2 sm -, p3 sm, p1 sm").endsWith(80, 140, 80)
	river().play("p2 sm, p3 sm").endsWith(140, 80, 80).play("p1 sm AcAd")
	deal(t, blinds("NT", 5, 10, 50, 50), "AcAd KcKd").play("p2 cbr 50, p1 cc").offers("p2 showdown").refuses("p2 sm", errMustShow, "shown")
}

func TestRunningItTwice(t *testing.T) {
	tb := deal(t, blinds("NT", 1, 2, 50, 50, 50), "4c4d AcAd KcKd").play("p3 cbr 50, p1 f, p2 cc, d db 2s7h9h, d runs 2").
		refuses("d runs 2", errRuns, "").checkDown("Js 3d Kh 3s").endsWith(49, 51, 50)
	if got := fmt.Sprint(tb.Boards()); got != "[2s7h9hJs3d 2s7h9hKh3s]" {
		t.Error(got)
	}
	// Eleven hands of Omaha leave cards for one board only.
	setup := blinds("PO", 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1)
	for i := range setup.Players {
		setup.Players[i].Ante = 1
	}
	deal(t, setup, "").refuses("d runs 2", errRuns, "deck")
}

func TestRake(t *testing.T) {
	raked := func(rake Rake) *table {
		setup := blinds("NT", 5, 10, 1000, 1000, 100)
		setup.Rake = rake
		return deal(t, setup, "KcKd QcQd AcAd")
	}
	const pots = "p3 cbr 100, p1 cbr 300, p2 cc"
	raked(Rake{BasisPoints: 500}).play(pots).checkDown(blanks).endsWith(1080, 700, 285)
	raked(Rake{BasisPoints: 500, Cap: 8}).play(pots).checkDown(blanks).endsWith(1096, 700, 296)
	raked(Rake{ByPot: []Chips{0, 9}}).play(pots).checkDown(blanks).endsWith(1091, 700, 300)
	raked(Rake{BasisPoints: 500}).play("p3 cbr 100, p1 f, p2 f").endsWith(995, 990, 115)
	// An uncalled bet is not raked.
	raked(Rake{BasisPoints: 1000}).play("p3 f, p1 cc, p2 cc, d db 2s7h9h, p1 cbr 500, p2 f").endsWith(1008, 990, 100)
}
