package puzzle

import (
	"context"
	"math/rand/v2"

	"parlor/engine"
	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/paper"
)

// Bot follows the hints that it works out for itself. A weaker bot lets more of its turns pass.
func (rules) Bot(ctx context.Context, view View, level engine.Level, random *rand.Rand) string {
	turnsPerStep := map[engine.Level]int{engine.Random: 6, engine.Easy: 4, engine.Medium: 2}[level]
	if random.IntN(max(1, turnsPerStep)) > 0 {
		return "resume"
	}
	if tracer, ok := view.Puzzle.rules.(frame.Tracer); ok {
		if path := tracer.Suggest(view.Board); path != nil {
			return TraceMove(path...)
		}
	} else if entries := nextEntries(ctx, view.Puzzle, view.Board); entries != nil {
		return SetMove(entries...)
	}
	return "hint\napply"
}

func nextEntries(ctx context.Context, p *Puzzle, board paper.Board) []paper.Entry {
	ctx, cancel := context.WithTimeout(ctx, TimeLimit)
	defer cancel()
	solutions := p.rules.Solver().Solve(frame.NewWork(ctx), board)
	if len(solutions) == 0 {
		solutions, _ = p.Solve(ctx)
	}
	for len(solutions) > 0 && ctx.Err() == nil {
		step, ok := p.Hint(board, solutions[0])
		if !ok || step.Entries != nil {
			return step.Entries
		}
		board = p.After(board, step)
	}
	return nil
}
