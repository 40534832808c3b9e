package art

import (
	"context"
	"sync"

	"parlor/engine/puzzle"
	"parlor/engine/puzzle/paper"
)

// example is a kind's small puzzle, before and after.
type example struct {
	start, solved paper.Picture
	controls      paper.Controls
}

// examples keeps each kind's, once its rules have been asked for.
var examples sync.Map

func exampleOf(kind *puzzle.Kind) (example, error) {
	if known, ok := examples.Load(kind.ID); ok {
		return known.(example), nil
	}
	p, err := kind.Read(kind.Example)
	if err != nil {
		return example{}, err
	}
	answer, err := Answer(context.Background(), p)
	if err != nil {
		return example{}, err
	}
	made := example{start: p.Draw(p.Start()), solved: answer, controls: p.Controls()}
	examples.Store(kind.ID, made)
	return made, nil
}

// Answer solves a puzzle within the time limit, and draws a solution.
func Answer(ctx context.Context, p *puzzle.Puzzle) (paper.Picture, error) {
	solutions, err := p.Solve(ctx)
	if err != nil {
		return paper.Picture{}, err
	}
	if len(solutions) == 0 {
		return paper.Picture{}, puzzle.ErrNoSolution
	}
	return p.Draw(solutions[0]), nil
}
