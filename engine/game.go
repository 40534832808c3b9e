package engine

import (
	"context"
	"math/rand/v2"
)

// Game is a game's [Rules] with their types erased, so that one table service
// can run them all.
type Game struct {
	Description
	rules   erased
	formats []Format
	appeals Appealable
}

// Define makes a [Game] of typed rules.
func Define[State, View any](rules Rules[State, View]) *Game {
	game := &Game{Description: rules.Describe(), rules: eraser[State, View]{rules}}
	game.Options = append(commonOptions(game.Description), game.Options...)
	if filer, ok := rules.(Filer); ok {
		game.formats = filer.Formats()
	}
	game.appeals, _ = rules.(Appealable)
	return game
}

// Formats lists the game's own file formats.
func (g *Game) Formats() []Format { return g.formats }

// DropsIn reports whether people can join and leave while the game runs.
func (g *Game) DropsIn() bool { return g.rules.dropsIn() }

// StartsItself reports whether play begins as soon as enough are seated.
func (g *Game) StartsItself(options Options) bool { return g.rules.startsItself(options) }

// Anytime reports whether a move needs no turn.
func (g *Game) Anytime(move string) bool { return g.rules.Anytime(move) }

// Legal lists some legal moves for an awaited seat's view, the default first.
func (g *Game) Legal(view any) []string { return g.rules.Legal(view) }

// Bot chooses a move for an awaited seat's view.
func (g *Game) Bot(ctx context.Context, view any, level Level, random *rand.Rand) string {
	return g.rules.Bot(ctx, view, level, random)
}

// Preview says what a draft would do; it is nil in a game without drafts.
func (g *Game) Preview(view any, draft string) any { return g.rules.Preview(view, draft) }

// Revise returns what is left of a draft in a newer view.
func (g *Game) Revise(view any, draft string) string { return g.rules.Revise(view, draft) }

// Premove returns the move that an awaited seat's draft stands for.
func (g *Game) Premove(view any, draft string) (string, bool) { return g.rules.Premove(view, draft) }

// Ask answers a question that changes nothing.
func (g *Game) Ask(view any, question string) (any, error) { return g.rules.Ask(view, question) }

// Games is a list of games.
type Games []*Game

var errUnknownGame = NewError(NotFound, "unknown-game", "There is no game called “{game}”.")

// Find returns the game with an id.
func (games Games) Find(id string) (*Game, error) {
	for _, game := range games {
		if game.ID == id {
			return game, nil
		}
	}
	return nil, errUnknownGame.With("game", id)
}
