package hand

import (
	"slices"

	"parlor/engine/poker/card"
)

// WentToShowdown reports whether the hand ended with two or more who had not folded.
func (h *Hand) WentToShowdown() bool { return h.contested }

// show takes hands in any order, and anyone's once the hand is over.
func (h *Hand) show(event *Event) error {
	s := &h.seats[event.Player]
	if h.phase != Over && (!s.live() || h.phase != Showdown && (!h.closed || h.phase != Dealing)) {
		return h.notNow()
	}
	if len(event.Cards) == 0 {
		event.Cards = slices.Clone(s.hole.list())
	}
	if len(event.Cards) > int(s.hole.size) {
		return errShowCount.With("count", s.hole.size)
	}
	if h.phase == Over && !s.live() && h.game.draws() > 0 {
		h.stub.gone = 0 // cards from the muck may have been dealt again
	}
	var turned uint16
	for _, c := range event.Cards {
		if c == card.Unknown {
			continue
		}
		index, err := h.identify(s, c, turned)
		if err != nil {
			return err
		}
		turned |= 1 << index
	}
	s.hole.up |= turned
	s.shown = true
	if h.phase != Over {
		h.afterShowing()
	}
	return nil
}

// mayMuck is false while cards are to come, and for hands that were turned up.
func (h *Hand) mayMuck() bool { return h.phase == Showdown && !h.closed }

func (h *Hand) muck(event *Event) error {
	s := &h.seats[event.Player]
	switch {
	case h.phase == Over:
		return nil
	case !s.live() || h.phase != Showdown && !h.tabling:
		return h.notNow()
	case !h.mayMuck() && !h.setup.Loose:
		return errMustShow
	}
	h.mucks++
	s.mucked, s.owed = int8(h.mucks), 0
	h.afterShowing()
	return nil
}

func (h *Hand) afterShowing() {
	waiting := h.after(-1, (*seat).mustShow) >= 0
	h.tabling = h.tabling && waiting
	switch {
	case h.count((*seat).live) == 1 || h.phase == Showdown && !waiting:
		h.settle()
	case h.phase == Dealing && !h.tabling:
		h.afterDealing()
	}
}

// beaten reports whether the hands already shown leave a player nothing to win.
func (h *Hand) beaten(player int) bool {
	hole, board := h.seats[player].hole.set(), h.boards.cards[0].set()
	for _, pot := range h.layers() {
		if !slices.Contains(pot.Players, player) {
			continue
		}
		for side, ranking := range h.game.rankings {
			own := h.game.value(ranking, hole, board)
			better := func(rival int) bool {
				s := &h.seats[rival]
				open, _ := s.hole.open()
				return s.shown && s.live() && h.game.value(ranking, open, board) > own
			}
			if (own > 0 || side == 0) && !slices.ContainsFunc(pot.Players, better) {
				return false
			}
		}
	}
	return true
}
