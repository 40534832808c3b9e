package engine

import "time"

// AwaitKind says who or what a game is waiting for.
type AwaitKind int

const (
	// Decision waits for a seat's move.
	Decision AwaitKind = iota
	// Chance waits for [Rules.Roll], which is committed with the move that caused it.
	Chance
	// SlowChance is a roll that takes real work, such as generating a grid. It
	// runs beside the table, and can be cancelled.
	SlowChance
	// Timer waits for its deadline alone: a reveal, or the gap between hands.
	Timer
)

// Await is one thing that a game is waiting for. Several can be open at once.
type Await struct {
	Kind AwaitKind
	// Seat is who decides. It counts for a [Decision] only.
	Seat Seat
	// Key names this turn. It stays the same for as long as a move that was
	// chosen at the turn's start still makes sense.
	Key string
	// Deadline is the table time at which [Rules.TimeOut] is due. A [Decision]
	// without a limit leaves it zero.
	Deadline time.Duration
}

// Timed reports whether the deadline counts.
func (a Await) Timed() bool {
	return a.Kind == Timer || a.Kind == Decision && a.Deadline > 0
}

// Turn is an [Await] in a running [Match].
type Turn struct {
	Await
	// Since is how many lines a player must have seen to know of this turn.
	Since int
}

// Is reports whether both name the same turn, whatever became of its deadline.
func (a Await) Is(other Await) bool {
	return a.Kind == other.Kind && a.Seat == other.Seat && a.Key == other.Key
}
