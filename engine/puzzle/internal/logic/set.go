package logic

import (
	"iter"
	"math/bits"

	"parlor/engine/puzzle"
)

// Set holds the marks that a slot may still have: bit n stands for n, from 1 to 63.
type Set uint64

// Only returns the set of one mark.
func Only(mark puzzle.Mark) Set { return 1 << uint(mark) }

// UpTo returns the marks from 1 to n.
func UpTo(n int) Set { return 1<<uint(n+1) - 2 }

// Has reports whether a mark is in the set.
func (s Set) Has(mark puzzle.Mark) bool { return s&Only(mark) != 0 }

// Len counts the marks.
func (s Set) Len() int { return bits.OnesCount64(uint64(s)) }

// Single reports whether at most one mark is left.
func (s Set) Single() bool { return s&(s-1) == 0 }

// Least returns the lowest mark.
func (s Set) Least() puzzle.Mark { return puzzle.Mark(bits.TrailingZeros64(uint64(s))) }

// All yields the marks in rising order.
func (s Set) All() iter.Seq[puzzle.Mark] {
	return func(yield func(puzzle.Mark) bool) {
		for s != 0 && yield(s.Least()) {
			s &= s - 1
		}
	}
}
