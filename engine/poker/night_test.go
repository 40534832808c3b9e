package poker

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"parlor/engine"
	"parlor/engine/poker/hand"
)

func TestOptionsThatDoNotGoTogether(t *testing.T) {
	for options, want := range map[string]*engine.Error{
		"stack=5": errSmallStack, "ante=1000": errSmallStack, "minbuy=2000": errBuyRange, "maxbuy=500": errBuyRange,
		"variant=F7S seats=9": errManySeats, "variant=HORSE seats=9": errManySeats,
	} {
		if _, err := New().Start(engine.Setup{Options: optionsOf(options)}); !errors.Is(err, want) {
			t.Errorf("%s: got %v", options, err)
		}
	}
	for _, carry := range []string{"{", `{"seats":[{}]}`, `{"hands":-1}`, `{"blinds":{"big":7}}`, `{"level":99}`} {
		if _, err := New().Start(engine.Setup{Carry: carry}); !errors.Is(err, errCarry) {
			t.Errorf("%s: got %v", carry, err)
		}
	}
}

func TestMovesAreLoggedAsPHH(t *testing.T) {
	for sent, want := range map[string]string{
		"cc": "p3 cc", "p3 cc": "p3 cc", " P3  CC ": "p3 cc", "call": "p3 cc", "f": "p3 f", "cbr 60": "p3 cbr 60", "raise\t60": "p3 cbr 60",
	} {
		tb := newTable(t, "", 1000, 1000, 1000)
		tb.deal()
		tb.play(0, sent)
		equal(tb, sent, tb.match.Lines(tb.match.Len() - 1)[0].Text, want)
	}
	tb := newTable(t, "", 1000, 1000, 1000)
	tb.deal()
	tb.refuses(0, "p1 cc", errOtherPlayer)
	tb.refuses(0, "show", errShowEarly)
	for _, housesOwn := range []string{"d db AsKsQs", "hand", "next", "close", "bank", "late", "join", "twice"} {
		tb.refuses(0, housesOwn, engine.ErrUnknownMove)
	}
	if _, err := tb.try(0, "cbr 15"); err == nil || !strings.Contains(err.Error(), "20") || !strings.Contains(err.Error(), "1000") {
		t.Errorf("a small raise is answered with %v", err)
	}
	equal(tb, "facing a bet", fmt.Sprint(New().Legal(tb.view(0))), "[f cc cbr 20 cbr 35 cbr 1000]")
	tb.act("cc", "cc")
	equal(tb, "with a free check", fmt.Sprint(New().Legal(tb.view(2))), "[cc cbr 20 cbr 40 cbr 1000]")
}

func TestOnlyAWinnerWhoWantsToShows(t *testing.T) {
	tb := newTable(t, "", 1000, 1000)
	tb.deal("7c2d", "AsAh")
	tb.act("f")
	equal(tb, "unshown", tb.view(0).Players[1].Cards.String(), "????")
	tb.play(1, "show")
	equal(tb, "shown", tb.view(0).Players[1].Cards.String(), "AsAh")
	tb.refuses(1, "show", errShown)
}

func TestABeatenHandIsMuckedUnlessSomeoneIsAllIn(t *testing.T) {
	for short, want := range map[Chips]string{1000: "????", 10: "QsJh"} {
		tb := newTable(t, "", 1000, 1000, short)
		tb.deal("QsJh", "AsAh", "KsKh")
		for _, street := range []string{"2c7d9h", "3s", "4d", ""} {
			for tb.state().hand.Turn().Phase == hand.Betting {
				tb.log(engine.House, hand.Action{Kind: hand.Call, Player: tb.state().hand.Turn().Player}.String())
			}
			if street != "" {
				tb.log(engine.House, "d db "+street)
			}
		}
		tb.take(tb.match.Settle(0, tb.random))
		equal(tb, "the loser's cards", tb.view(1).Players[0].Cards.String(), want)
	}
}

