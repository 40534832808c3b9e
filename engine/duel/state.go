package duel

import (
	"slices"
	"time"

	"parlor/engine"
	"parlor/engine/duel/internal/grid"
)

type state struct {
	*terms
	// puzzle is nil until the grid is drawn. In a redacted log it has no solution.
	puzzle  *grid.Puzzle
	squares []square
	events  []Event

	turn engine.Seat
	// number counts a duel's turns from 1.
	number int
	// late is set once the turn's time is up.
	late bool
	// began and latest are when the grid was drawn, and when the last move was made.
	began, latest time.Duration

	ending Ending
	loser  engine.Seat
}

// square is what one cell shows.
type square struct {
	letters string
	owner   engine.Seat
	// sure and wrong are what a check or a reveal found, when solving together.
	sure, wrong bool
}

func (s *state) clone() *state {
	next := *s
	next.squares, next.events = slices.Clone(s.squares), slices.Clip(s.events)
	return &next
}

func (s *state) hidden(word grid.Word) (cells []int) {
	for _, cell := range word.Cells {
		if s.squares[cell].letters == "" {
			cells = append(cells, cell)
		}
	}
	return cells
}

func (s *state) open(word grid.Word) bool {
	return slices.ContainsFunc(word.Cells, func(cell int) bool { return s.squares[cell].letters == "" })
}

func (s *state) scores() []int {
	scores := make([]int, s.seats)
	for _, square := range s.squares {
		if square.owner != Nobody {
			scores[square.owner]++
		}
	}
	return scores
}

// deadline is zero without a clock.
func (s *state) deadline() time.Duration {
	if s.turnLimit == 0 {
		return 0
	}
	return s.latest + s.turnLimit
}

// outOfTime also holds between the deadline and its line.
func (s *state) outOfTime(at time.Duration) bool {
	return s.late || s.turnLimit > 0 && at >= s.deadline()
}

func (rules) Over(s *state) bool { return s.ending != "" }
