package puzzle

import "context"

const (
	// MostElo is the highest rating; the lowest is 0.
	MostElo = 3000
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

// Confidence is how far a rating can be trusted.
type Confidence string

// The levels of confidence.
const (
	Low    Confidence = "low"    // a guess was needed
	Medium Confidence = "medium" // not a logic puzzle, or far from its target
	High   Confidence = "high"
)

// Rating describes a puzzle, never a player.
type Rating struct {
	Elo        int        `json:"elo"`
	Confidence Confidence `json:"confidence"`
}

// Rate measures a puzzle that has a solution. Its errors are those of [Solve].
func (k *Kind) Rate(ctx context.Context, p Puzzle) (Rating, error) {
	work := NewWork(ctx)
	rating, ok := k.rate(work, p)
	switch {
	case ok:
		return rating, nil
	case work.Out():
		return Rating{}, whyStopped(ctx)
	}
	return Rating{}, ErrNoSolution
}

func (k *Kind) rate(work *Work, p Puzzle) (Rating, bool) {
	effort, ok := measure(work, p)
	rating := Rating{Elo: p.Rate(effort), Confidence: High}
	if effort.Guesses > 0 {
		rating = Rating{Elo: max(rating.Elo, guessElo) + 100*effort.Guesses, Confidence: Low}
	} else if !k.Unique {
		rating.Confidence = Medium
	}
	rating.Elo = max(0, min(MostElo, rating.Elo))
	return rating, ok
}

func measure(work *Work, p Puzzle) (effort Effort, ok bool) {
	solver, board := p.Solver(), p.Start()
	var solution Board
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
		board.take(p, step)
	}
	return effort, true
}
