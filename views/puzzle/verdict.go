package puzzle

import (
	"context"
	"slices"
	"strings"

	"parlor/engine"
	"parlor/engine/puzzle"
	"parlor/internal/domain"
	"parlor/views/kit"
	"parlor/views/puzzle/internal/art"
)

// Verdict words how the puzzle ended. A race that somebody finished gets the usual result.
func (Screen) Verdict(ctx context.Context, snapshot domain.Snapshot) string {
	view, _ := snapshot.View.(puzzle.View)
	switch {
	case !slices.ContainsFunc(view.Seats, func(work puzzle.SeatView) bool { return work.Outcome == puzzle.Solved }):
		return kit.T(ctx, "puzzles.unsolved")
	case view.Mode != puzzle.Race:
		verdict := kit.T(ctx, "puzzles.solved-in", "time", art.Time(view.Seats[0].Elapsed))
		return strings.TrimPrefix(subject(ctx, view.Picture())+" · "+verdict, " · ")
	}
	return ""
}

// TurnText stands in for "Your turn", since everybody plays at once.
func (Screen) TurnText(ctx context.Context, snapshot domain.Snapshot) string {
	view, _ := snapshot.View.(puzzle.View)
	switch {
	case view.Puzzle == nil:
		return kit.T(ctx, "puzzles.call.ready")
	case snapshot.Seated() && view.Seats[snapshot.Seat].Outcome != puzzle.Playing:
		return ""
	}
	return kit.T(ctx, "puzzles.call."+string(view.Mode))
}

// FinalScore is a time, or how far someone came.
func (Screen) FinalScore(ctx context.Context, snapshot domain.Snapshot, seat engine.Seat) string {
	view, _ := snapshot.View.(puzzle.View)
	return progress(ctx, view.Seats[seat])
}

func progress(ctx context.Context, work puzzle.SeatView) string {
	switch work.Outcome {
	case puzzle.Solved:
		return art.Time(work.Elapsed)
	case puzzle.Shown:
		return kit.T(ctx, "puzzles.gave-up")
	}
	return kit.T(ctx, "ui.percent", "number", work.Progress)
}
