package logic

import (
	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/paper"
)

// Solve returns up to two solutions that agree with a board.
func (y *System) Solve(work *frame.Work, board paper.Board) []paper.Board {
	var solutions []paper.Board
	y.search(y.open(work, board), 1, &solutions)
	return solutions
}

// mostSlots bounds the copies of a board that a search holds at once, to about 40 MB.
const mostSlots = 4 << 20

func (y *System) search(s *Sheet, depth int, solutions *[]paper.Board) {
	defer y.release(s)
	if depth*len(s.Can) > mostSlots {
		s.Work.GiveUp()
	}
	for len(*solutions) < 2 {
		if s.propagate(y.Searching, nil); s.broken || s.Work.Out() {
			return
		}
		slot := s.narrowest()
		if slot < 0 {
			if board := y.board(s); y.Puzzle.Solved(board) {
				*solutions = append(*solutions, board)
			}
			return
		}
		if y.Branch != nil {
			slot = y.Branch(s)
		}
		mark, branch := s.Can[slot].Least(), s.fork()
		branch.Place(slot, mark)
		y.search(branch, depth+1, solutions)
		s.Strike(slot, Only(mark))
	}
}

// narrowest returns an undecided slot with the fewest marks left, or -1.
func (s *Sheet) narrowest() int {
	best, fewest := -1, 65
	for slot, can := range s.Can {
		if n := can.Len(); n > 1 && n < fewest {
			if best, fewest = slot, n; n == 2 {
				break
			}
		}
	}
	return best
}

func (y *System) board(s *Sheet) paper.Board {
	board := make(paper.Board, len(s.Can))
	for slot, can := range s.Can {
		if board[slot].Mark = can.Least(); y.Write != nil {
			board[slot].Mark = y.Write(slot, can)
		}
	}
	return board
}
