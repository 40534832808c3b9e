package logic

import (
	"math/rand/v2"
	"slices"

	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/paper"
)

// Fill returns a random solution of an empty board, or nil if its first tries lead nowhere.
func (y *System) Fill(work *frame.Work, random *rand.Rand) paper.Board {
	tries := 4 * len(y.Domains)
	return y.fill(y.open(work, make(paper.Board, len(y.Domains))), random, &tries)
}

func (y *System) fill(s *Sheet, random *rand.Rand, tries *int) paper.Board {
	defer y.release(s)
	for ; *tries > 0; *tries-- {
		if s.propagate(y.Searching, nil); s.broken || s.Work.Out() {
			return nil
		}
		slot := s.narrowest()
		if slot < 0 {
			if board := y.board(s); y.Puzzle.Solved(board) {
				return board
			}
			return nil
		}
		marks := slices.Collect(s.Can[slot].All())
		mark, branch := marks[random.IntN(len(marks))], s.fork()
		branch.Place(slot, mark)
		if board := y.fill(branch, random, tries); board != nil {
			return board
		}
		s.Strike(slot, Only(mark))
	}
	return nil
}

// Dig rubs out a solution's marks in some order, as far as the rules up to a
// weight can put them back. It returns the board after each removal.
func (y *System) Dig(work *frame.Work, solution paper.Board, order []int, weight int) []paper.Board {
	var boards []paper.Board
	board := slices.Clone(solution)
	for _, slot := range order {
		kept := board[slot]
		if kept.Mark == 0 {
			continue
		}
		board[slot].Mark = 0
		// Once this mark is back, the rest follows as it did before.
		if y.Decides(work, board, weight, slot) {
			boards = append(boards, slices.Clone(board))
		} else {
			board[slot] = kept
		}
	}
	return boards
}
