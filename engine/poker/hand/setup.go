package hand

import "slices"

// Chips is an amount of play money. Cents in a hand history are chips too.
type Chips int64

// MaxChips is the largest stack or bet that a [Setup] may hold.
const MaxChips Chips = 1e14

// Entry is what one player brings to a hand and must put in. The amounts are
// those owed; a player who has less is all in for what there is.
type Entry struct {
	Stack Chips `json:"stack"`
	Ante  Chips `json:"ante,omitempty"`
	// Blind is a small blind, a big blind or a straddle. The player after the
	// largest acts first.
	Blind Chips `json:"blind,omitempty"`
	// Post is a live blind out of turn, as a latecomer pays.
	Post Chips `json:"post,omitempty"`
	// Dead goes to the main pot and counts toward no bet.
	Dead Chips `json:"dead,omitempty"`
}

// Setup is a hand before any card is dealt.
type Setup struct {
	Variant
	// Players sit clockwise, and the last has the button, heads-up too.
	Players []Entry `json:"players"`
	// SmallBet is the smallest bet: the big blind, or fixed limit's small bet.
	SmallBet Chips `json:"smallBet"`
	// BigBet is fixed limit's bet on the later streets.
	BigBet Chips `json:"bigBet,omitempty"`
	// BringIn is what the worst open card must bet in stud.
	BringIn Chips `json:"bringIn,omitempty"`
	// TableAnte makes an ante one player's payment for all, as a big-blind
	// ante is: anyone can win the whole of it, and the blind comes first.
	TableAnte bool `json:"tableAnte,omitempty"`
	// Cap is the most that a player can put in; 0 is no cap.
	Cap Chips `json:"cap,omitempty"`
	// MaxBets is how many bets and raises a fixed-limit round allows; 0 is any.
	MaxBets int  `json:"maxBets,omitempty"`
	Rake    Rake `json:"rake,omitzero"`
	// Loose also allows what only some rooms do, for hands played elsewhere:
	// other raises after a straddle, a short all-in or an open pair, another
	// opener where stud hands tie, and mucking when all in.
	Loose bool `json:"loose,omitempty"`
	// SmallestChip is the least that a pot is split into; 0 means 1.
	SmallestChip Chips `json:"smallestChip,omitempty"`
	// OddChipsTogether gives all of a pot's odd chips to its first winner,
	// instead of one to each in turn, and first joins pots that the same players win.
	OddChipsTogether bool `json:"oddChipsTogether,omitempty"`
}

// Rake is what the house takes.
type Rake struct {
	// BasisPoints is hundredths of a per cent, of hands that reach a second street.
	BasisPoints int `json:"basisPoints,omitempty"`
	// Cap limits that share; 0 is no limit.
	Cap Chips `json:"cap,omitempty"`
	// Fixed is taken instead of a share, as a hand history records it.
	Fixed Chips `json:"fixed,omitempty"`
	// ByPot is taken instead of either, from each pot in turn, the main pot first.
	ByPot []Chips `json:"byPot,omitempty"`
}

const wholeInBasisPoints = 10_000

func (s Setup) clone() Setup {
	s.Players, s.Rake.ByPot = slices.Clone(s.Players), slices.Clone(s.Rake.ByPot)
	return s
}

func (s Setup) validate(game *description) error {
	switch most := game.maxPlayers(); {
	case most == 0:
		return errVariant.With("variant", s.Game)
	case s.Limit != NoLimit && s.Limit != PotLimit && s.Limit != FixedLimit:
		return errVariant.With("variant", s.Limit)
	case len(s.Players) < 2 || len(s.Players) > most:
		return errPlayers.With("most", most, "count", len(s.Players))
	case s.SmallBet <= 0 || s.Limit == FixedLimit && s.BigBet <= 0:
		return errNoBetSize
	case s.BringIn > s.SmallBet || s.BringIn > 0 && !game.isStud():
		return errBringInSize
	case s.Rake.BasisPoints < 0 || s.Rake.BasisPoints > wholeInBasisPoints:
		return errRake
	case outOfRange(s.SmallBet, s.BigBet, s.BringIn, s.Cap, s.SmallestChip, s.Rake.Cap, s.Rake.Fixed) || outOfRange(s.Rake.ByPot...):
		return errAmount.With("most", MaxChips)
	}
	for i, entry := range s.Players {
		if outOfRange(entry.Stack, entry.Ante, entry.Blind, entry.Post, entry.Dead) {
			return errAmount.With("most", MaxChips)
		}
		if entry.Stack == 0 {
			return errNoStack.With("player", label(i))
		}
	}
	return nil
}

func outOfRange(amounts ...Chips) bool {
	return slices.ContainsFunc(amounts, func(amount Chips) bool { return amount < 0 || amount > MaxChips })
}

// post takes the antes and blinds.
func (h *Hand) post() {
	for i, entry := range h.setup.Players {
		s := &h.seats[i]
		s.chips, s.drew = entry.Stack, -1
		if h.setup.Cap > 0 {
			s.chips = min(entry.Stack, h.setup.Cap)
		}
		s.dead = s.take(entry.Dead)
		if !h.setup.TableAnte {
			s.bet = s.take(entry.Ante)
		}
	}
	h.gather()
	for i, entry := range h.setup.Players {
		s := &h.seats[i]
		s.returned = 0 // an ante that nobody could match was never posted
		s.bet = s.take(entry.Blind + entry.Post)
		if h.setup.TableAnte {
			s.dead += s.take(entry.Ante)
		}
	}
}
