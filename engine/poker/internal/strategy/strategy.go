// Package strategy chooses a bot's action from its personal copy of a hand. It
// plays the hand out against likely holdings, so one method serves every game.
package strategy

import (
	"math/rand/v2"

	"parlor/engine"
	"parlor/engine/poker/hand"
)

// style is what sets one level apart from another.
type style struct {
	// trials is how many times the hand is played out. Few give a rough idea.
	trials int
	// wary is how much better than average a bet makes an opponent's hand seem.
	wary float64
	// betEdge and raiseEdge are how far from an even share toward certainty
	// the chances must be for a first bet, and for a raise.
	betEdge, raiseEdge float64
	// hope multiplies the chances when a call is weighed against the pot.
	hope float64
	// bluffs is how often a weak hand bets into one opponent who has checked.
	bluffs float64
	// size is a bet in twelfths of the pot.
	size int
}

var styles = map[engine.Level]style{
	engine.Easy:   {trials: 16, betEdge: 0.45, raiseEdge: 0.75, hope: 1.35, bluffs: 0.05, size: 4},
	engine.Medium: {trials: 60, wary: 0.35, betEdge: 0.3, raiseEdge: 0.55, hope: 1, bluffs: 0.08, size: 6},
	engine.Hard:   {trials: 300, wary: 1, betEdge: 0.14, raiseEdge: 0.3, hope: 0.95, bluffs: 0.2, size: 9},
}

// Choose returns an action for the player whose turn it is.
func Choose(h *hand.Hand, level engine.Level, random *rand.Rand) hand.Action {
	s, skilled := styles[level]
	switch turn := h.Turn(); {
	case !skilled:
		return Any(h, random)
	case turn.Phase == hand.Drawing:
		game, cards := h.Variant().Game, h.Player(turn.Player).Cards.Set()
		kept := keep(game.Rankings()[0], cards, game.Draws()-h.Street()+1)
		return hand.Action{Kind: hand.Discard, Player: turn.Player, Cards: (cards &^ kept).List()}
	case turn.Phase == hand.Betting:
		return s.bet(h, turn, random)
	default:
		return h.Default()
	}
}

func (s style) bet(h *hand.Hand, turn hand.Turn, random *rand.Rand) hand.Action {
	spot := readSpot(h, turn.Player, s.wary)
	equity := spot.equity(s.trials, random)
	even := 1 / float64(len(spot.rivals)+1)
	edge, needed := (equity-even)/(1-even), s.betEdge
	if spot.raises > 0 {
		needed = min(s.raiseEdge+0.1*float64(spot.raises-1), 0.85)
	} else if h.Street() == 0 && h.Variant().Limit != hand.FixedLimit {
		needed -= 0.1 // the blinds are worth taking
	}
	bluffing := turn.CanCheck && h.Street() > 0 && len(spot.rivals) == 1 && equity < 0.35 && random.Float64() < s.bluffs
	slowPlaying := turn.CanCheck && !spot.lastStreet && edge > 0.8 && random.Float64() < s.bluffs
	switch {
	case turn.CanRaise && (edge > needed && !slowPlaying || bluffing):
		return hand.Action{Kind: hand.Raise, Player: turn.Player, Amount: s.amount(h, turn, random)}
	case turn.CanCall && equity*s.hope*spot.realised() > spot.price(turn.Call):
		return hand.Action{Kind: hand.Call, Player: turn.Player}
	default:
		return h.Default()
	}
}

// amount varies a little, is round as people's bets are, and leaves no crumbs behind.
func (s style) amount(h *hand.Hand, turn hand.Turn, random *rand.Rand) hand.Chips {
	amount := h.PotRaise(s.size+random.IntN(4), 12)
	step := max(1, h.Setup().SmallBet/2)
	amount = max(turn.MinRaise, amount/step*step)
	if amount > turn.MaxRaise/3*2 && h.Variant().Limit == hand.NoLimit {
		return turn.MaxRaise
	}
	return amount
}
