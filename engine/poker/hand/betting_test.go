package hand

import (
	"errors"
	"testing"
)

func TestShortAllInDoesNotReopen(t *testing.T) {
	const opening = "p3 cbr 16, p4 cc, p5 cbr 19, "
	deal(t, blinds("NT", 1, 2, 100, 100, 16, 100, 19, 100), "").play(opening+"p6 cc, p1 f, p2 f").
		offers("p4 call 3").refuses("p4 cbr 50", errNotReopened, "call 3 or fold")
	// One who has yet to act may raise, by the last full raise.
	deal(t, blinds("NT", 1, 2, 100, 100, 16, 100, 19, 100), "").play(opening + "p6 cc").offers("p1 call 18 raise 33-100")
	// Short all-ins that add up to a full raise reopen it, but only for those who face them all.
	deal(t, blinds("NT", 1, 2, 30, 100, 16, 100, 19, 100), "").play(opening + "p6 cc, p1 cbr 30, p2 f").
		offers("p4 call 14 raise 44-100").play("p4 cc").offers("p6 call 11")
	deal(t, blinds("NT", 1, 2, 29, 100, 16, 100, 19, 100), "").play(opening + "p6 cc, p1 cbr 29, p2 f").offers("p4 call 13")
	// Nor does a short bet reopen it for one who checked.
	deal(t, blinds("NT", 5, 10, 100, 14, 100), "").play("p3 cc, p1 cc, p2 cc, d db 2c3c4c, p1 cc, p2 cbr 4").
		offers("p3 call 4 raise 14-90").play("p3 cc").offers("p1 call 4")
}

func TestSmallestRaise(t *testing.T) {
	deal(t, blinds("NT", 10, 20, 1000, 1000, 1000), "").offers("p3 call 20 raise 40-1000").
		play("p3 cbr 100, p1 cbr 180").offers("p2 call 160 raise 260-1000").
		refuses("p2 cbr 259", errRaiseRange, "between 260 and 1000").refuses("p2 cbr 1001", errRaiseRange, "260").
		play("p2 cc, p3 cc, d db 2c3c4c").offers("p1 check raise 20-820").refuses("p1 cbr 19", errBetRange, "from 20 to 820")
	// Less is enough when it is all that anyone could call, and nothing when nobody could call more.
	deal(t, blinds("NT", 10, 20, 25, 1000), "").offers("p2 call 10 raise 25-1000")
	deal(t, blinds("NT", 10, 20, 1000, 50), "").play("p2 cbr 50").offers("p1 call 30").refuses("p1 cbr 100", errCallOnly, "call 30")
}

func TestPotLimit(t *testing.T) {
	deal(t, blinds("PO", 5, 10, 1000, 1000, 1000), "").offers("p3 call 10 raise 20-35").
		play("p3 cbr 35").offers("p1 call 30 raise 60-115").play("p1 cc, p2 cc, d db 2c3c4c").offers("p1 check raise 10-105")
	deal(t, blinds("PO", 5, 10, 1000, 1000), "").offers("p2 call 5 raise 20-30")
	deal(t, blinds("PO", 5, 10, 2, 7, 1000, 1000), "").offers("p3 call 10 raise 20-35")
	holdem := blinds("NT", 5, 10, 1000, 1000, 1000)
	holdem.Limit, holdem.Players[2].Ante, holdem.TableAnte = PotLimit, 10, true
	if tb := deal(t, holdem, "").offers("p3 call 10 raise 20-45"); tb.PotRaise(1, 2) != 27 || tb.PotRaise(9, 1) != 45 {
		t.Errorf("half the pot is %d", tb.PotRaise(1, 2))
	}
}

func TestFixedLimit(t *testing.T) {
	deal(t, blinds("FT", 5, 10, 500, 500, 500), "").refuses("p3 cbr 25", errRaiseExactly, "exactly 20").
		play("p3 cbr 20, p1 cbr 30, p2 cbr 40").refuses("p3 cbr 50", errCapped, "call 20").
		play("p3 cc, p1 cc, d db 2c3c4c, p1 cc, p2 cc, p3 cc, d db 5c").refuses("p1 cbr 10", errBetExactly, "exactly 20")
	// An all-in for under half a bet can only be completed; half or more counts as a bet.
	const flop = "p3 cc, p1 cc, p2 cc, d db 2c3c4c, p1 cc, "
	deal(t, blinds("FT", 5, 10, 500, 14, 500), "").play(flop + "p2 cbr 4").offers("p3 call 4 raise 10-10").play("p3 cc").offers("p1 call 4")
	deal(t, blinds("FT", 5, 10, 500, 15, 500), "").play(flop + "p2 cbr 5, p3 cc").offers("p1 call 5 raise 15-15")
}

func TestHeadsUp(t *testing.T) {
	deal(t, blinds("NT", 1, 2, 100, 100), "").offers("p2 call 1 raise 4-100").play("p2 cc").offers("p1 check raise 4-100").
		play("p1 cc, d db 2c3c4c").offers("p1 check raise 2-98")
	deal(t, blinds("NT", 2, 2, 100, 100), "").offers("p2 check raise 4-100")
}

func TestShortAtTheBlinds(t *testing.T) {
	// The whole big blind must be called, however little of it was posted.
	deal(t, blinds("NT", 5, 10, 100, 3, 100), "").offers("p3 call 10 raise 20-100").play("p3 f").offers("p1 showdown")
	deal(t, blinds("NT", 5, 10, 100, 8, 100), "").play("p3 f").offers("p1 call 3")
	deal(t, blinds("NT", 5, 10, 4, 100, 100), "AcAd KcKd").play("p3 f").checkDown("2s7h9h Js 3d").endsWith(8, 96, 100)
	deal(t, blinds("NT", 5, 10, 10, 5), "AcAd KcKd").checkDown("2s7h9h Js 3d").endsWith(15, 0)
	deal(t, blinds("NT", 5, 10, 1, 1), "AcAd KcKd").checkDown("2s7h9h Js 3d").endsWith(2, 0)
}

