package poker

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/engine"
	"parlor/engine/poker/card"
	"parlor/engine/poker/hand"
)

// table plays a night move by move. Nothing is dealt until a test asks.
type table struct {
	*testing.T
	match  engine.Match
	random *rand.Rand
	now    time.Duration
}

// optionsOf reads "name=value name=value".
func optionsOf(text string) engine.Options {
	options := engine.Options{"pace": "instant"}
	for pair := range strings.FieldsSeq(text) {
		name, value, _ := strings.Cut(pair, "=")
		options[name] = value
	}
	return options
}

// newTable seats a player for each stack that is not zero.
func newTable(t *testing.T, options string, stacks ...Chips) *table {
	t.Helper()
	n := night{Seats: make([]account, len(stacks))}
	for seat, stack := range stacks {
		n.Seats[seat] = account{Taken: stack > 0, books: books{Bought: stack, Stack: stack}}
	}
	tb := &table{T: t, random: rand.New(rand.NewPCG(1, 2))}
	tb.take(New().Start(engine.Setup{Options: optionsOf(fmt.Sprint("seats=", len(stacks), " ", options)), Carry: n.text()}))
	return tb
}

func (tb *table) take(match engine.Match, err error) {
	tb.Helper()
	if err == nil {
		err = conserved(match)
	}
	if err != nil {
		tb.Fatal(err)
	}
	tb.match = match
}

func (tb *table) state() *state {
	s := tb.match.State().(state)
	return &s
}

func (tb *table) view(seat engine.Seat) View { return tb.match.View(seat).(View) }

func (tb *table) try(seat engine.Seat, text string) (engine.Match, error) {
	return tb.match.Play(engine.Move{Seat: seat, Text: text, At: tb.now, Host: seat == 0}, tb.random)
}

func (tb *table) play(seat engine.Seat, text string) {
	tb.Helper()
	tb.take(tb.try(seat, text))
}

func (tb *table) refuses(seat engine.Seat, text string, want *engine.Error) {
	tb.Helper()
	if _, err := tb.try(seat, text); !errors.Is(err, want) {
		tb.Fatalf("%q by seat %d: got %v, want %s", text, seat, err, want.Code)
	}
}

func (tb *table) join(seat engine.Seat) {
	tb.Helper()
	tb.take(tb.match.Join(seat, tb.now, tb.random))
}

func (tb *table) turn() engine.Turn {
	tb.Helper()
	turns := tb.match.Turns()
	if len(turns) == 0 {
		tb.Fatal("the table awaits nothing")
	}
	return turns[len(turns)-1]
}

// act makes moves for whoever is on turn.
func (tb *table) act(moves ...string) {
	tb.Helper()
	for _, move := range moves {
		tb.play(tb.turn().Seat, move)
	}
}

// expire lets the next deadline pass.
func (tb *table) expire() {
	tb.Helper()
	turn := tb.turn()
	if !turn.Timed() {
		tb.Fatalf("%+v has no deadline", turn)
	}
	tb.now = max(tb.now, turn.Deadline)
	tb.take(tb.match.TimeOut(turn.Await, "", tb.now, tb.random))
}

// finish plays the hand out with default moves.
func (tb *table) finish() {
	tb.Helper()
	for tb.state().running() {
		if turn := tb.turn(); turn.Kind == engine.Timer {
			tb.expire()
		} else {
			tb.act(tb.match.Game().Legal(tb.view(turn.Seat))[0])
		}
	}
}

// clear finishes the hand, if there is one, and starts the next game.
func (tb *table) clear() {
	tb.Helper()
	if tb.state().hand == nil {
		return
	}
	tb.finish()
	tb.expire()
	next, _ := tb.match.Next()
	tb.take(tb.match.Game().Start(next))
}

// deal moves on to the next hand. Cards, if given, go to the seats in turn
// from seat 0, and the rest of the deck is shuffled.
func (tb *table) deal(cards ...string) {
	tb.Helper()
	tb.clear()
	if len(cards) == 0 {
		tb.expire()
		return
	}
	tb.log(engine.House, lineHand)
	for player, seat := range tb.state().order {
		tb.log(engine.House, hand.Action{Kind: hand.DealHole, Player: player, Cards: card.MustParse(cards[seat])}.String())
	}
}

// log applies a line without rolling the chance that follows.
func (tb *table) log(seat engine.Seat, text string) {
	tb.Helper()
	tb.take(tb.match.Apply(engine.Line{Seat: seat, Text: text, At: tb.now}))
}

// allIn has these seats put in all they can and the others fold, on a board that helps nobody.
func (tb *table) allIn(seats ...engine.Seat) {
	tb.Helper()
	for s := tb.state(); s.running(); s = tb.state() {
		action, turn := s.hand.Default(), s.hand.Turn()
		switch {
		case turn.Phase == hand.Dealing:
			action = hand.Action{Kind: hand.DealBoard, Cards: card.MustParse("2c7d9h3s4d")[len(s.hand.Board()):][:turn.Cards]}
		case turn.Phase != hand.Betting:
		case !slices.Contains(seats, s.order[turn.Player]):
			action.Kind = hand.Fold
		case turn.CanRaise:
			action.Kind, action.Amount = hand.Raise, turn.MaxRaise
		default:
			action.Kind = hand.Call
		}
		tb.log(engine.House, action.String())
	}
}

// forced describes who paid what before the cards: "0:btn 1:5 2:10 3:post10+dead5".
func (tb *table) forced() string {
	s := tb.state()
	var parts []string
	for seat := range engine.Seat(s.terms.seats) {
		var paid []string
		if seat == s.night.Blinds.Button {
			paid = append(paid, "btn")
		}
		if s.player(seat) < 0 {
			if paid != nil {
				parts = append(parts, fmt.Sprintf("%d:dead-btn", seat))
			}
			continue
		}
		entry := s.hand.Setup().Players[s.player(seat)]
		for i, chips := range []Chips{entry.Blind, entry.Post, entry.Dead, entry.Ante} {
			if chips > 0 {
				paid = append(paid, fmt.Sprintf("%s%d", []string{"", "post", "dead", "ante"}[i], chips))
			}
		}
		parts = append(parts, strings.TrimSuffix(fmt.Sprintf("%d:%s", seat, strings.Join(paid, "+")), ":"))
	}
	return strings.Join(parts, " ")
}

// deals checks the forced bets of the hands that follow.
func (tb *table) deals(hands ...string) {
	tb.Helper()
	for _, want := range hands {
		tb.deal()
		equal(tb, "forced bets", tb.forced(), want)
	}
}

func (tb *table) stacks() string {
	var stacks []Chips
	for _, p := range tb.view(engine.Spectator).Players {
		stacks = append(stacks, p.Stack)
	}
	return fmt.Sprint(stacks)
}

func equal[T comparable](tb *table, what string, got, want T) {
	tb.Helper()
	if got != want {
		tb.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

// conserved holds the hand to its audit and the ledger to zero.
func conserved(match engine.Match) error {
	s := match.State().(state)
	sum := s.night.Rake + s.night.Earlier.net()
	for _, gone := range s.night.Departed {
		sum += gone.net()
	}
	for _, a := range s.night.Seats {
		if sum += a.net(); a.Stack < 0 {
			return fmt.Errorf("a stack of %d", a.Stack)
		}
	}
	if sum != 0 {
		return fmt.Errorf("the ledger sums to %d", sum)
	}
	if s.hand == nil {
		return nil
	}
	return s.hand.Audit()
}
