// Package lightsout is Lights: a press flips a lamp and those that touch it, and all must go dark.
package lightsout

import (
	"math/rand/v2"
	"slices"

	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/internal/notation"
	"parlor/engine/puzzle/paper"
)

const (
	example = "3x3:d074191345d1644c17058,5d0"
	// pressed marks a cell that was pressed an odd number of times.
	pressed paper.Mark = 1
)

// Kind returns the kind.
func Kind() *frame.Kind {
	return &frame.Kind{
		ID: "lightsout", Name: "Lights", ScreenOnly: true, Example: example, Parse: parse, Candidates: candidates,
		Presets: []paper.Preset{
			frame.Square(3, "", 0), frame.Square(5, "", 1000), frame.Default(frame.Square(7, "", 2000)), frame.Square(9, "", 3000),
		},
	}
}

type lamps struct {
	width, height int
	// lit says which lamps are on at the start.
	lit []bool
}

// cross lists the lamps that a press flips.
func (l *lamps) cross(cell int) []int {
	cells := make([]int, 0, 5)
	for _, near := range [...]int{cell - l.width, cell + l.width} {
		if near >= 0 && near < l.width*l.height {
			cells = append(cells, near)
		}
	}
	for x := max(0, cell%l.width-1); x <= min(l.width-1, cell%l.width+1); x++ {
		cells = append(cells, cell-cell%l.width+x)
	}
	return cells
}

// shining says which lamps are on after a board's presses.
func (l *lamps) shining(board paper.Board) []bool {
	lit := slices.Clone(l.lit)
	for cell, slot := range board {
		if slot.Mark == pressed {
			for _, lamp := range l.cross(cell) {
				lit[lamp] = !lit[lamp]
			}
		}
	}
	return lit
}

func (l *lamps) Size() (int, int) { return l.width, l.height }

func (l *lamps) Start() paper.Board { return make(paper.Board, len(l.lit)) }

func (l *lamps) Solved(board paper.Board) bool { return !slices.Contains(l.shining(board), true) }

func (*lamps) Answer(board paper.Board) string { return notation.Spell(board, "01") }

// Wrong is never so: any press can be made good.
func (*lamps) Wrong(int, paper.Mark, paper.Mark) bool { return false }

// Progress counts how many fewer lamps are on than at the start.
func (l *lamps) Progress(board paper.Board) (done, of int) {
	for lamp, lit := range l.shining(board) {
		if l.lit[lamp] {
			done, of = done+1, of+1
		}
		if lit {
			done--
		}
	}
	return done, of
}

// Rate goes by the size, and by the share of cells that the shortest solution presses.
func (l *lamps) Rate(effort frame.Effort) int {
	return sizePoints((l.width+l.height)/2) + pointsForAll*effort.Steps/len(l.lit)
}

const pointsForAll = 2000

func sizePoints(side int) int { return (side-3)*500 - 700 }

func candidates(work *frame.Work, random *rand.Rand, order frame.Order) []frame.Puzzle {
	cells := order.Size * order.Size
	l := &lamps{width: order.Size, height: order.Size, lit: make([]bool, cells)}
	presses := ((order.Aim-sizePoints(order.Size))*cells + pointsForAll/2) / pointsForAll
	board := l.Start()
	for _, cell := range random.Perm(cells)[:max(3, min(cells-1, presses))] {
		board[cell].Mark = pressed
	}
	if l.lit = l.shining(board); !work.Spend(cells) || l.Solved(l.Start()) {
		return nil
	}
	return []frame.Puzzle{l}
}