func TestBuyingChips(t *testing.T) {
	tb := newTable(t, "minbuy=400 maxbuy=1500", 1000, 1000, 0)
	tb.join(2)
	tb.refuses(2, "buyin 399", errBuyAmount)
	tb.play(2, "buyin 400")
	tb.deal("AsAh", "KsKh", "QsQh")
	tb.refuses(0, "rebuy 501", errBuyAmount)
	tb.play(0, "rebuy 500")
	equal(tb, "stacks in the hand", tb.stacks(), "[1000 995 390]")
	tb.allIn(0, 2)
	equal(tb, "an order fills up to the limit", tb.stacks(), "[1500 995 0]")
	tb.refuses(0, "rebuy", errFullStack)
	tb.refuses(2, "in", errNoChips)
	tb.clear()
	equal(tb, "the loser is asked", fmt.Sprint(tb.turn().Seat, New().Legal(tb.view(2))), "2 [rebuy 1000]")
	tb.refuses(2, "rebuy 399", errBuyAmount)
	tb.play(2, "rebuy 600")
	tb.deals("0:10 1:btn 2:5")
}

func TestWhatBecomesOfABustedPlayer(t *testing.T) {
	bust := func(options string, stacks ...Chips) *table {
		tb := newTable(t, options, stacks...)
		tb.deal("KsKh", "AsAh", "QsQh")
		tb.allIn(0, 1)
		tb.clear()
		return tb
	}
	tb := bust("rebuys=auto", 50, 50)
	equal(tb, "automatic", tb.stacks(), "[1000 100]")

	tb = bust("pace=normal", 50, 50, 50)
	tb.deals("1:10 2:btn+5")
	equal(tb, "who does not answer sits out", tb.view(0).Players[0].SittingOut, true)
	tb.play(0, "rebuy")
	equal(tb, "and is back with chips", tb.view(0).Players[0].SittingOut, false)

	tb = bust("rebuys=none", 50, 50)
	tb.refuses(0, "rebuy", errNoRebuys)
	tb.expire()
	equal(tb, "without rebuys the night ends", tb.view(0).Phase, Closed)
}

func TestTheLedgerRemembersWhoLeft(t *testing.T) {
	tb := newTable(t, "rake=10 rakecap=15", 1000, 100, 1000)
	tb.deal("KsKh", "AsAh", "QsQh")
	tb.play(1, "quit")
	tb.allIn(0, 1)
	equal(tb, "seated until the table is cleared", tb.match.Seated(1), true)
	tb.clear()
	tb.join(1)
	var rows []string
	for _, entry := range tb.view(0).Ledger().Entries {
		rows = append(rows, fmt.Sprint(entry.Seat, entry.Left, entry.Net))
	}
	equal(tb, "ledger", strings.Join(rows, ", "), "0 false -100, 1 false 0, 2 false -10, 1 true 95")
	equal(tb, "rake", tb.view(0).Ledger().Rake, 15)
}

func TestTheHostEndsTheNight(t *testing.T) {
	tb := newTable(t, "", 1000, 1000, 1000, 0)
	tb.deal()
	tb.refuses(1, "end", engine.ErrHostOnly)
	tb.play(0, "end")
	if _, err := tb.match.Join(3, 0, tb.random); !errors.Is(err, errEnding) {
		t.Errorf("a join in the last hand: %v", err)
	}
	tb.clear()
	tb.expire()
	equal(tb, "result", fmt.Sprint(tb.match.Result()), fmt.Sprint(engine.Result{{Place: 2}, {Score: -5, Place: 3}, {Score: 5, Place: 1}, {}}))
	next, goesOn := tb.match.Next()
	equal(tb, "a rematch starts afresh", fmt.Sprint(goesOn, next.Carry == ""), "false true")
}

