package tiles

import "parlor/engine/tiles/internal/tileset"

// The fixed numbers of the game.
const (
	// BoardSize is the board's width and height.
	BoardSize = tileset.Size
	// RackSize is how many tiles a rack holds, and how many an exchange needs in the bag.
	RackSize = tileset.RackSize
	// MostScoreless is how many successive turns without points end a game.
	MostScoreless = tileset.MostScoreless
)

// PremiumAt returns what a square multiplies a new tile's letter and words by.
// Rows and columns count from 0. Off the board, both factors are 1.
func PremiumAt(row, column int) (letter, word int) {
	if !(square{row, column}).inside() {
		return 1, 1
	}
	premium := tileset.PremiumAt(row, column)
	return premium.Letter, premium.Word
}

// Alphabet returns the capitals of a [View.Language], in order.
func Alphabet(language string) string { return string(tileset.Of(language).Letters) }

// Points returns what a tile is worth in a [View.Language]. A blank, named or not, is worth nothing.
func Points(language string, tile rune) int {
	set := tileset.Of(language)
	if i := set.Index(tile); i >= 0 {
		return set.Values[i]
	}
	return 0
}
