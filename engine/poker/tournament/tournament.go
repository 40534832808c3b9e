// Package tournament is a poker tournament over several tables. It is one game with
// one log: its seats are the entrants, and its tables lie side by side within it. So
// they share one clock, and a move between them is one line.
//
// Package poker plays each hand. A game of the series ends whenever no table has a
// hand in play, since [engine.Setup.Carry] can hold no cards.
package tournament

import (
	"slices"
	"strconv"
	"time"

	"parlor/engine"
	"parlor/engine/poker"
	"parlor/engine/poker/structure"
)

const (
	mostEntrants = 45
	mostChairs   = 9
)

type rules struct {
	// single is the game of one table, whose options and files these tables use.
	single *engine.Game
	dealer poker.Dealer
}

var _ interface {
	engine.Series[state]
	engine.DropIn[state]
	engine.Resumer[state]
	engine.Rejoiner[state]
	engine.Drafter[View]
	engine.Premover[View]
	engine.Oracle[View]
	engine.Filer
	engine.Narrator[state]
	engine.Trustee[state, View]
	engine.Directed
	engine.Uncoverer
	engine.Splitter
} = rules{}

// New returns the game. Its views are of type [View], and it answers the
// question "ledger" with its [Standings].
func New() *engine.Game {
	return engine.Define[state, View](rules{single: poker.New(), dealer: poker.NewDealer()})
}

// Describe gives the game's seats and options.
func (r rules) Describe() engine.Description {
	fromPoker := func(name string) engine.Option {
		return r.single.Options[slices.IndexFunc(r.single.Options, func(o engine.Option) bool { return o.Name == name })]
	}
	chairs := engine.Option{Name: "table", Kind: engine.Number, Default: strconv.Itoa(mostChairs), Min: 4, Max: mostChairs}
	return engine.Description{
		ID: "tournament", Name: "Poker tournament",
		Seats:    engine.SeatRange{Min: 2, Max: mostEntrants, Default: 18},
		Options:  append([]engine.Option{fromPoker("variant"), chairs, fromPoker("orbit"), fromPoker("bank")}, structure.Options()...),
		Clocks:   r.single.Clocks,
		EndMove:  lineEnd,
		BotPause: r.single.BotPause,
	}
}

// terms are a tournament's options, read once.
type terms struct {
	structure.Plan
	// table is the options of each hand, and chairs its seats.
	table   engine.Options
	chairs  int
	instant bool
}

func (r rules) termsOf(o engine.Options) (*terms, error) {
	plan, err := structure.PlanOf(o)
	if err != nil {
		return nil, err
	}
	given := engine.Options{"format": "tournament", "level": "0"}
	for _, name := range []string{"variant", "orbit", "bank", "payer", "clock", "pace"} {
		given[name] = o[name]
	}
	// A table has fewer chairs where the deck demands it.
	for chairs := o.Int("table"); ; chairs-- {
		setup, err := r.single.Prepare(given.With("seats", strconv.Itoa(chairs)))
		if err == nil || chairs <= 2 {
			return &terms{Plan: plan, table: setup.Options, chairs: chairs, instant: o.Instant()}, err
		}
	}
}

// pause is a wait for people's sake.
func (t *terms) pause(length time.Duration) time.Duration {
	if t.instant {
		return 0
	}
	return length
}

// Start gives the tournament at a moment when no hand is in play.
func (r rules) Start(setup engine.Setup) (state, error) {
	terms, err := r.termsOf(setup.Options)
	if err != nil {
		return state{}, err
	}
	field, err := readField(setup.Carry, setup.Options.Seats(), terms.chairs)
	return state{terms: terms, field: field}, err
}

// Over reports whether every table is between hands, or the tournament has closed.
func (rules) Over(s state) bool { return s.over }

// Next hands the field on. After the close, a rematch starts afresh.
func (rules) Next(s state) (carry string, goesOn bool) {
	if s.closed {
		return field{Earlier: s.Earlier + s.Hands}.text(), false
	}
	return s.text(), true
}

// StartsItself is false: a tournament waits for its host, or for its last seat to be taken.
func (rules) StartsItself(engine.Options) bool { return false }

// Join enters a player, until late entry closes.
func (rules) Join(s state, seat engine.Seat) (string, error) {
	switch {
	case s.Entrants[seat].entered():
		return "", errSeatTaken
	case s.started() && !s.entriesOpen():
		return "", errEntriesClosed
	}
	return lineJoin, nil
}

// Leave retires a player, after the hand if they are in one.
func (rules) Leave(s state, seat engine.Seat) (string, error) {
	if !s.Entrants[seat].entered() {
		return "", errEmptySeat
	}
	return lineQuit, nil
}

// Seated holds for the fallen too, who keep their places.
func (rules) Seated(s state, seat engine.Seat) bool { return s.Entrants[seat].entered() }

// Rejoin calls a player's leaving off, if their hand is not over yet.
func (rules) Rejoin(s state, seat engine.Seat, _ engine.Stay) (string, bool) {
	return lineIn, s.Entrants[seat].Quitting
}

// Resume brings back a player who sits out.
func (r rules) Resume(s state, seat engine.Seat) (string, bool) {
	e := &s.Entrants[seat]
	return lineIn, e.Out && e.Stack > 0 && !e.Quitting
}

// Entrust logs nothing, since no chips are ever bought without a move.
func (rules) Entrust(state, engine.Seat, bool) (string, bool) { return "", false }

// Decline keeps a stand-in from buying chips. Its person still can.
func (rules) Decline(v View) (string, bool) { return lineDone, v.Asked }

// Narrate tells of what was played in a hand, under the tournament's number for it.
func (r rules) Narrate(before, after state, line engine.Line) (engine.Deed, bool) {
	was, is := before.handOf(line.Seat), after.handOf(line.Seat)
	if was == nil || is == nil || was == is {
		return engine.Deed{Kind: line.Text}, line.Text == lineDone || line.Text == lineIn
	}
	deed, ok := r.dealer.Narrate(was.Table, is.Table, is.own(line))
	deed.About = strconv.Itoa(is.number)
	return deed, ok
}
