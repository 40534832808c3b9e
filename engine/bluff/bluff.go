// Package bluff is a party game of obscure words. Everyone invents a
// definition, then all try to pick the true one from among the inventions.
package bluff

import (
	"strings"
	"time"

	"parlor/engine"
	"parlor/engine/deck"
	"parlor/engine/internal/stage"
)

const (
	// truthPoints is for finding the truth; each friend fooled is worth 1.
	truthPoints = 2
	// LongestAnswer is the limit for a definition, in characters.
	LongestAnswer = 120
)

type rules struct{ stage.Rules[state] }

var _ interface {
	engine.Series[state]
	engine.DropIn[state]
	engine.Rejoiner[state]
	engine.Dealer[state]
	engine.Drafter[View]
	engine.Narrator[state]
	engine.Uncoverer
} = rules{}

// New returns the game. Its views are of type [View].
func New() *engine.Game { return engine.Define[state, View](rules{}) }

func (rules) Describe() engine.Description {
	return engine.Description{
		ID: "bluff", Name: "Bluff", Seats: engine.SeatRange{Min: stage.FewestPlayers, Max: 30, Default: 30},
		Clocks: []int{45, 60, 90}, BotPause: 4 * time.Second, EndMove: "end",
		Options: []engine.Option{
			{Name: "language", Kind: engine.Choice, Default: "en", Choices: []string{"en", "ru"}},
			{Name: "rounds", Kind: engine.Number, Default: "7", Min: 1, Max: 20, Choices: []string{"3", "5", "7", "10"}},
			deck.ListOption("words", readList),
		},
	}
}

func (rules) Start(setup engine.Setup) (state, error) {
	own, err := parseStored(setup.Options["words"])
	if err != nil {
		return state{}, err
	}
	s := state{Stage: stage.New[tally](setup.Options), own: own}
	if setup.Carry != "" {
		s.used = strings.Split(setup.Carry, "\n")
	}
	return s, nil
}

func (rules) Over(s state) bool { return s.Phase == Over }

// remembered is how many words a table's later games avoid.
const remembered = 150

func (rules) Next(s state) (carry string, goesOn bool) {
	return strings.Join(s.used[max(0, len(s.used)-remembered):], "\n"), false
}

func (rules) Result(s state) engine.Result {
	return s.Standings(len(s.past) > 0, func(t tally) []engine.Stat {
		stats := []engine.Stat{
			{Name: "truths", Kind: engine.Share, Value: int64(t.truths), Of: int64(t.votes)},
			{Name: "fooled", Kind: engine.Count, Value: int64(t.fooled)},
			{Name: "best-bluff", Kind: engine.Best, Value: int64(t.bestBluff), Note: t.bestWord},
		}
		if t.hearts > 0 {
			stats = append(stats, engine.Stat{Name: "hearts", Kind: engine.Count, Value: int64(t.hearts)})
		}
		return stats
	})
}
