// Package puzzle makes, reads, solves and rates fifteen kinds of puzzle, and
// plays them as the game "puzzle": alone, in a race or on a shared board.
package puzzle

import (
	"context"

	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/paper"
)

// TimeLimit is how long a puzzle may take to solve, or to rate. Past it, or
// past the context's deadline, the error is [ErrTooHard].
const TimeLimit = frame.TimeLimit

// Puzzle is one puzzle, which a [Kind] has read or made. It never changes, and
// is safe for several goroutines. Its methods take only its own boards: the
// start, a solution, or what [Puzzle.After] made of one.
type Puzzle struct {
	kind  *Kind
	rules frame.Puzzle
}

// Kind is the kind that read or made it.
func (p *Puzzle) Kind() *Kind { return p.kind }

// String is one line without spaces, which [Kind.Read] reads back.
func (p *Puzzle) String() string { return p.rules.String() }

// Size counts the grid's columns and rows. Cells are numbered row by row.
func (p *Puzzle) Size() (width, height int) { return p.rules.Size() }

// Start is the board before any move. Its marks are givens.
func (p *Puzzle) Start() paper.Board { return p.rules.Start() }

// Solved reports whether a board obeys every rule.
func (p *Puzzle) Solved(board paper.Board) bool { return p.rules.Solved(board) }

// Answer writes a solved board as one line.
func (p *Puzzle) Answer(board paper.Board) string { return p.rules.Answer(board) }

// Solve returns no solution, the only one, or two of several.
func (p *Puzzle) Solve(ctx context.Context) ([]paper.Board, error) {
	ctx, cancel := context.WithTimeout(ctx, TimeLimit)
	defer cancel()
	return frame.Solve(ctx, p.rules)
}

// Count returns 0, 1 or 2 for several solutions, and the first one's answer.
// For a long list it is quicker than Solve.
func (p *Puzzle) Count(ctx context.Context) (solutions int, answer string, err error) {
	return frame.Count(ctx, p.rules)
}

// Rate solves the puzzle by its hints, and measures what that took.
func (p *Puzzle) Rate(ctx context.Context) (paper.Rating, error) {
	ctx, cancel := context.WithTimeout(ctx, TimeLimit)
	defer cancel()
	return p.kind.rules.Rate(ctx, p.rules)
}

// Hint returns a mistake to rub out, or else the easiest deduction from the
// board, or else one mark of the solution. It fails only when nothing is left to do.
func (p *Puzzle) Hint(board, solution paper.Board) (step paper.Step, ok bool) {
	return frame.Hint(p.rules, board, solution)
}

// After returns a copy of a board with a step taken.
func (p *Puzzle) After(board paper.Board, step paper.Step) paper.Board {
	return frame.After(p.rules, board, step)
}

// Draw returns a board's picture.
func (p *Puzzle) Draw(board paper.Board) paper.Picture { return frame.Show(p.rules, board) }

// Controls says how the puzzle is played, and with which marks.
func (p *Puzzle) Controls() paper.Controls { return p.rules.Controls() }

// public is the puzzle without any answers that its text holds.
func (p *Puzzle) public() *Puzzle { return &Puzzle{p.kind, frame.Public(p.rules)} }