func TestOtherForcedBets(t *testing.T) {
	with := func(change func(players []Entry)) *table {
		setup := blinds("NT", 5, 10, 100, 100, 100, 100)
		change(setup.Players)
		return deal(t, setup, "")
	}
	straddle := with(func(p []Entry) { p[2].Blind = 20 })
	straddle.offers("p4 call 20 raise 40-100").play("p4 cc, p1 f, p2 f").offers("p3 check raise 40-100")
	with(func(p []Entry) { p[3].Blind = 20 }).offers("p1 call 15 raise 40-100")
	with(func(p []Entry) { p[0].Blind, p[1].Blind = 10, 0 }).offers("p2 call 10 raise 20-100").play("p2 f, p3 f, p4 f").endsWith(100, 100, 100, 100)
	latecomer := with(func(p []Entry) { p[3].Post, p[3].Dead = 10, 5 })
	latecomer.play("p3 f").offers("p4 check raise 20-95").play("p4 f, p1 f").endsWith(95, 120, 100, 85)
}

func TestAntes(t *testing.T) {
	// Who pays part of an ante wins that much from each.
	setup := blinds("NT", 5, 10, 100, 100, 2)
	for i := range setup.Players {
		setup.Players[i].Ante = 3
	}
	deal(t, setup, "KcKd QcQd AcAd").play("p1 cc, p2 cc").checkDown("2s7h9h Js 3d").endsWith(109, 87, 6)
	// A big-blind ante can be won whole, and comes after the blind.
	setup = blinds("NT", 5, 10, 100, 14, 2)
	setup.TableAnte, setup.Players[1].Ante = true, 10
	deal(t, setup, "KcKd QcQd AcAd").play("p3 cc, p1 cc").checkDown("2s7h9h Js 3d").endsWith(106, 0, 10)
}

func TestCap(t *testing.T) {
	setup := blinds("NT", 1, 2, 500, 300)
	setup.Cap = 40
	deal(t, setup, "AcAd KcKd").offers("p2 call 1 raise 4-40").play("p2 cbr 40, p1 cc").checkDown("2s7h9h Js 3d").endsWith(540, 260)
}

func TestBringIn(t *testing.T) {
	const cards = "????2s ????2c ????Ah ????Kd"
	deal(t, stud("F7S", 99, 99, 99, 99), cards).offers("p2 bring-in 3 raise 10-10").refuses("p2 f", errMustBringIn, "3").
		play("p2 pb").offers("p3 call 3 raise 10-10").refuses("p3 pb", errRaiseExactly, "10").play("p3 cc, p4 cc, p1 cc").offers("p1 dealing").
		play("d dh p1 2d, d dh p2 9c, d dh p3 Kh, d dh p4 Qs").offers("p1 check raise 10-10")
	deal(t, stud("F7S/8", 99, 99, 99, 99), cards).play("p2 pb, p3 cc, p4 cbr 10, p1 f").offers("p2 call 7 raise 20-20")
	deal(t, stud("FR", 99, 99, 99, 99), cards).offers("p4 bring-in 3 raise 10-10").play("p4 pb, p1 cc, p2 cc, p3 cc").
		play("d dh p1 2d, d dh p2 4c, d dh p3 5h, d dh p4 3s").offers("p2 check raise 10-10")
	// If the ante took the low card's last chip, the next player brings it in.
	deal(t, stud("F7S", 99, 1, 99, 99), cards).offers("p3 bring-in 3 raise 10-10")
	deal(t, stud("F7S", 99, 2, 99, 99), cards).offers("p2 bring-in 1").play("p2 pb").offers("p3 call 3 raise 10-10")
}

func TestOutOfTurnAndOutOfPlace(t *testing.T) {
	deal(t, blinds("NS", 1, 2, 100, 100, 100), "AcAd KcKd QcQd").
		refuses("p1 f", errAwaitsBet, "p3").refuses("d db 7c8c9c", errAwaitsBet, "p3").refuses("p3 sm QcQd", errAwaitsBet, "p3").
		refuses("p4 f", errNoSuchPlayer, "p4").refuses("p3 cbr -5", errNotation, "cbr -5").refuses("p3 sd Qc", errAwaitsBet, "p3").
		play("p3 cc, p1 cc, p2 cc").refuses("p1 cc", errAwaitsBoard, "3").refuses("d db 7c8c9cTc", errAwaitsBoard, "3").
		refuses("d db 7c8cAc", errDealtTwice, "Ac").refuses("d db 7c8c8c", errDealtTwice, "8c").refuses("d db 7c8c2c", errNotInDeck, "2c").
		refuses("d runs 2", errRuns, "betting").play("d db 7c8c9c, p1 f, p2 f").refuses("p3 cc", errOver, "over")
}

func TestImpossibleSetups(t *testing.T) {
	for want, change := range map[error]func(*Setup){
		errVariant:     func(s *Setup) { s.Game = "bridge" },
		errPlayers:     func(s *Setup) { s.Players = s.Players[:1] },
		errNoBetSize:   func(s *Setup) { s.SmallBet = 0 },
		errBringInSize: func(s *Setup) { s.BringIn = 1 },
		errRake:        func(s *Setup) { s.Rake.BasisPoints = 10_001 },
		errAmount:      func(s *Setup) { s.Players[0].Ante = -1 },
		errNoStack:     func(s *Setup) { s.Players[0].Stack = 0 },
	} {
		setup := blinds("NT", 1, 2, 100, 100)
		change(&setup)
		if _, err := New(setup); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}
