package poker

import (
	"slices"
	"time"

	"parlor/engine"
	"parlor/engine/poker/card"
	"parlor/engine/poker/hand"
)

// Phase is where a table stands.
type Phase string

// The phases. A hand is Settled from its end until the table is cleared.
const (
	Waiting Phase = "waiting"
	Playing Phase = "playing"
	Settled Phase = "settled"
	Closed  Phase = "closed"
)

// View is the table as one seat, or a spectator, may know it.
type View struct {
	Seat  engine.Seat `json:"seat"`
	Phase Phase       `json:"phase"`
	// Number counts the night's hands, this one included.
	Number int `json:"number"`
	// Variant is the PHH code, if there is one, of Game and Limit.
	Variant string     `json:"variant"`
	Game    hand.Game  `json:"game"`
	Limit   hand.Limit `json:"limit"`
	Stakes  Stakes     `json:"stakes"`
	// Button is -1 in stud, and before the first hand.
	Button engine.Seat `json:"button"`
	// Players has an entry for each seat.
	Players []Player `json:"players"`
	// Boards has two if it is run twice.
	Boards []card.List `json:"boards"`
	// Pot is all that is in the middle, bets included. Pots leaves out this round's bets.
	Pot  Chips `json:"pot"`
	Pots []Pot `json:"pots"`
	// Turn is what the viewer is asked, if anything.
	Turn *Turn `json:"turn,omitempty"`
	// Rebuy is what the viewer can add, and BuyIn what they can still change their buy-in to.
	Rebuy Offer `json:"rebuy,omitzero"`
	BuyIn Offer `json:"buyIn,omitzero"`

	// Starting is set between hands once enough are ready. Ending marks the last hand.
	Starting bool `json:"starting,omitempty"`
	Ending   bool `json:"ending,omitempty"`
	// Level counts a tournament's from 1, and Rises is the table time of the next.
	Level int           `json:"level,omitempty"`
	Rises time.Duration `json:"rises,omitempty"`
	// Source describes a hand that was read from a file.
	Source *Source `json:"source,omitempty"`

	hand  *hand.Hand
	order []engine.Seat
	// books is the state without its hand.
	books State
}

// Player is what is known of a seat.
type Player struct {
	Seated bool `json:"seated"`
	// Number is the N of pN in this hand's actions, and 0 for a seat that was not dealt in.
	Number int   `json:"number,omitempty"`
	Stack  Chips `json:"stack"`
	Bet    Chips `json:"bet"`
	// Bought is all that the player has bought tonight. Ordered chips come after the hand.
	Bought  Chips     `json:"bought"`
	Ordered Chips     `json:"ordered,omitempty"`
	Won     Chips     `json:"won,omitempty"`
	Cards   card.List `json:"cards,omitempty"`
	Folded  bool      `json:"folded,omitempty"`
	AllIn   bool      `json:"allIn,omitempty"`
	// Chance is the share of the pot to expect, while the cards run out.
	Chance *float64 `json:"chance,omitempty"`

	SittingOut bool `json:"sittingOut,omitempty"`
	Waiting    bool `json:"waiting,omitempty"`
	Quitting   bool `json:"quitting,omitempty"`
	Straddles  bool `json:"straddles,omitempty"`
	// Owes is set for whoever must post a blind to be dealt in before their big blind.
	Owes bool `json:"owes,omitempty"`
	// Bank is the time bank, and Banking is set while it runs.
	Bank    time.Duration `json:"bank,omitempty"`
	Banking bool          `json:"banking,omitempty"`
	// Place is set once the player is out of a tournament.
	Place int `json:"place,omitempty"`
}

// Pot is the main pot or a side pot.
type Pot struct {
	Amount Chips         `json:"amount"`
	Rake   Chips         `json:"rake,omitempty"`
	Seats  []engine.Seat `json:"seats"`
	Awards []Award       `json:"awards,omitempty"`
}

// Award is one seat's share of a pot.
type Award struct {
	Seat   engine.Seat `json:"seat"`
	Amount Chips       `json:"amount"`
	Board  int         `json:"board"`
	Side   hand.Side   `json:"side"`
	// Cards are those that won, unless nobody called.
	Cards card.List `json:"cards,omitempty"`
}

// Question is the kind of a turn.
type Question string

// What a seat can be asked.
const (
	Bet   Question = "bet"
	Draw  Question = "draw"
	Runs  Question = "runs"
	Rebuy Question = "rebuy"
)

// Turn is what a seat may do now.
type Turn struct {
	Question Question `json:"question"`
	// Call is what a call adds, or the bring-in if BringIn is set.
	Call    Chips `json:"call"`
	BringIn bool  `json:"bringIn,omitempty"`
	// A bet or raise is to a total from MinRaise to MaxRaise; both are 0 if none is allowed.
	MinRaise Chips `json:"minRaise"`
	MaxRaise Chips `json:"maxRaise"`
}

// Hand returns the viewer's copy of the hand, or nil between hands.
func (v View) Hand() *hand.Hand { return v.hand }

// SeatOf returns the seat of one of the hand's players.
func (v View) SeatOf(player int) engine.Seat { return v.order[player] }

