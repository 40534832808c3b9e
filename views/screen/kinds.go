package screen

import "slices"

// Kind is what sort of game a box holds. Its name is the message kind.KIND.
type Kind string

// The kinds, in the order of the shelf.
const (
	Words Kind = "words"
	Cards Kind = "cards"
	Party Kind = "party"
	Logic Kind = "logic"
)

var kinds = []Kind{Words, Cards, Party, Logic}

// Kinds lists those that the shelf has.
func (s Shelf) Kinds() []Kind {
	return slices.DeleteFunc(slices.Clone(kinds), func(kind Kind) bool {
		return !slices.ContainsFunc(s, func(game ShelfEntry) bool { return game.Kind == kind })
	})
}

// ByKind puts the games of a kind side by side.
func (s Shelf) ByKind() Shelf {
	return slices.SortedStableFunc(slices.Values(s), func(a, b ShelfEntry) int {
		return slices.Index(kinds, a.Kind) - slices.Index(kinds, b.Kind)
	})
}
