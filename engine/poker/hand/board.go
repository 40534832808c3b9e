package hand

import (
	"slices"

	"parlor/engine/poker/card"
)

const maxRuns = 4

// boards are the shared cards, once for each time that the hand is run.
type boards struct {
	cards [maxRuns]pile
	// owed is how many cards the run being dealt lacks on this street.
	owed, run, runs int
	// Later runs begin again at the street fork, with the cards in shared.
	fork   int
	shared pile
}

// Board returns the shared cards, of the first run if there are several.
func (h *Hand) Board() card.List { return slices.Clone(h.boards.cards[0].list()) }

// Boards returns the whole board of each run that has begun.
func (h *Hand) Boards() []card.List {
	all := make([]card.List, h.boards.run+1)
	for run := range all {
		all[run] = slices.Clone(h.boards.cards[run].list())
	}
	return all
}

// Runs is how many times the board is run: once, unless more were agreed.
func (h *Hand) Runs() int { return h.boards.runs }

func (h *Hand) dealBoard(event *Event) error {
	if h.mayShareLastCard() {
		for i := range h.seats {
			h.seats[i].owed = 0
		}
		h.boards.owed = 1
	}
	if h.phase != Dealing || len(event.Cards) == 0 || len(event.Cards) > h.boards.owed {
		return h.notNow()
	}
	if err := h.takeFromStub(event.Cards); err != nil {
		return err
	}
	for _, c := range event.Cards {
		h.boards.cards[h.boards.run].add(c, true)
	}
	h.boards.owed -= len(event.Cards)
	h.afterDealing()
	return nil
}

// mayShareLastCard allows for stud elsewhere, whose deck ran out sooner.
func (h *Hand) mayShareLastCard() bool {
	if !h.setup.Loose || !h.game.isStud() || h.street < len(h.game.streets)-1 {
		return false
	}
	live := h.count((*seat).live)
	return h.count((*seat).isOwed) == live && h.stub.size < live+burnt
}

// CanRunTwice reports whether a [RunTimes] action is allowed now: the betting
// is over for good, and the deck can serve the rest of the board twice.
func (h *Hand) CanRunTwice() bool { return h.canRun(2) }

func (h *Hand) canRun(times Chips) bool {
	b := &h.boards
	toCome := h.game.boardCards() - int(b.cards[0].size)
	return h.closed && h.phase == Dealing && b.runs == 1 && b.owed > 0 && b.owed == h.game.streets[h.street].board &&
		times >= 2 && times <= maxRuns && int(times)*toCome <= h.stub.size
}

func (h *Hand) runTimes(event *Event) error {
	if !h.canRun(event.Amount) {
		return errRuns.With("most", maxRuns)
	}
	h.boards.runs, h.boards.fork, h.boards.shared = int(event.Amount), h.street, h.boards.cards[0]
	return nil
}

func (h *Hand) beginNextRun() {
	h.boards.run++
	h.boards.cards[h.boards.run] = h.boards.shared
	h.beginStreet(h.boards.fork)
}
