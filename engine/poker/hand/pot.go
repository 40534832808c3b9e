package hand

import (
	"math"
	"math/bits"
	"slices"
)

// Pot is the main pot or a side pot.
type Pot struct {
	// Amount is what is left to win after the Rake.
	Amount Chips `json:"amount"`
	Rake   Chips `json:"rake,omitempty"`
	// Players are those who put in their share and did not fold.
	Players []int `json:"players"`
	// Awards are filled in once the hand is over.
	Awards []Award `json:"awards,omitempty"`
}

// Pots lists what has been gathered, the main pot first. Bets of this street
// are not in it yet.
func (h *Hand) Pots() []Pot {
	if h.phase != Over {
		return h.layers()
	}
	pots := slices.Clone(h.pots)
	for i := range pots {
		pot := &pots[i]
		pot.Players, pot.Awards = slices.Clone(pot.Players), slices.Clone(pot.Awards)
		for j := range pot.Awards {
			pot.Awards[j].Hand.Cards = slices.Clone(pot.Awards[j].Hand.Cards)
		}
	}
	return pots
}

// Total is all that is in the middle, with this street's bets. It is 0 once the
// hand is over.
func (h *Hand) Total() (total Chips) {
	if h.phase == Over {
		return 0
	}
	for i := range h.seats {
		total += h.seats[i].dead + h.seats[i].staked + h.seats[i].bet
	}
	return total
}

// Rake is what the house took. It is 0 until the hand is over.
func (h *Hand) Rake() (rake Chips) {
	for _, pot := range h.pots {
		rake += pot.Rake
	}
	return rake
}

const unbounded Chips = math.MaxInt64

// reach is how much a player can win from each of the others.
func (s *seat) reach() Chips {
	if s.chips > 0 || s.bet > 0 {
		return unbounded
	}
	return s.staked
}

// layers cuts the stakes at each level at which someone is all in.
func (h *Hand) layers() []Pot {
	var pots []Pot
	for floor := Chips(-1); floor < unbounded; {
		pot, level := Pot{Players: make([]int, 0, len(h.seats))}, unbounded
		for i := range h.seats {
			if s := &h.seats[i]; !s.folded && s.reach() > floor {
				pot.Players, level = append(pot.Players, i), min(level, s.reach())
			}
		}
		for i := range h.seats {
			s := &h.seats[i]
			if pot.Amount += max(0, min(s.staked, level)-max(floor, 0)); floor < 0 {
				pot.Amount += s.dead
			}
		}
		if len(pot.Players) == 0 && len(pots) > 0 {
			pots[len(pots)-1].Amount += pot.Amount
		} else if pot.Amount > 0 {
			pots = append(pots, pot)
		}
		floor = level
	}
	return pots
}

// takeRake takes from each pot in proportion, and what is left over from the first.
func (h *Hand) takeRake() {
	rake := h.setup.Rake
	var total Chips
	for _, pot := range h.pots {
		total += pot.Amount
	}
	due := min(rake.Fixed, total)
	if due == 0 && h.street > 0 {
		if due = share(total, Chips(rake.BasisPoints), wholeInBasisPoints); rake.Cap > 0 {
			due = min(due, rake.Cap)
		}
	}
	take := func(pot *Pot, amount Chips) Chips {
		amount = min(amount, pot.Amount)
		pot.Amount, pot.Rake = pot.Amount-amount, pot.Rake+amount
		return amount
	}
	if len(rake.ByPot) > 0 {
		for i := range min(len(h.pots), len(rake.ByPot)) {
			take(&h.pots[i], rake.ByPot[i])
		}
		return
	}
	left := due
	for i := range h.pots {
		left -= take(&h.pots[i], share(h.pots[i].Amount, due, total))
	}
	for i := range h.pots {
		left -= take(&h.pots[i], left)
	}
}

// share returns amount × part ÷ whole without overflow; part is at most whole.
func share(amount, part, whole Chips) Chips {
	high, low := bits.Mul64(uint64(amount), uint64(part))
	quotient, _ := bits.Div64(high, low, uint64(whole))
	return Chips(quotient)
}
