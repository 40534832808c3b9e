// Package toy is a tiny game for testing the engine. It awaits one of
// everything, lets seats drop in, and carries chips from hand to hand.
//
// Each seat is dealt a secret number, and all say "stay" or "fold" at once.
// The highest that stayed takes a chip from every other that did.
package toy

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"parlor/engine"
)

// Stack is how many chips each seat starts with.
const Stack = 3

// Rules meets [engine.Rules], [engine.Series] and [engine.DropIn].
type Rules struct{}

// State is a hand.
type State struct {
	Seats           []Player
	Clock, Began    time.Duration
	Shuffled, Shown bool
}

// Player is a seat. Its card is 0 until it is dealt, and -1 if it is hidden.
type Player struct {
	Seated           bool
	Chips, Won, Card int
	Choice           string
}

// View is what a seat knows.
type View struct {
	Card    int
	Choices []string
}

// Describe names the game.
func (Rules) Describe() engine.Description {
	return engine.Description{
		ID: "toy", Name: "Toy", Seats: engine.SeatRange{Min: 2, Max: 30, Default: 2},
		Options: []engine.Option{{Name: "motto", Kind: engine.Text, Max: 100}, {Name: "key", Kind: engine.Text, Max: 9, Secret: true}},
	}
}

// Start reads the carried stacks.
func (Rules) Start(setup engine.Setup) (State, error) {
	s := State{Seats: slices.Repeat([]Player{{Chips: Stack}}, setup.Options.Seats()), Clock: setup.Options.Clock()}
	for seat, field := range strings.Fields(setup.Carry) {
		if chips, err := strconv.Atoi(field); err == nil && seat < len(s.Seats) {
			s.Seats[seat] = Player{Seated: true, Chips: chips}
		}
	}
	return s, nil
}

// Anytime lets anyone wave, which does nothing.
func (Rules) Anytime(move string) bool { return move == "wave" }

// Check knows three moves.
func (Rules) Check(_ State, move engine.Move) (string, error) {
	if !slices.Contains([]string{"stay", "fold", "wave"}, move.Text) {
		return "", engine.ErrUnknownMove.With("move", move.Text)
	}
	return move.Text, nil
}

// Reduce applies a line.
func (Rules) Reduce(s State, line engine.Line) (State, error) {
	s.Seats = slices.Clone(s.Seats)
	var card int
	_, notDeal := fmt.Sscanf(line.Text, "deal %d", &card)
	switch house := line.Seat == engine.House; {
	case house && line.Text == "shuffle":
		s.Shuffled, s.Began = true, line.At
	case house && notDeal == nil && s.undealt() >= 0:
		s.Seats[s.undealt()].Card = card
	case house && line.Text == "show":
		s.show()
	case !house && line.Text == "join":
		s.Seats[line.Seat].Seated = true
	case !house && (line.Text == "stay" || line.Text == "fold"):
		s.Seats[line.Seat].Choice = line.Text
	case line.Text != "wave":
		return s, engine.ErrUnknownMove.With("move", line.Text)
	}
	return s, nil
}

func (p Player) inHand() bool { return p.Seated && p.Chips > 0 }

func (s *State) undealt() int {
	return slices.IndexFunc(s.Seats, func(p Player) bool { return p.inHand() && p.Card == 0 })
}

func (s *State) show() {
	s.Shown = true
	best, pot := -1, 0
	for seat, p := range s.Seats {
		if p.Choice == "stay" {
			s.Seats[seat].Won--
			if pot++; best < 0 || p.Card > s.Seats[best].Card {
				best = seat
			}
		}
	}
	if best >= 0 {
		s.Seats[best].Won += pot
	}
}

// Awaited goes from the shuffle to the deal, the choices and the pause before the show.
func (Rules) Awaited(s State) []engine.Await {
	var decisions []engine.Await
	players := 0
	for seat, p := range s.Seats {
		if !p.inHand() {
			continue
		}
		if players++; p.Choice == "" {
			await := engine.Await{Seat: engine.Seat(seat), Key: "choose"}
			if s.Clock > 0 {
				await.Deadline = s.Began + s.Clock
			}
			decisions = append(decisions, await)
		}
	}
	switch {
	case s.Shown || players < 2:
		return nil
	case !s.Shuffled:
		return []engine.Await{{Kind: engine.SlowChance}}
	case s.undealt() >= 0:
		return []engine.Await{{Kind: engine.Chance}}
	case len(decisions) == 0:
		return []engine.Await{{Kind: engine.Timer, Deadline: s.Began + time.Hour}}
	}
	return decisions
}

// Roll shuffles or deals.
func (Rules) Roll(_ context.Context, s State, random *rand.Rand) (string, error) {
	if !s.Shuffled {
		return "shuffle", nil
	}
	return fmt.Sprint("deal ", 1+random.IntN(100)), nil
}

// TimeOut folds a late seat, or shows the cards.
func (Rules) TimeOut(_ State, late engine.Await, _ string) []engine.Line {
	if late.Kind == engine.Timer {
		return []engine.Line{{Seat: engine.House, Text: "show"}}
	}
	return []engine.Line{{Seat: late.Seat, Text: "fold"}}
}

// View shows a seat its own card.
func (Rules) View(s State, viewer engine.Seat) View {
	var view View
	for seat, p := range s.Seats {
		if view.Choices = append(view.Choices, p.Choice); engine.Seat(seat) == viewer {
			view.Card = p.Card
		}
	}
	return view
}

// Redact hides every number but the viewer's until the show.
func (Rules) Redact(s State, viewer engine.Seat, _ int, line engine.Line) string {
	own := viewer >= 0 && line.Text == fmt.Sprint("deal ", s.Seats[viewer].Card)
	if strings.HasPrefix(line.Text, "deal ") && !own && !s.Shown {
		return "deal -1"
	}
	return line.Text
}

// Legal lists both choices.
func (Rules) Legal(View) []string { return []string{"fold", "stay"} }

// Bot always stays.
func (Rules) Bot(context.Context, View, engine.Level, *rand.Rand) string { return "stay" }

// Over follows the show.
func (Rules) Over(s State) bool { return s.Shown }

// Result is each seat's net win.
func (Rules) Result(s State) engine.Result {
	result := make(engine.Result, len(s.Seats))
	for seat, p := range s.Seats {
		result[seat].Score = int64(p.Won)
	}
	result.Rank(func(a, b engine.Seat) int { return s.Seats[b].Won - s.Seats[a].Won })
	return result
}

// Next carries the stacks on.
func (Rules) Next(s State) (carry string, goesOn bool) {
	for _, p := range s.Seats {
		carry += fmt.Sprint(p.Chips+p.Won, " ")
	}
	return carry, true
}

// StartsItself always does.
func (Rules) StartsItself(engine.Options) bool { return true }

// Join seats a player.
func (Rules) Join(State, engine.Seat) (string, error) { return "join", nil }

// Leave folds.
func (Rules) Leave(State, engine.Seat) (string, error) { return "fold", nil }

// Seated reports whether a seat has joined.
func (Rules) Seated(s State, seat engine.Seat) bool { return s.Seats[seat].Seated }

// New returns the game.
func New() *engine.Game { return engine.Define[State, View](Rules{}) }
