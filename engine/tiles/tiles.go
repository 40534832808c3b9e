// Package tiles is a word game for two to four players, in English or Russian.
// It holds the rules, the move notation, the bots and the GCG file format.
//
// A turn is "play 8D CHeAT" (8D runs across and D8 down; a small letter is a
// blank), "exchange AE?" or "pass". The manual's page on Tiles has the other
// moves and the options. [engine.Game.Formats] reads and writes GCG.
package tiles

import (
	"time"

	"parlor/engine"
	"parlor/engine/tiles/internal/tileset"
)

const (
	gameID    = "tiles"
	mostSeats = 4
)

// The challenge modes.
const (
	voidMode   = "void"
	singleMode = "single"
	doubleMode = "double"
)

var _ interface {
	engine.Series[*state]
	engine.Drafter[View]
	engine.Oracle[View]
	engine.Filer
	engine.ListUser
	engine.Proofreader[*state]
	engine.Narrator[*state]
	engine.Appealable
	engine.Reporter
	engine.Directed
	engine.Uncoverer
} = rules{}

// New returns the game. Its views are of type [View], its previews of type [Preview],
// and its answers a [Verdict] or a list of [Definition].
func New() *engine.Game { return engine.Define[*state, View](rules{}) }

type rules struct{ lists *library }

func (rules) Describe() engine.Description {
	return engine.Description{
		ID:    gameID,
		Name:  "Tiles",
		Seats: engine.SeatRange{Min: 2, Max: mostSeats, Default: 2},
		Options: []engine.Option{
			{Name: "language", Kind: engine.Choice, Default: "en", Choices: []string{"en", "ru"}},
			{Name: "list", Kind: engine.Text, List: true, Max: longestListID},
			{Name: "challenge", Kind: engine.Choice, Default: voidMode, Choices: []string{voidMode, singleMode, doubleMode}},
			{Name: "hints", Kind: engine.Number, Default: "3", Choices: []string{"0", "3", "10"}, Max: 20},
			{Name: "lookup", Kind: engine.Flag, Default: "true"},
			{Name: "minutes", Kind: engine.Number, Default: "0", Choices: []string{"0", "10", "15", "25"}, Max: 180, Clock: true},
			{Name: "ending", Kind: engine.Choice, Default: "home", Choices: []string{"home", "tournament"}},
		},
		Clocks: []int{60, 120, 300}, TakesTurns: engine.Always,
		Open:     true,
		BotPause: 1200 * time.Millisecond,
	}
}

// terms are the options of one game, parsed.
type terms struct {
	set              *tileset.Set
	list             *ownList
	seats            int
	challenge        string
	hints            int
	lookup           bool
	turnLimit        time.Duration
	allowance        time.Duration
	tournamentEnding bool
}

func (r rules) Start(setup engine.Setup) (*state, error) {
	options := setup.Options
	s := &state{terms: &terms{
		set:              tileset.Of(options["language"]),
		seats:            options.Seats(),
		challenge:        options["challenge"],
		hints:            options.Int("hints"),
		lookup:           options.Flag("lookup"),
		turnLimit:        options.Clock(),
		allowance:        time.Duration(options.Int("minutes")) * time.Minute,
		tournamentEnding: options["ending"] == "tournament",
	}}
	if s.tournamentEnding && s.seats != 2 {
		return nil, errTournamentSeats
	}
	var err error
	if s.list, err = r.lists.open(options["list"], s.set.Language); err != nil {
		return nil, err
	}
	if s.houseWords, err = parseHouseWords(s.set, setup.Carry); err != nil {
		return nil, err
	}
	s.turn = engine.Seat(max(setup.Round, 0) % s.seats)
	s.offBoard = fullSet(s.set)
	for seat := range s.seats {
		s.players[seat] = player{drawing: true, timeLeft: s.allowance}
	}
	return s, nil
}
