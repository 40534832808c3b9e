package home

import (
	"context"
	"slices"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/views/internal/countdown"
	"parlor/views/kit"
)

// timeLeft follows the state of a game over days.
func timeLeft(ctx context.Context, game domain.Summary) string {
	seat, limited := domain.MostPressed(game.Seats, game.Seat)
	if !limited || game.Halted {
		return ""
	}
	if wait := game.Seats[seat].Wait; !wait.Late {
		return " · " + kit.T(ctx, "days.left", "time", countdown.Text(ctx, wait.Left))
	}
	return " · " + kit.T(ctx, "days.up")
}

// outlook says what can be claimed once the time is up, or that the player is asked about the tempo.
func outlook(ctx context.Context, game domain.Summary) string {
	if late, can := domain.Claimable(game.Seats, game.Seat); can {
		return kit.T(ctx, "days.now."+string(game.Seats[late].Wait.Remedy))
	}
	if isAsked(game) {
		return kit.T(ctx, "tempo.asked")
	}
	seat, limited := domain.MostPressed(game.Seats, game.Seat)
	if !limited || game.Halted {
		return ""
	}
	switch wait := game.Seats[seat].Wait; {
	case seat == game.Seat && wait.Late:
		return kit.T(ctx, "days.hurry")
	case seat == game.Seat && wait.Remedy != "":
		return kit.T(ctx, "days.risk."+string(wait.Remedy))
	case domain.MayClaim(game.Seats, game.Seat, seat):
		return kit.T(ctx, "days.soon."+string(wait.Remedy))
	}
	return ""
}

func isAsked(game domain.Summary) bool {
	return game.Proposal != nil && game.Seat != engine.Spectator && !game.Seats[game.Seat].Out && !slices.Contains(game.Proposal.Agreed, game.Seats[game.Seat].Player)
}

// wantsDecision reports whether a game has a question for the player, and so must not be folded away.
func wantsDecision(game domain.Summary) bool {
	_, can := domain.Claimable(game.Seats, game.Seat)
	return can || isAsked(game)
}
