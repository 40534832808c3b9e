package puzzle

import (
	"context"
	"time"
)

// TimeLimit is how long an imported puzzle may take to solve, or to rate.
const TimeLimit = 5 * time.Second

// Solve returns no solution, the only one, or two of several. Give the
// context [TimeLimit] for a puzzle from outside: past its deadline the error
// is [ErrTooHard].
func Solve(ctx context.Context, p Puzzle) ([]Board, error) {
	work := NewWork(ctx)
	solutions := p.Solver().Solve(work, p.Start())
	if work.Out() && len(solutions) < 2 {
		return nil, whyStopped(ctx)
	}
	return solutions, nil
}

func whyStopped(ctx context.Context) error {
	if ctx.Err() == context.DeadlineExceeded {
		return ErrTooHard
	}
	return ctx.Err()
}
