package poker

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"parlor/engine"
)

func TestHeadsUpTheButtonPostsTheSmallBlindAndActsFirstOnlyBeforeTheFlop(t *testing.T) {
	tb := newTable(t, "", 1000, 0, 1000)
	tb.deals("0:btn+5 2:10")
	equal(tb, "first before the flop", tb.turn().Seat, 0)
	tb.act("cc", "cc")
	equal(tb, "first after it", tb.turn().Seat, 2)
	tb.deals("0:10 2:btn+5", "0:btn+5 2:10")
}

func TestTheButtonAfterSomeoneBusts(t *testing.T) {
	for _, c := range []struct {
		name    string
		players int
		loser   engine.Seat
		then    []string
	}{
		{"the big blind", 5, 2, []string{"0 1:btn 3:10 4", "0 1 2:dead-btn 3:5 4:10", "0:10 1 3:btn 4:5"}},
		{"the small blind", 5, 1, []string{"0 1:dead-btn 2:5 3:10 4", "0 2:btn 3:5 4:10"}},
		{"the button", 5, 0, []string{"1:btn 2:5 3:10 4"}},
		{"the next big blind", 5, 3, []string{"0 1:btn 2:5 4:10", "0:10 1 2:btn 4:5"}},
		{"the big blind of three", 3, 2, []string{"0:10 1:btn+5", "0:btn+5 1:10"}},
		{"the small blind of three", 3, 1, []string{"0:10 2:btn+5"}},
		{"the button of three", 3, 0, []string{"1:10 2:btn+5"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			stacks, cards := slices.Repeat([]Chips{1000}, c.players), []string{"AsAh", "AdAc", "KsKh", "KdKc", "QsQh"}
			stacks[c.loser], cards[c.loser] = 100, "Jc8s"
			tb := newTable(t, "format=tournament", stacks...)
			tb.deal(cards...)
			tb.allIn(c.loser, (c.loser+1)%engine.Seat(c.players))
			tb.deals(c.then...)
		})
	}
}

func TestComingAndGoing(t *testing.T) {
	// The first hand is "0:btn 2:5 4:10 5 6", with seats 1, 3 and 7 free.
	for _, c := range []struct {
		name  string
		seat  engine.Seat
		moves []string
		then  []string
	}{
		{"a latecomer posts", 7, nil, []string{"0 2:btn 4:5 5:10 6 7:post10", "0 2 4:btn 5:5 6:10 7"}},
		{"one in the blinds waits for the button", 3, nil, []string{"0 2:btn 4:5 5:10 6", "0 2 3:post10 4:btn 5:5 6:10"}},
		{"one waits for the big blind", 7, []string{"wait"}, []string{"0 2:btn 4:5 5:10 6", "0 2 4:btn 5:5 6:10", "0 2 4 5:btn 6:5 7:10"}},
		{"the big blind sits out", 4, []string{"out"}, []string{"0 2:btn 5:10 6", "0 2 4:dead-btn 5:5 6:10"}},
		{"the big blind quits", 4, []string{"quit"}, []string{"0 2:btn 5:10 6", "0 2 4:dead-btn 5:5 6:10"}},
		{"the next big blind sits out", 5, []string{"out"}, []string{"0 2:btn 4:5 6:10"}},
		{"a change of mind costs nothing", 5, []string{"out", "in", "quit", "in"}, []string{"0 2:btn 4:5 5:10 6"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			tb := newTable(t, "", 1000, 0, 1000, 0, 1000, 1000, 1000, 0)
			tb.deals("0:btn 2:5 4:10 5 6")
			if !tb.match.Seated(c.seat) {
				tb.join(c.seat)
			}
			for _, move := range c.moves {
				tb.play(c.seat, move)
			}
			equal(tb, "this hand", tb.forced(), "0:btn 2:5 4:10 5 6")
			tb.deals(c.then...)
		})
	}
}

func TestMissedBlindsAreMadeUp(t *testing.T) {
	tb := newTable(t, "", 1000, 1000, 1000, 1000, 1000, 1000)
	tb.deal()
	tb.play(2, "out")
	tb.play(3, "out")
	tb.deals("0 1:btn 4:10 5", "0 1 2:dead-btn 4:5 5:10", "0:10 1 4:btn 5:5")
	tb.play(2, "in")
	tb.play(3, "in")
	tb.deals("0:5 1:10 2 3:post10+dead5 4 5:btn")

	tb = newTable(t, "", 1000, 1000, 1000, 1000, 1000, 1000)
	tb.deal()
	tb.play(2, "out")
	tb.deal()
	tb.play(2, "in")
	tb.deals("0 1 2:btn+dead5 3:5 4:10 5")
}

