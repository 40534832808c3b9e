// Package branchline is a railroad switching game for one to four players, who
// shunt cars in their own towns and make up trains. It holds the rules, the
// move notation, the guided first game and the bots.
package branchline

import (
	"time"

	"parlor/engine"
)

const mostSeats = 4

// Victory says what wins a game.
type Victory string

// The ways to win.
const (
	Versus    Victory = "versus"    // the highest score
	Solitaire Victory = "solitaire" // reaching par
	Coop      Victory = "coop"      // reaching par on average
)

var _ interface {
	engine.Drafter[View]
	engine.Oracle[View]
	engine.Narrator[*state]
} = rules{}

// New returns the game. Its views are of type [View], its previews of type
// [Preview], and its hints of type [Draft].
func New() *engine.Game { return engine.Define[*state, View](rules{}) }

type rules struct{}

func (rules) Describe() engine.Description {
	return engine.Description{
		ID:    "branchline",
		Name:  "Branch Line",
		Seats: engine.SeatRange{Min: 1, Max: mostSeats, Default: 2},
		Options: []engine.Option{
			{Name: "victory", Kind: engine.Choice, Default: string(Versus), Choices: []string{string(Versus), string(Solitaire), string(Coop)}},
			{Name: "rounds", Kind: engine.Choice, Default: "8", Choices: []string{"6", "8", "10"}},
			{Name: "moves", Kind: engine.Choice, Default: "6", Choices: []string{"5", "6", "7"}},
			{Name: "flying", Kind: engine.Choice, Default: "8", Choices: []string{"8", "0"}},
			{Name: "hands", Kind: engine.Choice, Default: "hidden", Choices: []string{"hidden", "open"}},
			{Name: "hints", Kind: engine.Flag, Default: "true"},
			{Name: "guide", Kind: engine.Flag, Default: "false"},
		},
		Clocks: []int{60, 120, 300}, TakesTurns: takesTurns,
		BotPause: 900 * time.Millisecond,
	}
}

// Terms are a game's settings as they apply.
type Terms struct {
	Victory Victory `json:"victory"`
	Rounds  int     `json:"rounds"`
	// ShiftMoves and OfficeMoves are what the two options give.
	ShiftMoves  int `json:"shiftMoves"`
	OfficeMoves int `json:"officeMoves"`
	// Flying counts the deck's Flying Switches.
	Flying    int  `json:"flying"`
	OpenHands bool `json:"openHands"`
	Hints     bool `json:"hints"`
	// Par and Gold, which earns the gold whistle, are for one player.
	Par  int `json:"par"`
	Gold int `json:"gold"`
}

func termsOf(options engine.Options) Terms {
	terms := Terms{
		Victory: Victory(options["victory"]), Rounds: options.Int("rounds"), ShiftMoves: options.Int("moves"),
		Flying: options.Int("flying"), Hints: options.Flag("hints"),
	}
	if options.Seats() == 1 {
		terms.Victory = Solitaire
	}
	terms.OfficeMoves = terms.ShiftMoves - 2
	terms.OpenHands = options["hands"] == "open" || terms.Victory == Coop
	terms.Par = map[int]int{6: 31, 8: 45, 10: 59}[terms.Rounds] + map[int]int{5: -6, 7: 4}[terms.ShiftMoves]
	terms.Gold = terms.Par + 10
	return terms
}

func (t Terms) movesOf(option string) int {
	if option == office {
		return t.OfficeMoves
	}
	return t.ShiftMoves
}

func (rules) Start(setup engine.Setup) (*state, error) {
	options := setup.Options
	s := &state{terms: termsOf(options), seats: options.Seats(), clock: options.Clock()}
	if options.Flag("guide") {
		if s.seats != 1 || s.terms.ShiftMoves != 6 || s.terms.Flying == 0 {
			return nil, errGuideTerms
		}
		// A rematch is no first game.
		s.guided = setup.Round == 0
	}
	for seat := range s.seats {
		s.players[seat] = player{town: firstTown(), owed: cardsDrawn}
	}
	s.beginRound(0)
	return s, nil
}
