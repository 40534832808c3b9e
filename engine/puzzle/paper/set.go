package paper

import (
	"encoding/json"
	"fmt"
	"iter"
	"math/bits"
	"slices"
)

// Set holds marks from 0 to 63: bit n stands for n. In JSON it is a list of them.
type Set uint64

// Has reports whether a mark is in the set.
func (s Set) Has(mark Mark) bool { return s>>uint(mark)&1 != 0 }

// Len counts the marks.
func (s Set) Len() int { return bits.OnesCount64(uint64(s)) }

// Single reports whether the set has at most one mark.
func (s Set) Single() bool { return s&(s-1) == 0 }

// Least returns the lowest mark of a set that is not empty.
func (s Set) Least() Mark { return Mark(bits.TrailingZeros64(uint64(s))) }

// All yields the marks in rising order.
func (s Set) All() iter.Seq[Mark] {
	return func(yield func(Mark) bool) {
		for s != 0 && yield(s.Least()) {
			s &= s - 1
		}
	}
}

// MarshalJSON writes a list, since many readers of JSON round a number of 64 bits.
func (s Set) MarshalJSON() ([]byte, error) { return json.Marshal(slices.AppendSeq([]Mark{}, s.All())) }

// UnmarshalJSON reads what MarshalJSON writes.
func (s *Set) UnmarshalJSON(text []byte) error {
	var marks []Mark
	if err := json.Unmarshal(text, &marks); err != nil {
		return err
	}
	*s = 0
	for _, mark := range marks {
		if mark < 0 || mark > 63 {
			return fmt.Errorf("a set cannot hold the mark %d", mark)
		}
		*s |= 1 << mark
	}
	return nil
}
