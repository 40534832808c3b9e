package history

import (
	"errors"
	"regexp"
	"slices"

	"parlor/engine"
	"parlor/engine/poker/card"
	"parlor/engine/poker/hand"
)

// finishShowdown does what a history left unsaid: known hands are shown, and
// unknown ones are mucked.
func (h *Hand) finishShowdown() error {
	for turn := h.Turn(); turn.Phase == hand.Showdown && !h.cardsToCome(); turn = h.Turn() {
		action := hand.Action{Kind: hand.Show, Player: turn.Player}
		if slices.Contains(h.Player(turn.Player).Cards, card.Unknown) {
			if !h.anyLive(func(p hand.Player) bool { return !slices.Contains(p.Cards, card.Unknown) }) {
				return errNoCards
			}
			action.Kind = hand.Muck
		}
		if err := h.apply(action); err != nil {
			return err
		}
	}
	return nil
}

func (h *Hand) cardsToCome() bool {
	boards := h.Boards()
	return len(boards) < h.Runs() || len(boards[len(boards)-1]) < h.Variant().Game.BoardCards() ||
		h.anyLive(func(p hand.Player) bool { return p.Owed > 0 })
}

func (h *Hand) anyLive(passes func(hand.Player) bool) bool {
	for i := range h.Players() {
		if player := h.Player(i); player.Live() && passes(player) {
			return true
		}
	}
	return false
}

// idle reports whether a player has chips but nobody left to bet against. Some
// rooms still ask such a player to check or call.
func (h *Hand) idle(player int) bool {
	if h.Over() || h.Turn().Phase == hand.Betting || player >= h.Players() {
		return false
	}
	for i := range h.Players() {
		if other := h.Player(i); (other.Live() && !other.AllIn) != (i == player) {
			return false
		}
	}
	return true
}

func (h *Hand) apply(actions ...hand.Action) error {
	next, err := h.Apply(actions...)
	if err != nil {
		return h.inOwnTerms(err)
	}
	h.Hand = next
	return nil
}

var playerLabel = regexp.MustCompile(`^p\d+$`)

// inOwnTerms puts the history's money and names into a refusal.
func (h *Hand) inOwnTerms(err error) error {
	refusal, ok := errors.AsType[*engine.Error](err)
	if !ok {
		return err
	}
	details := slices.Clone(refusal.Details)
	for i, detail := range details {
		switch detail := detail.(type) {
		case hand.Chips:
			details[i] = h.money(detail)
		case string:
			if action, err := hand.ParseAction(detail + " f"); err == nil && playerLabel.MatchString(detail) {
				details[i] = h.name(action.Player)
			}
		}
	}
	return refusal.With(details...)
}

// replay plays the same actions from a changed set-up.
func (h Hand) replay(change func(*hand.Setup)) (Hand, error) {
	setup, actions := h.Setup(), h.Actions()
	change(&setup)
	start, err := hand.New(setup)
	if err != nil {
		return h, err
	}
	h.Hand = start
	err = h.apply(actions...)
	return h, err
}

// agree tries the ways in which rooms split a pot unevenly, and keeps the first
// that gives the recorded result. If none does, it reports the usual one.
func (h *Hand) agree(check func(Hand) error, smallestChips ...hand.Chips) error {
	disagreement := check(*h)
	if disagreement == nil || !h.WentToShowdown() {
		return disagreement
	}
	for _, chip := range append([]hand.Chips{0}, smallestChips...) {
		for _, together := range []bool{false, true} {
			other, err := h.replay(func(setup *hand.Setup) { setup.SmallestChip, setup.OddChipsTogether = chip, together })
			if err == nil && check(other) == nil {
				*h = other
				return nil
			}
		}
	}
	return disagreement
}
