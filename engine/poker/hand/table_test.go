package hand

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// table plays a hand from a transcript.
type table struct {
	*Hand
	t *testing.T
}

// blinds sets up a game with a button. Heads-up, the button has the small blind.
func blinds(code string, small, big Chips, stacks ...Chips) Setup {
	variant, _ := ParseVariant(code)
	setup := Setup{Variant: variant, SmallBet: big, BigBet: 2 * big, MaxBets: 4}
	for _, stack := range stacks {
		setup.Players = append(setup.Players, Entry{Stack: stack})
	}
	if setup.Players[0].Blind, setup.Players[1].Blind = small, big; len(stacks) == 2 {
		setup.Players[0].Blind, setup.Players[1].Blind = big, small
	}
	return setup
}

// stud has an ante of 1, a bring-in of 3, and bets of 10 and 20.
func stud(code string, stacks ...Chips) Setup {
	setup := blinds(code, 0, 10, stacks...)
	setup.BringIn = 3
	for i := range setup.Players {
		setup.Players[i].Ante, setup.Players[i].Blind = 1, 0
	}
	return setup
}

// deal gives the players their first cards; those not named get unknown ones.
func deal(t *testing.T, setup Setup, holes string) *table {
	t.Helper()
	h, err := New(setup)
	if err != nil {
		t.Fatal(err)
	}
	tb, known := &table{h, t}, strings.Fields(holes)
	for i := range setup.Players {
		cards := strings.Repeat("??", tb.Player(i).Owed)
		if i < len(known) {
			cards = known[i]
		}
		tb.play(fmt.Sprintf("d dh p%d %s", i+1, cards))
	}
	return tb
}

func (tb *table) play(actions string) *table {
	tb.t.Helper()
	for action := range strings.SplitSeq(actions, ", ") {
		next, err := tb.Play(action)
		if err == nil {
			err = next.Audit()
		}
		if err != nil {
			tb.t.Fatalf("%s: %v", action, err)
		}
		tb.Hand = next
	}
	return tb
}

// checkDown checks and shows to the end, with these boards.
func (tb *table) checkDown(boards string) *table {
	tb.t.Helper()
	for cards := strings.Fields(boards); !tb.Over(); {
		switch turn := tb.Turn(); turn.Phase {
		case Dealing:
			tb.play("d db " + cards[0])
			cards = cards[1:]
		case Showdown:
			tb.play(label(turn.Player) + " sm -")
		default:
			tb.play(tb.Default().String())
		}
	}
	return tb
}

// offers compares the turn with words such as "p3 call 20 raise 40-1000".
func (tb *table) offers(want string) *table {
	tb.t.Helper()
	turn := tb.Turn()
	got := label(turn.Player)
	switch {
	case turn.Phase != Betting:
		got += " " + turn.Phase.String()
	case turn.CanBringIn:
		got += fmt.Sprint(" bring-in ", turn.Call)
	case turn.CanCheck:
		got += " check"
	default:
		got += fmt.Sprint(" call ", turn.Call)
	}
	if turn.CanRaise {
		got += fmt.Sprintf(" raise %d-%d", turn.MinRaise, turn.MaxRaise)
	}
	if got != want {
		tb.t.Errorf("got %q, want %q", got, want)
	}
	return tb
}

func (tb *table) refuses(action string, want error, words string) *table {
	tb.t.Helper()
	before := tb.replayed(tb.Actions())
	if _, err := tb.Play(action); !errors.Is(err, want) || !strings.Contains(err.Error(), words) {
		tb.t.Errorf("%s: got %v, want %v", action, err, want)
	}
	if !reflect.DeepEqual(before.seats, tb.seats) || before.round != tb.round || before.stub != tb.stub || before.boards != tb.boards {
		tb.t.Errorf("%s changed the hand", action)
	}
	return tb
}

func (tb *table) endsWith(want ...Chips) *table {
	tb.t.Helper()
	var got []Chips
	for i := range tb.Players() {
		got = append(got, tb.Player(i).Stack)
	}
	if !tb.Over() || !slices.Equal(got, want) {
		tb.t.Errorf("got %v in phase %v, want %v", got, tb.Turn().Phase, want)
	}
	return tb
}

func (tb *table) dealOwed(random *rand.Rand) *table {
	tb.t.Helper()
	for tb.Turn().Phase == Dealing {
		tb.play(tb.Deal(random).String())
	}
	return tb
}
