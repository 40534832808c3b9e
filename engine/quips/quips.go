// Package quips is a party game of open prompts. Two players answer each, and the
// rest vote for the funnier answer. In the last round all answer the same one.
package quips

import (
	"embed"
	"time"

	"parlor/engine"
	"parlor/engine/deck"
	"parlor/engine/internal/stage"
	"parlor/engine/party"
)

// Limits, in characters.
const (
	LongestAnswer = 80
	longestPrompt = 140
)

// An answer earns its share of these points.
const (
	PairPoints = 100
	LastPoints = 300
)

//go:embed prompts/*.txt answers/*.txt
var files embed.FS

var (
	prompts = deck.Embedded(files, "prompts")
	// stockAnswers fit any prompt. Bots give them, and so does the house for someone who gave none.
	stockAnswers = deck.Embedded(files, "answers")
)

// Prompts is the game's own deck.
func Prompts() *deck.Deck { return prompts }

type rules struct{ stage.Rules[state] }

var _ interface {
	engine.DropIn[state]
	engine.Rejoiner[state]
	engine.Dealer[state]
	engine.Drafter[View]
	engine.Narrator[state]
	engine.SecretVoter[state]
	engine.Uncoverer
} = rules{}

// New returns the game. Its views are of type [View].
func New() *engine.Game { return engine.Define[state, View](rules{}) }

func (rules) Describe() engine.Description {
	return engine.Description{
		ID: "quips", Name: "Quips", Seats: engine.SeatRange{Min: stage.FewestPlayers, Max: 30, Default: 30},
		Clocks: []int{45, 60, 90}, BotPause: 4 * time.Second, EndMove: "end", SkipsAbsent: true,
		Options: []engine.Option{
			{Name: "language", Kind: engine.Choice, Default: "en", Choices: prompts.Languages()},
			{Name: "rounds", Kind: engine.Number, Default: "0", Max: 10, Choices: []string{"0", "2", "3", "4"}},
			{Name: "hurry", Kind: engine.Flag, Default: "true"},
			deck.Option("prompts", longestPrompt),
		},
	}
}

func (rules) Start(setup engine.Setup) (state, error) {
	return state{Stage: stage.New[tally](setup.Options), own: deck.Own(setup.Options["prompts"])}, nil
}

func (rules) Over(s state) bool { return s.Phase == party.Over }

func (rules) Result(s state) engine.Result {
	return s.Standings(s.scored, func(t tally) []engine.Stat {
		return []engine.Stat{
			{Name: "votes", Kind: engine.Share, Value: int64(t.votes), Of: int64(t.offered)},
			{Name: "pairs", Kind: engine.Share, Value: int64(t.wins), Of: int64(t.pairs)},
			{Name: "sweeps", Kind: engine.Count, Value: int64(t.sweeps)},
		}
	})
}
