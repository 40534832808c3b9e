package hand

import (
	"math/rand/v2"
	"slices"

	"parlor/engine/poker/card"
)

// Spectator is the viewer who holds no cards.
const Spectator = -1

// For returns a viewer's personal copy: the hand replayed from the actions as
// that player saw them. The viewer may be a [Spectator].
func (h *Hand) For(viewer int) *Hand {
	if h.phase == Betting && h.game.draws() == 0 {
		return h.covered(viewer)
	}
	return h.replayedFor(viewer)
}

func (h *Hand) replayedFor(viewer int) *Hand {
	return h.replayed(h.mapped(func(event *Event) Action { return event.seenBy(viewer) }))
}

// covered is a short cut to replayedFor, which every move needs for every seat.
// It holds while no card has been shown or discarded; a test compares the two.
func (h *Hand) covered(viewer int) *Hand {
	personal := *h
	personal.seats, personal.log = slices.Clone(h.seats), &log{events: h.events()}
	for i := range personal.log.events {
		if event := &personal.log.events[i]; event.hidden != 0 && event.Player != viewer {
			event.Action = event.seenBy(viewer)
		}
	}
	for player := range personal.seats {
		hole := &personal.seats[player].hole
		for i, c := range hole.list() {
			if player != viewer && hole.up>>i&1 == 0 && c.Known() {
				hole.cards[i], personal.stub.gone = card.Unknown, personal.stub.gone&^card.Set(0).With(c)
			}
		}
	}
	return &personal
}

// Reshuffled returns the same hand with other cards wherever a viewer cannot
// see. Whatever is shown to that viewer must not tell the two apart.
func (h *Hand) Reshuffled(viewer int, random *rand.Rand) *Hand {
	unseen := h.game.deck()
	for _, action := range h.mapped(func(event *Event) Action { return event.seenBy(viewer) }) {
		unseen &^= action.Cards.Set()
	}
	from, to := unseen.List(), unseen.List()
	random.Shuffle(len(to), func(i, j int) { to[i], to[j] = to[j], to[i] })
	actions := h.Actions()
	for _, action := range actions {
		for i, c := range action.Cards {
			if unseen.Has(c) {
				action.Cards[i] = to[slices.Index(from, c)]
			}
		}
	}
	return h.replayed(actions)
}

// replayed applies actions that differ from the hand's own only in cards that
// no rule has looked at.
func (h *Hand) replayed(actions []Action) *Hand {
	again, err := start(h.setup, h.game).Apply(actions...)
	if err != nil {
		panic("poker: a hand depends on its hidden cards: " + err.Error())
	}
	return again
}

// Exposed returns the cards that everyone can see or has seen on the table.
func (h *Hand) Exposed() card.Set {
	var cards card.Set
	for i := range h.seats {
		open, _ := h.seats[i].hole.open()
		cards |= open
	}
	for i := range h.boards.cards {
		cards |= h.boards.cards[i].set()
	}
	return cards
}
