package lightsout

import (
	"math/bits"
	"slices"

	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/paper"
)

func (l *lamps) Solver() frame.Solver { return l }

// chase presses some of the top row, and below it whatever darkens the row
// above. It returns each row's presses, and last the lamps left on at the bottom.
func (l *lamps) chase(lit []bool, top uint32) []uint32 {
	rows := make([]uint32, l.height+1)
	rows[0] = top
	for y := range l.height {
		next := rows[y] ^ rows[y]<<1 ^ rows[y]>>1
		if y > 0 {
			next ^= rows[y-1]
		}
		for x := range l.width {
			if lit[y*l.width+x] {
				next ^= 1 << x
			}
		}
		rows[y+1] = next & (1<<l.width - 1)
	}
	return rows
}

// tops returns every top row from which the chase darkens all, by elimination modulo 2.
func (l *lamps) tops(lit []bool) []uint32 {
	type equation struct{ top, left uint32 }
	var basis []equation
	reduce := func(e equation) equation {
		for _, b := range basis {
			if e.left^b.left < e.left {
				e = equation{e.top ^ b.top, e.left ^ b.left}
			}
		}
		return e
	}
	dark, quiet := make([]bool, len(lit)), []uint32{0}
	for x := range l.width {
		e := reduce(equation{1 << x, l.chase(dark, 1<<x)[l.height]})
		if e.left != 0 {
			basis = append(basis, e)
			continue
		}
		for _, top := range quiet {
			quiet = append(quiet, top^e.top)
		}
	}
	found := reduce(equation{0, l.chase(lit, 0)[l.height]})
	if found.left != 0 {
		return nil
	}
	for i := range quiet {
		quiet[i] ^= found.top
	}
	return quiet
}

// mostCompared bounds the look for the fewest presses on boards with very many solutions.
const mostCompared = 256

// Solve returns the solutions that are fewest presses away from the board.
func (l *lamps) Solve(work *frame.Work, board paper.Board) []paper.Board {
	lit := l.shining(board)
	tops := l.tops(lit)
	var ways [][]uint32
	for _, top := range tops[:min(len(tops), mostCompared)] {
		ways = append(ways, l.chase(lit, top))
	}
	work.Spend(len(lit) * (l.width + len(ways)) / 50)
	slices.SortStableFunc(ways, func(a, b []uint32) int { return presses(a) - presses(b) })
	var solutions []paper.Board
	for _, rows := range ways[:min(2, len(ways))] {
		solution := l.Start()
		for cell := range solution {
			solution[cell].Mark = board[cell].Mark ^ paper.Mark(rows[cell/l.width]>>(cell%l.width)&1)
		}
		solutions = append(solutions, solution)
	}
	return solutions
}

func presses(rows []uint32) (count int) {
	for _, row := range rows {
		count += bits.OnesCount32(row)
	}
	return count
}

// Deduce takes the first press of the shortest way, from the top down.
func (l *lamps) Deduce(work *frame.Work, board paper.Board) (paper.Step, bool) {
	solutions := l.Solve(work, board)
	if len(solutions) == 0 {
		return paper.Step{}, false
	}
	for cell, slot := range solutions[0] {
		if slot.Mark == board[cell].Mark {
			continue
		}
		step := paper.Step{Why: frame.Say("puzzle.lightsout.hint.top"), Entries: []paper.Entry{{Slot: cell, Mark: slot.Mark}}}
		if cell >= l.width {
			step.Why, step.Lit = frame.Say("puzzle.lightsout.hint.chase"), []int{cell - l.width}
		}
		return step, true
	}
	return paper.Step{}, false
}
