package frame

import (
	"context"

	"parlor/engine/puzzle/paper"
)

// hintWork bounds a hint, which is worked out while its table waits.
const hintWork = 5_000_000

// Hint returns a mistake to undo, or else the next deduction from the board.
// Where there is none it gives away one mark of the solution.
func Hint(p Puzzle, board, solution paper.Board) (paper.Step, bool) {
	if wrong := Mistakes(p, board, solution); len(wrong) > 0 {
		return paper.Step{Why: Say(MistakeKey), Entries: []paper.Entry{{Slot: wrong[0]}}}, true
	}
	if step, ok := p.Solver().Deduce(newWork(context.Background(), hintWork), board); ok {
		return step, true
	}
	return reveal(board, solution)
}

// The keys of the two hints that are no deductions.
const (
	MistakeKey = "puzzle.hint.mistake"
	RevealKey  = "puzzle.hint.reveal"
)

// Mistakes lists the slots whose marks lead away from a solution.
func Mistakes(p Puzzle, board, solution paper.Board) []int {
	judge, judges := p.(Judge)
	var wrong []int
	for slot := range board {
		mark, right := board[slot].Mark, solution[slot].Mark
		if mark != 0 && mark != right && (!judges || judge.Wrong(slot, mark, right)) {
			wrong = append(wrong, slot)
		}
	}
	return wrong
}

func reveal(board, solution paper.Board) (paper.Step, bool) {
	for slot := range board {
		if right := solution[slot].Mark; right != 0 && board[slot].Mark != right {
			return paper.Step{Why: Say(RevealKey), Entries: []paper.Entry{{Slot: slot, Mark: right}}}, true
		}
	}
	return paper.Step{}, false
}

// NearestSolution prefers a solution that the board still leads to, for a
// puzzle that has several.
func NearestSolution(p Puzzle, board, known paper.Board) paper.Board {
	if solutions := p.Solver().Solve(newWork(context.Background(), hintWork), board); len(solutions) > 0 {
		return solutions[0]
	}
	return known
}
