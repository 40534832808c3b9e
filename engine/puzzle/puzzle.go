package puzzle

import "slices"

// Puzzle is one puzzle of some kind. It never changes, and holds no functions,
// since states are compared. It may also meet [Judge], [Follower], [Gauge],
// [Tracer], [Keeper] and [Counter].
type Puzzle interface {
	// String is one line without spaces, which the kind's Parse reads back.
	String() string
	// Size counts the grid's columns and rows. Cells are numbered row by row.
	Size() (width, height int)
	// Start is the board before any move. Its marks are givens, and locked.
	Start() Board
	// Solved reports whether a board obeys every rule.
	Solved(board Board) bool
	// Answer writes a solved board as one line.
	Answer(board Board) string
	// Solver returns a solver for use by one goroutine.
	Solver() Solver
	// Rate turns what solving took into a rating, with the puzzle's size.
	Rate(effort Effort) int
	Controls() Controls
	Draw(board Board) Picture
}

// Solver reasons about one puzzle.
type Solver interface {
	// Solve returns up to two solutions that agree with a board. If the work
	// runs out it returns what it has.
	Solve(work *Work, board Board) []Board
	// Deduce returns the easiest next step from a board without mistakes.
	Deduce(work *Work, board Board) (Step, bool)
}

// Judge is a puzzle in which a mark can differ from the solution's and yet be
// no mistake, as one bridge is where two belong.
type Judge interface {
	Wrong(slot int, mark, right Mark) bool
}

// Follower is a puzzle in which an entry has side effects, such as rubbing
// out notes nearby. Logs replay through it, so its effects must never change.
type Follower interface {
	// Follow edits a board on which the entry has just been made.
	Follow(board Board, entry Entry)
}

// Gauge is a puzzle whose progress is not its share of marked slots.
type Gauge interface {
	// Progress must not depend on whether the marks are right.
	Progress(board Board) (done, of int)
}

// Tracer is a puzzle that is played by tracing, with [Path] or [Line] controls.
type Tracer interface {
	// Trace returns what a path of cells has found, or a refusal.
	Trace(board Board, path []int) (Entry, error)
	// Suggest returns a path that Trace accepts, without using any secret.
	Suggest(board Board) []int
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

// Mark is what a slot holds. Zero is nothing; the rest is up to the kind.
type Mark int32

// Slot is one thing that a player decides: mostly a cell, but also a bridge or a word.
type Slot struct {
	Mark Mark `json:"mark,omitempty"`
	// Notes has bit n set for a pencilled n.
	Notes uint64 `json:"notes,omitempty"`
	// Struck has bit n set once a hint has ruled n out.
	Struck uint64 `json:"struck,omitempty"`
}

// Board is a player's work on a puzzle.
type Board []Slot

// Entry puts a mark in a slot.
type Entry struct {
	Slot int  `json:"slot"`
	Mark Mark `json:"mark"`
}

// Strike rules marks out of a slot: bit n stands for n.
type Strike struct {
	Slot  int    `json:"slot"`
	Marks uint64 `json:"marks"`
}

// Step is one deduction.
type Step struct {
	Why Message `json:"why"`
	// Lit are the cells that the reasoning rests on.
	Lit     []int    `json:"lit,omitempty"`
	Entries []Entry  `json:"entries,omitempty"`
	Strikes []Strike `json:"strikes,omitempty"`
	// Weight is how hard it is to see, in points of rating.
	Weight int `json:"-"`
}

// After returns the board with a step taken.
func (b Board) After(p Puzzle, step Step) Board {
	next := slices.Clone(b)
	next.take(p, step)
	return next
}

func (b Board) take(p Puzzle, step Step) {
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

func public(p Puzzle) Puzzle {
	if keeper, ok := p.(Keeper); ok {
		return keeper.Public()
	}
	return p
}

// progress is a percentage, which only a solved board brings to 100.
func progress(p Puzzle, start, board Board) int {
	if p.Solved(board) {
		return 100
	}
	done, of := 0, 0
	if gauge, ok := p.(Gauge); ok {
		done, of = gauge.Progress(board)
	} else {
		for slot := range board {
			if start[slot].Mark == 0 {
				of++
				done += min(1, int(board[slot].Mark))
			}
		}
	}
	return max(0, min(99, 100*done/max(1, of)))
}
