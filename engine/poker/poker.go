// Package poker is a poker table: cash games and tournaments in which people
// come and go. Each of its games is one hand, which package hand plays; seats,
// stacks and the button pass from one to the next in [engine.Setup.Carry].
package poker

import (
	"time"

	"parlor/engine"
	"parlor/engine/poker/hand"
)

// Chips are whole numbers.
type Chips = hand.Chips

type rules struct {
	chances *chanceMemo
}

var _ interface {
	engine.Series[state]
	engine.DropIn[state]
	engine.Resumer[state]
	engine.Rejoiner[state]
	engine.Bookkeeper[state]
	engine.HandsOver
	engine.Uncoverer
	engine.Drafter[View]
	engine.Premover[View]
	engine.Oracle[View]
	engine.Filer
	engine.Narrator[state]
	engine.Trustee[state, View]
} = rules{}

// New returns the game. Its views are of type [View], and it answers the
// question "ledger" with a [Ledger].
func New() *engine.Game {
	return engine.Define[state, View](rules{chances: &chanceMemo{}})
}

const mostSeats = 9

// Describe gives the game's seats and options.
func (rules) Describe() engine.Description {
	return engine.Description{
		ID: "poker", Name: "Poker",
		Seats:   engine.SeatRange{Min: 2, Max: mostSeats, Default: 6},
		Options: options(),
		Clocks:  []int{15, 30, 60}, TakesTurns: engine.Always,
		EndMove:  lineEnd,
		BotPause: 900 * time.Millisecond,
	}
}

// Start gives the table before a hand, as the last one left it.
func (rules) Start(setup engine.Setup) (state, error) {
	terms, err := termsOf(setup.Options)
	if err != nil {
		return state{}, err
	}
	night, err := readNight(setup.Carry, terms.seats)
	if err != nil {
		return state{}, err
	}
	s := state{terms: terms, night: night, round: setup.Round}
	if night.Recorded != nil {
		return s.openRecorded()
	}
	return s, nil
}

// Over reports whether the table is done with this hand.
func (rules) Over(s state) bool { return s.over }

// Next hands the night on to the next hand. After its close, a rematch starts afresh.
func (rules) Next(s state) (carry string, goesOn bool) {
	if s.closed || s.night.Recorded != nil {
		return "", false
	}
	return s.withoutLeavers().night.text(), true
}

// StartsItself is true of a cash game. A tournament waits for its host, or a full table.
func (rules) StartsItself(options engine.Options) bool { return options["format"] != tournament }

// Join seats a newcomer with the table's usual stack.
func (rules) Join(s state, seat engine.Seat) (string, error) {
	switch {
	case s.night.Seats[seat].Taken:
		return "", errSeatTaken
	case s.night.Ending:
		return "", errEnding
	case s.terms.tournament && s.night.Level >= entryLevels:
		return "", errEntriesClosed.With("levels", entryLevels)
	}
	return lineJoin, nil
}

// Leave takes a player away at once: the table checks or folds what they hold.
func (rules) Leave(s state, seat engine.Seat) (string, error) {
	if !s.night.Seats[seat].Taken {
		return "", errEmptySeat
	}
	return lineLeave, nil
}

// Seated reports whether a seat is in use. A tournament keeps its fallen, for their places.
// Seated holds for every seat of a hand from a file, which has no empty ones.
func (rules) Seated(s state, seat engine.Seat) bool {
	return s.night.Seats[seat].Taken || s.night.Recorded != nil
}

// Resume deals in again a seat that sits out with chips, unless it is leaving.
func (rules) Resume(s state, seat engine.Seat) (string, bool) {
	a := &s.night.Seats[seat]
	return lineIn, a.Out && a.inPlay() && !a.Quitting
}
