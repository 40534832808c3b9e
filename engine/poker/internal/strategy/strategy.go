// Package strategy chooses a bot's action from its personal copy of a hand.
package strategy

import (
	"math/rand/v2"

	"parlor/engine"
	"parlor/engine/poker/hand"
)

// Choose returns an action for the player whose turn it is.
func Choose(h *hand.Hand, _ engine.Level, random *rand.Rand) hand.Action {
	return Any(h, random)
}
