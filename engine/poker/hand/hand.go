// Package hand plays one hand of poker, in any of sixteen games and three
// limits. A [Hand] is a [Setup] and a log of actions in PHH notation
// (https://phh.readthedocs.io); it never changes, and applying an action
// returns the next one.
package hand

import (
	"slices"

	"parlor/engine/poker/card"
)

// Hand is a hand of poker at one moment. It is safe for concurrent use.
type Hand struct {
	setup *Setup
	game  *description
	seats []seat
	log   *log

	phase  Phase
	street int
	round  round
	// closed is set once no more betting is possible, and tabling while the
	// hands are then being turned up ahead of the cards to come.
	closed, tabling bool
	// showsFirst is the last aggressor, or else the first to act.
	showsFirst int
	mucks      int

	stub   stub
	boards boards
	// pots is set once the hand is over.
	pots      []Pot
	contested bool
}

// New posts the antes and blinds, and waits for the deal.
func New(setup Setup) (*Hand, error) {
	game := setup.Game.describe()
	if err := setup.validate(game); err != nil {
		return nil, err
	}
	setup = setup.clone()
	return start(&setup, game), nil
}

func start(setup *Setup, game *description) *Hand {
	h := &Hand{setup: setup, game: game, seats: make([]seat, len(setup.Players))}
	h.stub.size, h.boards.runs = game.deck().Len(), 1
	h.post()
	h.beginStreet(0)
	return h
}

// Apply returns the hand after some actions, all or none. A refusal is an
// [*engine.Error] that says what is allowed.
func (h *Hand) Apply(actions ...Action) (*Hand, error) {
	if len(actions) == 0 {
		return h, nil
	}
	next := *h
	next.seats = slices.Clone(h.seats)
	next.log = &log{before: h.log, offset: h.Len(), events: make([]Event, len(actions))}
	size := 0
	for i := range actions {
		size += len(actions[i].Cards)
	}
	cards := make(card.List, size) // the log keeps its own copy of them all
	for i := range actions {
		action, event := &actions[i], &next.log.events[i]
		event.Kind, event.Player, event.Amount, event.Street = action.Kind, action.Player, action.Amount, next.street
		if n := copy(cards, action.Cards); n > 0 {
			event.Cards, cards = cards[:n:n], cards[n:]
		}
		if err := next.apply(event); err != nil {
			return nil, err
		}
	}
	return &next, nil
}

// Play is [Hand.Apply] for actions in PHH notation.
func (h *Hand) Play(lines ...string) (*Hand, error) {
	actions := make([]Action, len(lines))
	for i, line := range lines {
		var err error
		if actions[i], err = ParseAction(line); err != nil {
			return nil, err
		}
	}
	return h.Apply(actions...)
}

func (h *Hand) apply(event *Event) error {
	if event.Kind == DealBoard || event.Kind == RunTimes {
		event.Player = 0
	} else if event.Player < 0 || event.Player >= len(h.seats) {
		return errNoSuchPlayer.With("player", label(event.Player))
	}
	switch event.Kind {
	case DealHole:
		return h.dealHole(event)
	case DealBoard:
		return h.dealBoard(event)
	case RunTimes:
		return h.runTimes(event)
	case BringIn, Fold, Call, Raise:
		return h.bet(event)
	case Discard:
		return h.discard(event)
	case Show:
		return h.show(event)
	case Muck:
		return h.muck(event)
	default:
		return errNotation.With("action", event.Action)
	}
}

// Setup returns what the hand began with.
func (h *Hand) Setup() Setup { return h.setup.clone() }

// Variant returns the hand's game and limit.
func (h *Hand) Variant() Variant { return h.setup.Variant }

// Street counts the rounds of dealing and betting from 0.
func (h *Hand) Street() int { return h.street }

// Over reports whether the pots have been awarded.
func (h *Hand) Over() bool { return h.phase == Over }

// Players counts those who were dealt in.
func (h *Hand) Players() int { return len(h.seats) }

// after returns the first player clockwise from one who passes a test, or -1.
// That player is tried last.
func (h *Hand) after(player int, passes func(*seat) bool) int {
	for range h.seats {
		if player++; player == len(h.seats) {
			player = 0
		}
		if passes(&h.seats[player]) {
			return player
		}
	}
	return -1
}

func (h *Hand) count(passes func(*seat) bool) (players int) {
	for i := range h.seats {
		if passes(&h.seats[i]) {
			players++
		}
	}
	return players
}
