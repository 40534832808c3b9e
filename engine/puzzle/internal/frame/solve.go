package frame

import (
	"context"
	"errors"
	"time"

	"parlor/engine/puzzle/paper"
)

// TimeLimit is how long a puzzle may take to solve, or to rate.
const TimeLimit = 5 * time.Second

// Solve returns no solution, the only one, or two of several. Past the
// context's deadline the error is [ErrTooHard].
func Solve(ctx context.Context, p Puzzle) ([]paper.Board, error) {
	work := NewWork(ctx)
	solutions := p.Solver().Solve(work, p.Start())
	if work.Out() && len(solutions) < 2 {
		return nil, whyStopped(ctx)
	}
	return solutions, nil
}

// Count returns 0, 1 or 2 for several solutions, and the first one's answer.
// Past [TimeLimit] the error is [ErrTooHard].
func Count(ctx context.Context, p Puzzle) (solutions int, answer string, err error) {
	work := NewWork(ctx)
	work.deadline = time.Now().Add(TimeLimit)
	if counter, ok := p.(Counter); ok {
		solutions, answer = counter.Count(work)
	} else if boards := p.Solver().Solve(work, p.Start()); len(boards) > 0 {
		solutions, answer = len(boards), p.Answer(boards[0])
	}
	if work.Out() && solutions < 2 {
		return 0, "", whyStopped(ctx)
	}
	return solutions, answer, nil
}

func whyStopped(ctx context.Context) error {
	if errors.Is(ctx.Err(), context.Canceled) {
		return ctx.Err()
	}
	return ErrTooHard
}