func TestTimeOutsAndTheBank(t *testing.T) {
	tb := newTable(t, "clock=10", 1000, 1000)
	tb.deal()
	tb.expire()
	equal(tb, "the bank opens", fmt.Sprint(tb.turn().Seat, tb.turn().Deadline, tb.view(1).Players[0].Banking), "0 30s true")
	tb.now += 5 * time.Second
	tb.act("cc", "cc", "cc")
	equal(tb, "left in the bank", tb.view(0).Players[0].BankMillis, 15_000)
	tb.expire()
	tb.expire()
	equal(tb, "a free check is taken", fmt.Sprint(tb.now, tb.view(0).Players[0].Folded, len(tb.view(0).Boards[0])), "40s false 4")
	tb.act("cc", "cc", "cc")
	tb.expire()
	equal(tb, "a move clears the count", tb.view(0).Players[0].SittingOut, false)
	tb.deal()
	equal(tb, "the bank refills", tb.view(0).Players[0].BankMillis, 1000)
	tb.act("cbr 50")
	tb.expire()
	tb.expire()
	equal(tb, "the second in a row", fmt.Sprint(tb.view(0).Players[0].Folded, tb.view(0).Players[0].SittingOut), "true true")

	tb = newTable(t, "clock=0", 1000, 1000)
	tb.deal()
	equal(tb, "timed without a clock", tb.turn().Timed(), false)
}

func TestOneWhoGoesHomeHoldsNobodyUp(t *testing.T) {
	tb := newTable(t, "", 1000, 1000, 1000)
	tb.deal()
	tb.take(tb.match.Leave(0, 0, tb.random))
	tb.expire()
	equal(tb, "folded", tb.view(1).Players[0].Folded, true)
	tb.clear()
	equal(tb, "seated", tb.match.Seated(0), false)
}

func TestATournament(t *testing.T) {
	tb := newTable(t, "format=tournament level=5 ante=1", 1000, 300, 200, 200, 1000, 0)
	tb.deal()
	tb.refuses(0, "rebuy", errNoRebuys)
	tb.refuses(0, "wait", errNoWaiting)
	tb.play(4, "out")
	tb.now = 16 * time.Minute
	equal(tb, "a hand keeps its blinds", tb.view(0).Stakes.BigBlind, 10)
	tb.deal("AsAh", "KsKh", "QsQh", "JsJh", "TsTh")
	equal(tb, "the fourth level, with the absent dealt in", tb.forced(), "0:ante4 1:btn+ante4 2:20+ante4 3:40+ante4 4:ante4")
	equal(tb, "the next", tb.view(0).NextLevelMillis, 20*60_000)
	if _, err := tb.match.Join(5, tb.now, tb.random); !errors.Is(err, errEntriesClosed) {
		t.Errorf("a late entry: %v", err)
	}
	tb.allIn(0, 1, 2, 3)
	tb.refuses(1, "in", errEliminated)
	tb.clear()
	tb.play(4, "quit")
	tb.expire()
	var places []int
	for _, standing := range tb.match.Result() {
		places = append(places, standing.Place)
	}
	equal(tb, "the larger stack places higher", fmt.Sprint(places), "[1 3 4 5 2 0]")
}

func TestATournamentRestsWhileEveryoneIsOut(t *testing.T) {
	tb := newTable(t, "format=tournament", 1000, 1000)
	tb.play(0, "out")
	tb.play(1, "out")
	equal(tb, "awaited", len(tb.match.Turns()), 0)
}

func TestMixedGamesTakeTurns(t *testing.T) {
	tb := newTable(t, "variant=HORSE orbit=2", 1000, 1000, 1000)
	var played []string
	for range 11 {
		tb.deal()
		played = append(played, fmt.Sprint(tb.view(0).Variant, "@", tb.view(0).Button))
	}
	equal(tb, "games and buttons", strings.Join(played, " "), "FT@0 FT@1 FO/8@2 FO/8@0 FR@-1 FR@-1 F7S@-1 F7S@-1 F7S/8@-1 F7S/8@-1 FT@1")
}

