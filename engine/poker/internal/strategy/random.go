package strategy

import (
	"math/rand/v2"

	"parlor/engine/poker/hand"
)

// Any returns a legal action at random. It never folds when checking is free.
func Any(h *hand.Hand, random *rand.Rand) hand.Action {
	turn := h.Turn()
	action := h.Default()
	switch roll := random.IntN(10); {
	case turn.Phase == hand.Drawing:
		for _, c := range h.Player(turn.Player).Cards {
			if random.IntN(3) == 0 {
				action.Cards = append(action.Cards, c)
			}
		}
	case turn.CanRaise && roll < 2:
		action.Kind, action.Amount = hand.Raise, h.PotRaise(random.IntN(5), 3)
	case turn.CanCall && roll < 8:
		action.Kind = hand.Call
	}
	return action
}
