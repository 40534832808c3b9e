// Package home draws the front page, with the shelf and the player's games, and
// the page about Parlor.
package home

import (
	"cmp"
	"context"
	"slices"

	"github.com/a-h/templ"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/views/kit"
	"parlor/views/screen"
)

// Home is what the front page shows.
type Home struct {
	Shelf screen.Shelf
	// Games are those that await the player, then the running ones, then the
	// latest that finished.
	Games []domain.Summary
	// Holder is whose games they are. On a shared device that may not be its owner.
	Holder domain.Player
	Rooms  []domain.RoomEntry
	// Teasers are the cards above the shelf, such as today's puzzle.
	Teasers []templ.Component
}

// Fragments are the live parts of the front page.
func Fragments(h Home) kit.Fragments {
	if h.Holder.Keeper != 0 {
		return kit.Fragments{{ID: "my-games", Content: templ.Join(heldNote(h.Holder), myGames(h))}}
	}
	if len(h.Games) == 0 {
		return kit.Fragments{{ID: "my-games"}}
	}
	return kit.Fragments{{ID: "my-games", Content: myGames(h)}}
}

// unfoldedGames is how many games show before the rest fold away, so that the shelf stays in sight.
// Only one of them is a finished game.
const unfoldedGames = 3

func (h Home) groups() (awaiting, shown, folded []domain.Summary) {
	for _, game := range h.Games {
		hasRoom := len(shown) < unfoldedGames && (!isOver(game) || !slices.ContainsFunc(shown, isOver))
		switch {
		case game.MyTurn():
			awaiting = append(awaiting, game)
		case hasRoom || wantsDecision(game):
			shown = append(shown, game)
		default:
			folded = append(folded, game)
		}
	}
	return awaiting, shown, folded
}

func isOver(game domain.Summary) bool { return game.Status == domain.Over }

func summaryTitle(ctx context.Context, shelf screen.Shelf, game domain.Summary) string {
	name := kit.GameName(ctx, game.Game)
	if own, ok := shelf.Screen(game.Game).(screen.WithOwnName); ok {
		name = cmp.Or(own.ListedName(ctx, game.Options), name)
	}
	names, count := kit.MentionAll(ctx, game.Seats, func(seat engine.Seat) bool { return seat != game.Seat })
	if count == 0 {
		return name
	}
	return kit.T(ctx, "home.with", "game", name, "names", names)
}

func summaryState(ctx context.Context, game domain.Summary) string {
	switch {
	case game.Halted && game.Status != domain.Over:
		return kit.T(ctx, "halted.state")
	case game.Status == domain.Waiting:
		return kit.T(ctx, "lobby.waiting")
	case game.Status == domain.Over && len(game.Result) > 0:
		return outcomeText(ctx, game)
	case game.Imported:
		return kit.T(ctx, "table.imported")
	case game.Status == domain.Over:
		return kit.T(ctx, "result.over")
	case game.MyTurn() && kit.CountAwaited(game.Seats) > 1:
		return kit.T(ctx, "turn.nobody")
	}
	return kit.TurnText(ctx, game.Seats, game.Seat)
}

// outcomeText is the verdict, with the score of two sides or the player's place among more.
func outcomeText(ctx context.Context, game domain.Summary) string {
	result := game.Result
	text, sides := kit.Verdict(ctx, game.Seats, result, game.Seat), result.Sides()
	sharesScore := func(side []engine.Seat) bool {
		return !slices.ContainsFunc(side, func(seat engine.Seat) bool { return result[seat].Score != result[side[0]].Score })
	}
	switch {
	case len(sides) < 2 || !kit.Won(result, sides[0][0]):
	case len(sides) == 2 && sharesScore(sides[0]) && sharesScore(sides[1]):
		text += " · " + kit.Grouped(ctx, result[sides[0][0]].Score) + " : " + kit.Grouped(ctx, result[sides[1][0]].Score)
	case slices.Contains(kit.Ranking(result), game.Seat) && !kit.Won(result, game.Seat):
		text += " · " + kit.T(ctx, "result.place-of", "place", kit.PlaceText(ctx, result[game.Seat].Place), "n", len(sides))
	}
	return text
}

// newTo reports whether a game is missing from the visitor's list.
func (h Home) newTo(game string) bool {
	return !slices.ContainsFunc(h.Games, func(played domain.Summary) bool { return played.Game == game })
}