// View shows the table to a seat. All that it says of cards comes from that
// seat's copy of the hand.
func (r Rules) View(s State, viewer engine.Seat) View {
	v := View{
		Seat: viewer, Phase: Waiting, Number: s.night.Hands, Button: -1, Ending: s.night.Ending,
		Boards: []card.List{}, Pots: []Pot{}, order: s.order, books: State{terms: s.terms, night: s.night},
	}
	v.books.night.Since = 0
	if s.night.Recorded != nil {
		s.showRecorded(&v)
	} else {
		s.showTable(&v)
	}
	if v.hand != nil {
		v.showHand()
		if v.hand.RunningOut() {
			v.showChances(r.chances.of(s.publicHand()))
		}
	}
	v.Variant = hand.Variant{Game: v.Game, Limit: v.Limit}.Code()
	return v
}

func (s *State) publicHand() *hand.Hand {
	if s.night.Recorded != nil {
		return s.hand
	}
	return s.hand.For(-1)
}

func (s *State) showTable(v *View) {
	variant := s.terms.variant(s.night.Hands)
	switch {
	case s.hand != nil:
		v.hand, variant = s.hand.For(s.player(v.Seat)), s.terms.variant(s.night.Hands-1)
	case s.closed:
		v.Phase = Closed
	default:
		v.Starting = s.canDeal()
	}
	v.Game, v.Limit, v.Stakes = variant.Game, variant.Limit, s.terms.stakes(variant, s.night.Level)
	if s.night.Blinds != nil && !variant.Game.IsStud() {
		v.Button = s.night.Blinds.Button
	}
	if s.terms.tournament {
		if v.Level = s.night.Level + 1; s.terms.level > 0 && s.night.Hands > 0 && v.Level < mostLevels {
			v.Rises = s.night.Began + s.terms.level*time.Duration(v.Level)
		}
	}
	v.Players = make([]Player, s.terms.seats)
	for seat := range engine.Seat(s.terms.seats) {
		v.Players[seat] = s.showSeat(seat)
	}
	if v.Seat == engine.Spectator || !v.Players[v.Seat].Seated || s.over {
		return
	}
	if v.Turn, v.Rebuy = s.turnOf(v.Seat), s.offer(v.Seat); s.mayChooseBuyIn(v.Seat) {
		v.BuyIn = s.buyInOffer()
	}
}

func (s *State) showSeat(seat engine.Seat) Player {
	a := &s.night.Seats[seat]
	if !a.Taken {
		return Player{}
	}
	p := Player{
		Seated: true, Stack: a.Stack, Bought: a.Bought, Ordered: a.Ordered, SittingOut: a.Out, Waiting: a.Waiting,
		Quitting: a.Quitting, Straddles: a.Straddles, Owes: (a.OwesBig || a.OwesSmall) && !s.terms.tournament, Bank: s.bankLeft(seat),
		Banking: s.banking && s.running() && s.hand.Turn().Player == s.player(seat),
	}
	if a.Fell.happened() {
		p.Place = s.standing(seat).Place
	}
	return p
}

func (s *State) turnOf(seat engine.Seat) *Turn {
	switch {
	case s.hand == nil && s.mayRebuy(seat) && !s.finished():
		return &Turn{Question: Rebuy}
	case !s.playing(seat) || s.night.Seats[seat].Absent:
		return nil
	case s.voting() && slices.Contains(s.voters(), seat):
		return &Turn{Question: Runs}
	}
	switch turn := s.hand.Turn(); {
	case turn.Player != s.player(seat):
	case turn.Phase == hand.Drawing:
		return &Turn{Question: Draw}
	case turn.Phase == hand.Betting && turn.CanRaise:
		return &Turn{Question: Bet, Call: turn.Call, BringIn: turn.CanBringIn, MinRaise: turn.MinRaise, MaxRaise: turn.MaxRaise}
	case turn.Phase == hand.Betting:
		return &Turn{Question: Bet, Call: turn.Call, BringIn: turn.CanBringIn}
	}
	return nil
}

func (v *View) showHand() {
	h := v.hand
	if v.Phase, v.Boards, v.Pot = Playing, h.Boards(), h.Total(); h.Over() {
		v.Phase = Settled
	}
	for player, seat := range v.order {
		held, p := h.Player(player), &v.Players[seat]
		p.Number, p.Bet, p.Won, p.Cards, p.Folded, p.AllIn = player+1, held.Bet, held.Won, held.Cards, held.Folded, held.AllIn
		if !h.Over() || v.Source != nil {
			p.Stack = held.Stack
		}
	}
	for _, pot := range h.Pots() {
		shown := Pot{Amount: pot.Amount, Rake: pot.Rake, Seats: make([]engine.Seat, len(pot.Players))}
		for i, player := range pot.Players {
			shown.Seats[i] = v.order[player]
		}
		for _, a := range pot.Awards {
			shown.Awards = append(shown.Awards, Award{Seat: v.order[a.Player], Amount: a.Amount, Board: a.Run, Side: a.Side, Cards: a.Hand.Cards})
		}
		v.Pots = append(v.Pots, shown)
	}
}

func (v *View) showChances(chances []hand.Chance) {
	for player, chance := range chances {
		if v.hand.Player(player).Live() {
			v.Players[v.order[player]].Chance = &chance.Equity
		}
	}
}

// Redact hides the down cards and discards of others. Cards that are shown
// later have a line of their own.
func (Rules) Redact(s State, viewer engine.Seat, index int, line engine.Line) string {
	asides, isAside := slices.BinarySearch(s.asides, index)
	if isAside || s.night.Recorded != nil {
		return line.Text
	}
	return s.hand.ActionFor(index-asides, s.player(viewer)).String()
}
