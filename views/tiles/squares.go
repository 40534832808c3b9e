package tiles

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"parlor/engine/tiles"
	"parlor/views/kit"
)

const columns = "ABCDEFGHIJKLMNO"

// premiums are the classes of the premium squares, and their keys in the catalogue.
var premiums = []string{"l2", "l3", "w2", "w3"}

// square is one cell of the board.
type square struct {
	premium string
	centre  bool
	// tile is 0 on an empty square.
	tile rune
	// last marks the tiles of the last play. They have an id if they are to be
	// seen landing, which a player's own are not: those lay there already.
	last bool
	id   string
}

func squaresOf(board []string) [][tiles.BoardSize]square {
	rows := make([][tiles.BoardSize]square, len(board))
	for row, letters := range board {
		for column, letter := range []rune(letters) {
			if letter == '.' {
				rows[row][column].premium = premiumAt(row, column)
			} else {
				rows[row][column].tile = letter
			}
		}
	}
	rows[tiles.BoardSize/2][tiles.BoardSize/2].centre = true
	return rows
}

func (t *table) squares() [][tiles.BoardSize]square {
	rows := squaresOf(t.view.Board)
	if event := t.lastPlay(); event.Play != nil {
		for i, placed := range event.Play.Tiles {
			landed := &rows[placed.Row][placed.Column]
			landed.last = true
			if event.Seat != t.Seat {
				landed.id = fmt.Sprintf("tiles-landed-%d-%d", event.Number, i)
			}
		}
	}
	return rows
}

func premiumAt(row, column int) string {
	switch letter, word := tiles.PremiumAt(row, column); {
	case word > 1:
		return premiums[word]
	case letter > 1:
		return premiums[letter-2]
	}
	return ""
}

// premiumLabel is the short text on a premium square. A large one has room to
// spell out its premiumKind instead.
func premiumLabel(ctx context.Context, premium string) string {
	return kit.T(ctx, "tiles.label."+premium)
}

func premiumKind(ctx context.Context, premium string) string {
	return kit.T(ctx, "tiles.label."+premium[:1])
}

func isBlank(tile rune) bool { return tile == '?' || unicode.IsLower(tile) }

func tileClass(tile rune, last bool) string {
	class := "tile"
	if isBlank(tile) {
		class += " blank"
	}
	if last {
		class += " last"
	}
	return class
}

// letterOn is what a tile shows: nothing, for a blank on a rack.
func letterOn(tile rune) string { return strings.Trim(string(unicode.ToUpper(tile)), "?") }

// pointsOn is the figure in a tile's corner; a blank has none.
func pointsOn(language string, tile rune) string {
	if isBlank(tile) {
		return ""
	}
	return strconv.Itoa(tiles.Points(language, tile))
}

// stock is how many of one tile are unseen.
type stock struct {
	tile  rune
	count int
}

func (t *table) unseen() []stock {
	var stocks []stock
	for _, tile := range tiles.Alphabet(t.view.Language) + "?" {
		stocks = append(stocks, stock{tile, strings.Count(t.view.Unseen, string(tile))})
	}
	return stocks
}

func (t *table) unseenSummary(ctx context.Context) string {
	var vowels, consonants int
	for _, tile := range t.view.Unseen {
		if strings.ContainsRune("AEIOUАЕЁИОУЫЭЮЯ", tile) {
			vowels++
		} else if tile != '?' {
			consonants++
		}
	}
	return kit.T(ctx, "tiles.bag.vowels", "n", vowels) + " · " + kit.T(ctx, "tiles.bag.consonants", "n", consonants)
}
