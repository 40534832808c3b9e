// Package duel is a crossword that two players fight over, or that up to eight
// solve together. It holds the rules, the bots, the grid generator and the
// readers of .puz, .ipuz and .jpz files.
//
// A word is named by its number and direction, and a cell by its index in
// [View.Cells]. In a duel the moves are "answer 3A TIGER", "letter 3A", "claim 7"
// and "resign"; together they are "put 12 T", "erase 12", and "check" or "reveal"
// with a word, a cell or "grid". The manual's page on Duel has the options.
package duel

import (
	"time"

	"parlor/engine"
	"parlor/engine/duel/internal/crossfile"
	"parlor/engine/duel/internal/grid"
)

const (
	rivals    = 2
	mostSeats = 8
	// longestOption holds the largest file in base64, and the longest grid line.
	longestOption = max(crossfile.LargestFile/3*4, len(verbGrid+" ")+crossfile.LongestNotation)
	// uploadSpent is carried on once an uploaded grid has been played.
	uploadSpent = "fresh"
)

var _ interface {
	engine.Series[*state]
	engine.Freshener[*state]
	engine.Drafter[View]
	engine.Quorum
	engine.Uncoverer
	engine.Outliner[*state]
	engine.Narrator[*state]
} = rules{}

// New returns the game. Its views are of type [View], and its previews of type [Preview].
func New() *engine.Game { return engine.Define[*state, View](rules{}) }

type rules struct{}

func (rules) Describe() engine.Description {
	return engine.Description{
		ID:    "duel",
		Name:  "Duel",
		Seats: engine.SeatRange{Min: 1, Max: mostSeats, Default: rivals},
		Options: []engine.Option{
			{Name: "mode", Kind: engine.Choice, Default: "duel", Choices: []string{"duel", "together"}},
			{Name: "size", Kind: engine.Choice, Default: "9", Choices: []string{"5", "7", "9", "11"}},
			{Name: "clues", Kind: engine.Choice, Default: "mixed", Choices: []string{"plain", "mixed", "tricky"}},
			{
				Name: "crossword", Kind: engine.Text, Max: longestOption,
				Secret: true, Binary: true, Files: []string{".puz", ".ipuz", ".jpz", ".xml", ".zip"}, Read: storeOption,
			},
		},
		Clocks: []int{30, 60, 180}, TakesTurns: takesTurns,
		Open:     true,
		BotPause: 3 * time.Second,
	}
}

// wittyShares says, for each choice of clues, how many of a fresh grid's may be the witty ones.
var wittyShares = map[string]float64{"mixed": 0.4, "tricky": 1}

// terms are the options of one game, parsed.
type terms struct {
	together    bool
	seats, side int
	wittyShare  float64
	turnLimit   time.Duration
	upload      *grid.Puzzle
	carry       string
}

func (rules) FewestSeats(options engine.Options) int {
	if options["mode"] == "together" {
		return 1
	}
	return rivals
}

func (rules) Start(setup engine.Setup) (*state, error) {
	options := setup.Options
	t := &terms{together: options["mode"] == "together", seats: options.Seats(), side: options.Int("size"), carry: setup.Carry}
	t.wittyShare = wittyShares[options["clues"]]
	if !t.together {
		if t.turnLimit = options.Clock(); t.seats != rivals {
			return nil, errSeats
		}
	}
	if options["crossword"] != "" && setup.Carry != uploadSpent {
		upload, err := readOption(options["crossword"])
		if err != nil {
			return nil, err
		}
		t.upload, t.carry = upload, uploadSpent
	}
	return &state{terms: t, turn: engine.Seat(max(setup.Round, 0) % t.seats), number: 1, loser: Nobody}, nil
}

// Next sees to it that a rematch gets a new grid, whose answers nobody knows.
func (rules) Next(s *state) (carry string, goesOn bool) { return s.carry, false }
