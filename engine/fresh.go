package engine

import (
	"context"
	"math/rand/v2"
)

// Freshener is a game whose [SlowChance] keeps clear of what its players have
// met lately, at any table.
type Freshener[State any] interface {
	// Met names what the players of this game meet in it, such as its words.
	Met(state State) []string
	// RollFresh is [Rules.Roll], told what they met in their latest games,
	// newest first.
	RollFresh(ctx context.Context, state State, met []string, random *rand.Rand) (string, error)
}

// Quorum is a game whose options decide how few can play it.
type Quorum interface {
	FewestSeats(options Options) int
}

// Freshens reports whether the game is a [Freshener].
func (g *Game) Freshens() bool { return g.rules.freshens() }

// FewestSeats is how many it takes to play with these options.
func (g *Game) FewestSeats(options Options) int {
	if g.rules == nil {
		return g.Seats.Min // A description alone has no quorum.
	}
	return max(g.Seats.Min, g.rules.FewestSeats(options))
}

// Met names what the players of a [Freshener] meet in this game. It may hold secrets.
func (m Match) Met() []string { return m.game.rules.Met(m.state) }

// RollFresh is [Match.Roll], clear of what was met if the game can do that.
func (m Match) RollFresh(ctx context.Context, met []string, random *rand.Rand) (string, error) {
	return m.game.rules.RollFresh(ctx, m.state, met, random)
}

func (e eraser[S, V]) freshens() bool {
	_, ok := e.Rules.(Freshener[S])
	return ok
}

func (e eraser[S, V]) Met(state any) []string {
	if freshener, ok := e.Rules.(Freshener[S]); ok {
		return freshener.Met(state.(S))
	}
	return nil
}

func (e eraser[S, V]) RollFresh(ctx context.Context, state any, met []string, random *rand.Rand) (string, error) {
	if freshener, ok := e.Rules.(Freshener[S]); ok {
		return freshener.RollFresh(ctx, state.(S), met, random)
	}
	return e.Roll(ctx, state, random)
}

func (e eraser[S, V]) FewestSeats(options Options) int {
	if quorum, ok := e.Rules.(Quorum); ok {
		return quorum.FewestSeats(options)
	}
	return 0
}
