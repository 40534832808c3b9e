package hand

import (
	"slices"

	"parlor/engine/poker/card"
)

// Event is an action with what it meant.
type Event struct {
	Action
	Street int
	// Paid is what the action put in, and Facing what it cost to call.
	Paid, Facing Chips
	// Raises counts the street's earlier bets and raises, without the blinds.
	Raises int
	AllIn  bool
	// hidden has a bit for each of Cards that only Player can see.
	hidden uint16
}

// log shares its past with the logs that grew from it.
type log struct {
	before *log
	offset int
	events []Event
}

// Len counts the actions so far.
func (h *Hand) Len() int {
	if h.log == nil {
		return 0
	}
	return h.log.offset + len(h.log.events)
}

// Events lists the actions so far, with what each meant.
func (h *Hand) Events() []Event {
	events := h.events()
	cards := make(card.List, 0, 64)
	for i := range events {
		if first := len(cards); len(events[i].Cards) > 0 {
			cards = append(cards, events[i].Cards...)
			events[i].Cards = slices.Clip(cards[first:])
		}
	}
	return events
}

// events shares its cards with the log.
func (h *Hand) events() []Event {
	events := make([]Event, h.Len())
	for part := h.log; part != nil; part = part.before {
		copy(events[part.offset:], part.events)
	}
	return events
}

// Actions lists the actions so far.
func (h *Hand) Actions() []Action {
	return h.mapped(func(event *Event) Action { return event.seenBy(event.Player) })
}

func (h *Hand) mapped(change func(*Event) Action) []Action {
	actions := make([]Action, h.Len())
	for part := h.log; part != nil; part = part.before {
		for i := range part.events {
			actions[part.offset+i] = change(&part.events[i])
		}
	}
	return actions
}

func (h *Hand) event(index int) *Event {
	part := h.log
	for part.offset > index {
		part = part.before
	}
	return &part.events[index-part.offset]
}

// Last returns the latest action as it was logged, or the zero Action.
func (h *Hand) Last() Action {
	if h.log == nil {
		return Action{}
	}
	event := h.event(h.Len() - 1)
	return event.seenBy(event.Player)
}

// ActionFor returns the action at an index as a viewer saw it, with others'
// down cards and discards unknown. The viewer may be a [Spectator].
func (h *Hand) ActionFor(index, viewer int) Action { return h.event(index).seenBy(viewer) }

func (e *Event) seenBy(viewer int) Action {
	action := e.Action
	action.Cards = slices.Clone(action.Cards)
	if viewer != e.Player {
		for i := range action.Cards {
			if e.hidden>>i&1 != 0 {
				action.Cards[i] = card.Unknown
			}
		}
	}
	return action
}
