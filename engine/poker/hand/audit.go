package hand

import (
	"fmt"

	"parlor/engine/poker/card"
)

// Audit checks that no chip was made or lost, that nobody won more than their
// stake allows, and that no card is in two places.
func (h *Hand) Audit() error {
	var before, after, gathered, pots Chips
	seen := h.boards.shared.set()
	for run := range h.boards.run + 1 {
		cards := h.boards.cards[run].set()
		if seen&cards&^h.boards.shared.set() != 0 {
			return fmt.Errorf("board %d repeats a card", run+1)
		}
		seen |= cards
	}
	for i, entry := range h.setup.Players {
		s := &h.seats[i]
		if err := h.auditSeat(i, seen); err != nil {
			return err
		}
		if s.live() || h.game.draws() == 0 {
			seen |= s.hole.set()
		}
		before, gathered = before+entry.Stack, gathered+s.dead+s.staked
		after += s.chips + s.won + entry.Stack - h.playable(i)
	}
	for _, pot := range h.Pots() {
		pots += pot.Amount + pot.Rake
	}
	if after += h.Total() + h.Rake(); before != after || pots != gathered {
		return fmt.Errorf("%d chips became %d, and pots of %d hold %d", before, after, gathered, pots)
	}
	return nil
}

func (h *Hand) playable(player int) Chips {
	if h.setup.Cap > 0 {
		return min(h.setup.Players[player].Stack, h.setup.Cap)
	}
	return h.setup.Players[player].Stack
}

func (h *Hand) auditSeat(player int, seen card.Set) error {
	s := &h.seats[player]
	var claim Chips
	for i := range h.seats {
		claim += h.seats[i].dead + min(h.seats[i].staked, s.reach())
	}
	switch {
	case min(s.chips, s.bet, s.staked, s.won) < 0 || s.chips+s.bet+s.staked+s.dead != h.playable(player):
		return fmt.Errorf("the chips of %s do not add up", label(player))
	case s.won > 0 && s.folded || s.won > claim && h.contested:
		return fmt.Errorf("%s won %d without the stake for it", label(player), s.won)
	case (s.live() || h.game.draws() == 0) && seen&s.hole.set() != 0:
		return fmt.Errorf("%s holds a card that is also elsewhere", label(player))
	}
	return nil
}
