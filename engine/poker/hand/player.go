package hand

import (
	"slices"

	"parlor/engine/poker/card"
	"parlor/engine/poker/rank"
)

// Player is where one player stands.
type Player struct {
	// Stack is what is behind, with the winnings once the hand is over.
	Stack Chips `json:"stack"`
	// Bet is what is in front on this street.
	Bet Chips `json:"bet"`
	// Paid is all that was put in, less what was Returned as uncalled.
	Paid     Chips `json:"paid"`
	Returned Chips `json:"returned"`
	Won      Chips `json:"won"`

	Cards card.List `json:"cards"`
	// Up has a bit for each of Cards that everyone can see.
	Up     uint16 `json:"up"`
	Folded bool   `json:"folded"`
	Mucked bool   `json:"mucked"`
	Shown  bool   `json:"shown"`
	// AllIn is also set for a player who has reached the cap.
	AllIn bool `json:"allIn"`
	// Owed is how many cards the player has yet to be dealt on this street.
	Owed int `json:"owed"`
	// Drew is how many cards were changed in the latest draw, or -1.
	Drew int `json:"drew"`
}

// IsUp reports whether everyone can see the card at an index.
func (p Player) IsUp(index int) bool { return p.Up>>index&1 != 0 }

// Live reports whether the player still has a hand.
func (p Player) Live() bool { return !p.Folded && !p.Mucked }

// Net is what the player has won, or lost if it is negative.
func (p Player) Net() Chips { return p.Won - p.Paid }

// Player returns a player, counted from 0.
func (h *Hand) Player(i int) Player {
	s := &h.seats[i]
	paid := s.dead + s.staked + s.bet
	return Player{
		Stack: h.setup.Players[i].Stack - paid + s.won, Bet: s.bet, Paid: paid, Returned: s.returned, Won: s.won,
		Cards: slices.Clone(s.hole.list()), Up: s.hole.up,
		Folded: s.folded, Mucked: s.mucked > 0, Shown: s.shown, AllIn: !s.folded && s.chips == 0,
		Owed: int(s.owed), Drew: int(s.drew),
	}
}

// Best returns what a player's known cards make with the first board: the
// hand, and then the low if one qualifies.
func (h *Hand) Best(player int) []rank.Made {
	return h.setup.Game.Best(h.seats[player].hole.set(), h.boards.cards[0].set())
}

// seat holds no pointers, so that copying a hand's seats copies all they hold.
type seat struct {
	// chips is what can still be bet, and staked what earlier streets took.
	chips, bet, staked, dead, returned, won Chips
	// answered is the bet as it stood after the player last acted.
	answered             Chips
	acted, folded, shown bool
	// mucked counts from 1 in the order of mucking.
	mucked int8
	// owed is how many cards the dealer has yet to give.
	owed, drew int8
	mustDraw   bool
	hole       pile
	// thrown are the discards that have not been replaced yet.
	thrown card.Set
}

func (s *seat) take(amount Chips) Chips {
	amount = min(amount, s.chips)
	s.chips -= amount
	return amount
}

func (s *seat) live() bool     { return !s.folded && s.mucked == 0 }
func (s *seat) canBet() bool   { return s.live() && s.chips > 0 }
func (s *seat) isOwed() bool   { return s.owed > 0 }
func (s *seat) toDraw() bool   { return s.mustDraw }
func (s *seat) mustShow() bool { return s.live() && !s.shown }

// pile is a player's cards, or a board.
type pile struct {
	cards [7]card.Card
	size  uint8
	up    uint16
}

func (p *pile) list() card.List { return p.cards[:p.size] }
func (p *pile) set() card.Set   { return p.list().Set() }

func (p *pile) add(c card.Card, up bool) {
	if up {
		p.up |= 1 << p.size
	}
	p.cards[p.size] = c
	p.size++
}

// remove is for draw games, in which no card is up before the last discard.
func (p *pile) remove(index int) {
	copy(p.cards[index:], p.cards[index+1:])
	p.size--
}

// open returns the known cards that lie face up, and whether those are all of them.
func (p *pile) open() (cards card.Set, known bool) {
	known = true
	for i, c := range p.list() {
		if p.up>>i&1 != 0 {
			cards, known = cards.With(c), known && c.Known()
		}
	}
	return cards, known
}