func TestATableWaitsForTwo(t *testing.T) {
	tb := newTable(t, "", 1000, 0, 0)
	equal(tb, "waits alone", len(tb.match.Turns()), 0)
	tb.join(2)
	tb.deals("0:btn+5 2:10")
	tb.play(2, "out")
	tb.clear()
	equal(tb, "waits with one out", len(tb.match.Turns()), 0)
	tb.join(1)
	tb.play(1, "wait")
	tb.deals("0:10 1:btn+5")
}

func TestAntesAndStraddles(t *testing.T) {
	newTable(t, "ante=2", 100, 100, 100).deals("0:btn+ante2 1:5+ante2 2:10+ante2")
	newTable(t, "ante=10 payer=big-blind", 100, 100, 100).deals("0:btn 1:5 2:10+ante10")
	newTable(t, "", 100, 100).refuses(0, "straddle on", errNoStraddle)

	tb := newTable(t, "straddle=true", 100, 100, 100, 100)
	tb.play(3, "straddle on")
	tb.deals("0:btn 1:5 2:10 3:20")
	equal(tb, "first to act", tb.turn().Seat, 0)
	equal(tb, "least raise", tb.view(0).Turn.MinRaise, 40)
	tb.deals("0 1:btn 2:5 3:10")
}

// Each stack is under, at or just over an ante, a small blind or a big blind.
func TestEveryWayToBeShortAtTheBlinds(t *testing.T) {
	sizes := []Chips{1, 2, 5, 7, 10, 12, 13, 500}
	for _, options := range []string{"", "ante=2", "ante=2 payer=big-blind", "variant=F7S"} {
		for code := range len(sizes) * len(sizes) * (len(sizes) + 1) {
			// The third seat is sometimes empty.
			stacks := []Chips{sizes[code%8], sizes[code/8%8], append([]Chips{0}, sizes...)[code/64]}
			tb := newTable(t, options, stacks...)
			tb.deal()
			for tb.state().running() {
				legal := tb.match.Game().Legal(tb.view(tb.turn().Seat))
				tb.act(legal[max(0, slices.Index(legal, "cc"))])
			}
			for seat, standing := range tb.match.Result() {
				var most Chips
				for rival, stack := range stacks {
					// The big blind's ante is for the whole table, and anyone can win it.
					if rival != seat {
						most += min(stack, stacks[seat]+tb.state().terms.ante)
					}
				}
				if net := Chips(standing.Score); net > most || net < -stacks[seat] {
					t.Fatalf("%q with %v: seat %d nets %d", options, stacks, seat, net)
				}
			}
		}
	}
}

func TestNobodySkipsTheBigBlindOrPostsItTwiceRunning(t *testing.T) {
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 0))
		tb := newTable(t, "stack=100000", make([]Chips, 2+seed%8)...)
		for lastBig := engine.Seat(-1); tb.state().night.Hands < 60; tb.clear() {
			for changes := random.IntN(3); changes > 0 || !tb.state().canDeal(); changes-- {
				if seat := engine.Seat(random.IntN(tb.state().terms.seats)); tb.match.Seated(seat) {
					tb.play(seat, []string{"out", "in", "in", "wait", "quit"}[random.IntN(5)])
				} else {
					tb.join(seat)
				}
			}
			before := tb.state()
			tb.deal()
			if err := checkSuccession(before, tb.state(), lastBig); err != nil {
				t.Fatalf("seed %d, %s: %v", seed, tb.forced(), err)
			}
			lastBig = tb.state().night.Blinds.Big
		}
	}
}

func checkSuccession(before, dealt *state, lastBig engine.Seat) error {
	at, entries := dealt.night.Blinds, dealt.hand.Setup().Players
	if at.Big == lastBig {
		return fmt.Errorf("seat %d has the big blind again", lastBig)
	}
	for _, seat := range before.readySeats() {
		if lastBig >= 0 && ring(dealt.terms.seats).between(seat, lastBig, at.Big) {
			return fmt.Errorf("seat %d skipped the big blind", seat)
		}
	}
	// The blinds come first after the button; heads-up the button has the small one.
	switch first, second := entries[0].Blind, entries[1].Blind; {
	case len(entries) == 2 && (first != 10 || second != 5 || dealt.order[1] != at.Button):
	case len(entries) > 2 && [2]Chips{first, second} != [2]Chips{5, 10} && [2]Chips{first, second} != [2]Chips{10, 0}:
	default:
		return nil
	}
	return fmt.Errorf("the blinds are out of place: %v", entries)
}
