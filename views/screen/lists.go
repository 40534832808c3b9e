package screen

import (
	"slices"

	"parlor/engine"
)

// WithLists returns a shelf whose games can be played with one server's uploaded word lists.
func (s Shelf) WithLists(lists engine.WordLists) Shelf {
	s = slices.Clone(s)
	for i := range s {
		s[i].Game = s[i].WithLists(lists)
	}
	return s
}
