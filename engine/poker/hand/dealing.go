package hand

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"parlor/engine/poker/card"
)

// stub is the part of the deck that has not been dealt.
type stub struct {
	// gone are the known cards that are not in it; size counts unknown ones too.
	gone card.Set
	size int
}

// burnt is how many cards a dealer elsewhere may have set aside, so that the
// stub there ran out sooner than it does here.
const burnt = 5

func (h *Hand) beginStreet(index int) {
	next := h.game.streets[index]
	h.street, h.phase, h.boards.owed = index, Dealing, next.board
	each := next.down + next.up
	if each*h.count((*seat).live) > h.stub.size {
		h.boards.owed, each = each, 0 // stud's last card is shared
	}
	for i := range h.seats {
		if s := &h.seats[i]; s.live() {
			s.owed, s.mustDraw = int8(each), next.draw
		}
	}
	if next.draw {
		h.phase = Drawing
	}
}

// Deal returns the deal that is owed, with cards drawn evenly from the stub.
// It is the zero Action when the hand waits for something else.
func (h *Hand) Deal(random *rand.Rand) Action {
	turn := h.Turn()
	if turn.Phase != Dealing {
		return Action{}
	}
	left := h.game.deck() &^ h.stub.gone
	cards := pick(left, min(turn.Cards, h.stub.size), random)
	if short := turn.Cards - len(cards); short > 0 {
		muck := h.game.deck() &^ h.reshuffled().gone &^ cards.Set()
		cards = append(cards, pick(muck, short, random)...)
	}
	if turn.Player < 0 {
		return Action{Kind: DealBoard, Cards: cards}
	}
	return Action{Kind: DealHole, Player: turn.Player, Cards: cards}
}

func pick(from card.Set, count int, random *rand.Rand) card.List {
	cards := make(card.List, min(count, from.Len()))
	for i := range cards {
		rest := from
		for range random.IntN(from.Len()) {
			rest &= rest - 1
		}
		cards[i], from = card.Card(bits.TrailingZeros64(uint64(rest))), from^rest&-rest
	}
	return cards
}

// reshuffled is the stub with the muck shuffled in. Discards that have not been
// replaced stay out, so that nobody draws what they have just thrown away.
func (h *Hand) reshuffled() stub {
	fresh := stub{size: h.game.deck().Len()}
	for i := range h.seats {
		if s := &h.seats[i]; s.live() {
			fresh.gone |= s.hole.set() | s.thrown
			fresh.size -= int(s.hole.size) + int(s.owed)
		}
	}
	return fresh
}

func (h *Hand) takeFromStub(cards card.List) error {
	if h.game.streets[h.street].draw && len(cards) > h.stub.size {
		h.stub = h.reshuffled()
	}
	h.stub.size -= len(cards)
	return h.account(cards)
}

// account notes that cards have left the stub, and refuses any that cannot have.
func (h *Hand) account(cards card.List) error {
	for i, c := range cards {
		switch {
		case c == card.Unknown:
		case !h.game.deck().Has(c):
			return errNotInDeck.With("card", c)
		case h.stub.gone.Has(c) && (!h.mayBeRedealt(c) || slices.Contains(cards[:i], c)):
			return errDealtTwice.With("card", c)
		default:
			h.stub.gone = h.stub.gone.With(c)
		}
	}
	return nil
}

// mayBeRedealt allows for a draw game elsewhere, whose muck came back sooner.
func (h *Hand) mayBeRedealt(c card.Card) bool {
	return h.setup.Loose && h.game.draws() > 0 && h.stub.size < burnt && !h.reshuffled().gone.Has(c)
}

func (h *Hand) dealHole(event *Event) error {
	s := &h.seats[event.Player]
	if h.phase != Dealing || len(event.Cards) == 0 || len(event.Cards) > int(s.owed) {
		return h.notNow()
	}
	if err := h.takeFromStub(event.Cards); err != nil {
		return err
	}
	for i, c := range event.Cards {
		up := int(s.owed) <= h.game.streets[h.street].up
		if !up {
			event.hidden |= 1 << i
			s.shown = false
		}
		s.hole.add(c, up)
		s.owed--
	}
	if s.owed == 0 {
		s.thrown = 0
	}
	h.afterDealing()
	return nil
}

func (h *Hand) afterDealing() {
	h.tabling = false
	if h.boards.owed == 0 && h.after(-1, (*seat).isOwed) < 0 {
		h.beginBetting()
	}
}

func (h *Hand) discard(event *Event) error {
	s := &h.seats[event.Player]
	if h.phase != Drawing || event.Player != h.after(-1, (*seat).toDraw) {
		return h.notNow()
	}
	for _, c := range event.Cards {
		index, err := h.identify(s, c, 0)
		if err != nil {
			return err
		}
		s.hole.remove(index)
	}
	event.hidden = 1<<len(event.Cards) - 1
	s.owed, s.drew, s.thrown, s.mustDraw = int8(len(event.Cards)), int8(len(event.Cards)), event.Cards.Set(), false
	if h.after(-1, (*seat).toDraw) < 0 {
		h.phase = Dealing
		h.afterDealing()
		h.tabling = h.closed && h.phase == Dealing && h.street == len(h.game.streets)-1
	}
	return nil
}

// identify finds a card in a player's hand, outside the places that have a bit
// in taken. A card that was dealt unknown can turn out to be any still unseen.
func (h *Hand) identify(s *seat, c card.Card, taken uint16) (int, error) {
	for _, wanted := range [...]card.Card{c, card.Unknown} {
		for i, held := range s.hole.list() {
			if held != wanted || taken>>i&1 != 0 {
				continue
			}
			if held != c {
				if err := h.account(card.List{c}); err != nil {
					return 0, err
				}
				s.hole.cards[i] = c
			}
			return i, nil
		}
	}
	return 0, errNotHeld.With("card", c)
}
