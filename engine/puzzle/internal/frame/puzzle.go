package frame

import (
	"slices"

	"parlor/engine/puzzle/paper"
)

// Puzzle is one puzzle of some kind. It never changes, and holds no functions,
// since states are compared. It may also meet [Judge], [Follower], [Gauge],
// [Tracer], [Keeper] and [Counter].
type Puzzle interface {
	// String is one line without spaces, which the kind's Parse reads back.
	String() string
	// Size counts the grid's columns and rows. Cells are numbered row by row.
	Size() (width, height int)
	// Start is the board before any move. Its marks are givens, and locked.
	Start() paper.Board
	// Solved reports whether a board obeys every rule.
	Solved(board paper.Board) bool
	// Answer writes a solved board as one line.
	Answer(board paper.Board) string
	// Solver returns a solver for use by one goroutine.
	Solver() Solver
	// Rate turns what solving took into a rating, with the puzzle's size.
	Rate(effort Effort) int
	Controls() paper.Controls
	Draw(board paper.Board) paper.Picture
}

// Solver reasons about one puzzle.
type Solver interface {
	// Solve returns up to two solutions that agree with a board. If the work
	// runs out it returns what it has.
	Solve(work *Work, board paper.Board) []paper.Board
	// Deduce returns the easiest next step from a board without mistakes.
	Deduce(work *Work, board paper.Board) (paper.Step, bool)
}

// Judge is a puzzle in which a mark can differ from the solution's and yet be
// no mistake, as one bridge is where two belong.
type Judge interface {
	Wrong(slot int, mark, right paper.Mark) bool
}

// Follower is a puzzle in which an entry has side effects, such as rubbing
// out notes nearby. Logs replay through it, so its effects must never change.
type Follower interface {
	// Follow edits a board on which the entry has just been made.
	Follow(board paper.Board, entry paper.Entry)
}

// Gauge is a puzzle whose progress is not its share of marked slots.
type Gauge interface {
	// Progress must not depend on whether the marks are right.
	Progress(board paper.Board) (done, of int)
}

// Tracer is a puzzle that is played by tracing, with [paper.Path] or [paper.Line] controls.
type Tracer interface {
	// Trace returns what a path of cells has found, or a refusal.
	Trace(board paper.Board, path []int) (paper.Entry, error)
	// Suggest returns a path that Trace accepts, without using any secret.
	Suggest(board paper.Board) []int
}

// Keeper is a puzzle whose text gives its answers away.
type Keeper interface {
	// Public returns the puzzle without them. It draws and ends alike.
	Public() Puzzle
}

// Counter is a puzzle that is solved so fast that making boards would show in the time.
type Counter interface {
	// Count returns 0, 1 or 2 for several, and the first solution's answer.
	Count(work *Work) (solutions int, answer string)
}

// After returns the board with a step taken.
func After(p Puzzle, board paper.Board, step paper.Step) paper.Board {
	next := slices.Clone(board)
	take(p, next, step)
	return next
}

func take(p Puzzle, b paper.Board, step paper.Step) {
	for _, strike := range step.Strikes {
		b[strike.Slot].Struck |= strike.Marks
		b[strike.Slot].Notes &^= strike.Marks
	}
	follower, follows := p.(Follower)
	for _, entry := range step.Entries {
		b[entry.Slot].Mark = entry.Mark
		if follows {
			follower.Follow(b, entry)
		}
	}
}

// Public returns a puzzle without the answers that its text may hold.
func Public(p Puzzle) Puzzle {
	if keeper, ok := p.(Keeper); ok {
		return keeper.Public()
	}
	return p
}

// Progress is a percentage, which only a solved board brings to 100.
func Progress(p Puzzle, start, board paper.Board) int {
	if p.Solved(board) {
		return 100
	}
	done, of := Filled(p, start, board)
	return max(0, min(99, 100*done/max(1, of)))
}

// Filled counts what is filled in, rightly or not, against what a solution has.
func Filled(p Puzzle, start, board paper.Board) (done, of int) {
	if gauge, ok := p.(Gauge); ok {
		return gauge.Progress(board)
	}
	for slot := range board {
		if start[slot].Mark == 0 {
			of++
			done += min(1, int(board[slot].Mark))
		}
	}
	return done, of
}
