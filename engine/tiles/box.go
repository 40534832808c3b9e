package tiles

import "parlor/engine/tiles/internal/tileset"

// Size is the board's width and height.
const Size = tileset.Size

// PremiumAt returns what a square multiplies a new tile's letter and words by.
func PremiumAt(row, column int) (letter, word int) {
	premium := tileset.PremiumAt(row, column)
	return premium.Letter, premium.Word
}

// Alphabet returns a language's capitals, in order.
func Alphabet(language string) string { return string(tileset.Of(language).Letters) }

// Value returns a tile's points. A blank, named or not, has none.
func Value(language string, tile rune) int {
	set := tileset.Of(language)
	if i := set.Index(tile); i >= 0 {
		return set.Values[i]
	}
	return 0
}