func TestRunningItTwiceNeedsEveryone(t *testing.T) {
	for vote, boards := range map[string]int{"twice": 2, "once": 1} {
		tb := newTable(t, "twice=true", 100, 100)
		tb.deal("AsAh", "KsKh")
		tb.act("cbr 100", "cc")
		if chance := *tb.view(engine.Spectator).Players[0].Chance; chance < 0.80 || chance > 0.84 {
			t.Errorf("aces have %.2f against kings", chance)
		}
		tb.refuses(0, "cc", errVote)
		tb.play(0, "twice")
		tb.play(1, vote)
		equal(tb, "boards", fmt.Sprint(tb.view(0).Phase, " ", len(tb.view(0).Boards)), fmt.Sprint(Settled, " ", boards))
	}
}

func TestEarlyChoices(t *testing.T) {
	// Seat 2 has the big blind, and chooses before the others move.
	for _, c := range []struct {
		draft  string
		others []string
		want   string
	}{
		{"f", []string{"cc", "cc"}, "cc"},
		{"f", []string{"cbr 30", "f"}, "f"},
		{"cc", []string{"cc", "f"}, "cc"},
		{"cc", []string{"cbr 30", "f"}, ""},
		{"cc 0.0 10", []string{"cc", "f"}, ""},
		{"cbr 50", []string{"cc", "f"}, ""},
	} {
		tb, game := newTable(t, "", 1000, 1000, 1000), New()
		tb.deal()
		draft := game.Revise(tb.view(2), c.draft)
		for _, move := range c.others {
			tb.act(move)
			draft = game.Revise(tb.view(2), draft)
		}
		move, ok := game.Premove(tb.view(2), draft)
		if !ok {
			move = ""
		}
		equal(tb, fmt.Sprint(c), move, c.want)
		tb.act("cc")
		equal(tb, "on the next street", game.Revise(tb.view(2), draft), "")
	}
}

func TestStatistics(t *testing.T) {
	tb := newTable(t, "", 1000, 1000, 1000, 1000)
	tb.deal("AsAh", "KsKh", "8c5d", "QsQh")
	// Seat 3 opens, 0 re-raises, 1 calls, 2 folds, 3 folds; then 0 bets the flop.
	tb.act("cbr 30", "cbr 90", "cc", "f")
	for _, line := range []string{"p3 f", "d db 2c7d9h", "p1 cc", "p4 cbr 100", "p1 cc"} {
		tb.log(engine.House, line)
	}
	tb.allIn(0, 1)
	for seat, want := range []string{
		"hands 1/0 vpip 1/1 pfr 1/1 three-bet 1/1 c-bet 1/1 aggression 1/1 showdown 1/1 won-showdown 1/1 net 1040/0",
		"hands 1/0 vpip 1/1 pfr 0/1 aggression 1/1 showdown 1/1 won-showdown 0/1 net -1000/0",
		"hands 1/0 vpip 0/1 pfr 0/1 net -10/0",
		"hands 1/0 vpip 1/1 pfr 1/1 fold-to-three-bet 1/1 net -30/0",
	} {
		var got []string
		for _, stat := range tb.match.Result()[seat].Stats {
			if stat.Value != 0 || stat.Of != 0 {
				got = append(got, fmt.Sprintf("%s %d/%d", stat.Name, stat.Value, stat.Of))
			}
		}
		equal(tb, fmt.Sprint("seat ", seat), strings.Join(got, " "), want)
	}
}

func TestARefusedMoveTellsNothingOfTheShowdown(t *testing.T) {
	for _, second := range []string{"rebuy 999999", "in\nnonsense", "sm\nnonsense"} {
		refusalAgainst := func(cards string) string {
			tb := newTable(t, "", 1000, 1000)
			tb.deal("KsKh", cards)
			tb.act("cc", "cc", "cc", "cc", "cc", "cc", "cbr 500")
			_, err := tb.try(0, "cc\n"+second)
			return fmt.Sprint(err)
		}
		if lost, won := refusalAgainst("AsAh"), refusalAgainst("2c3d"); lost != won {
			t.Errorf("after a lost call %q gets “%s”, and after a won one “%s”", second, lost, won)
		}
	}
}
