package frame

import (
	"context"

	"parlor/engine/puzzle/paper"
)

const (
	// MostWithoutGuess is the highest rating at which deductions always suffice.
	MostWithoutGuess = 2400
	// guessElo is the least rating of a puzzle that needs a guess.
	guessElo = 2600
)

// Effort is what solving a puzzle by its hints took.
type Effort struct {
	// Hardest is the greatest weight of a step, and Total is their sum.
	Hardest, Total int
	Steps          int
	// Guesses counts the times that no deduction was left.
	Guesses int
}

// Points is the hardest step's weight, and for how often: one more for each
// per of the total weight, up to most.
func (e Effort) Points(per, most int) int { return e.Hardest + min(most, e.Total/per) }

// Rate measures a puzzle that has a solution. Its errors are those of [Solve].
func (k *Kind) Rate(ctx context.Context, p Puzzle) (paper.Rating, error) {
	work := NewWork(ctx)
	rating, ok := k.rate(work, p)
	switch {
	case ok:
		return rating, nil
	case work.Out():
		return paper.Rating{}, whyStopped(ctx)
	}
	return paper.Rating{}, ErrNoSolution
}

func (k *Kind) rate(work *Work, p Puzzle) (paper.Rating, bool) {
	effort, ok := measure(work, p)
	rating := paper.Rating{Elo: p.Rate(effort), Confidence: paper.High}
	if effort.Guesses > 0 {
		rating = paper.Rating{Elo: max(rating.Elo, guessElo) + 100*effort.Guesses, Confidence: paper.Low}
	} else if !k.Unique {
		rating.Confidence = paper.Medium
	}
	rating.Elo = max(0, min(paper.MaxElo, rating.Elo))
	return rating, ok
}

func measure(work *Work, p Puzzle) (effort Effort, ok bool) {
	solver, board := p.Solver(), p.Start()
	var solution paper.Board
	for !p.Solved(board) {
		step, found := solver.Deduce(work, board)
		if !work.Spend(len(board) / 8) {
			return effort, false
		}
		if !found {
			if solution == nil {
				solutions := solver.Solve(work, board)
				if len(solutions) == 0 {
					return effort, false
				}
				solution = solutions[0]
			}
			if step, found = reveal(board, solution); !found {
				return effort, false
			}
			effort.Guesses++
		}
		effort.Steps++
		effort.Total += step.Weight
		effort.Hardest = max(effort.Hardest, step.Weight)
		take(p, board, step)
	}
	return effort, true
}
