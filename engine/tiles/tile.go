package tiles

import (
	"unicode"

	"parlor/engine/tiles/internal/tileset"
)

// tile is a letter's place in its alphabet, counted from 1. A blank has the
// blank bit, joined on the board by the letter that it stands for.
type tile uint8

const (
	noTile tile = 0
	blank  tile = 1 << 6
	// hidden is a tile that a redacted log, or a transcript, does not name.
	hidden tile = blank - 1
)

const (
	blankSign  = '?'
	hiddenSign = '_'
	emptySign  = '.'
)

func (t tile) isBlank() bool { return t&blank != 0 }

func (t tile) letter() tile { return t &^ blank }

// onRack is the tile as it was before it was laid.
func (t tile) onRack() tile {
	if t.isBlank() {
		return blank
	}
	return t
}

func (t tile) value(set *tileset.Set) int {
	if t.isBlank() || t == hidden {
		return 0
	}
	return set.Values[t-1]
}

func (t tile) sign(set *tileset.Set) rune {
	switch {
	case t == noTile:
		return emptySign
	case t == blank:
		return blankSign
	case t == hidden:
		return hiddenSign
	case t.isBlank():
		return unicode.ToLower(set.Letters[t.letter()-1])
	}
	return set.Letters[t-1]
}

// parseTile reads a capital, a small letter for a named blank, or "?".
func parseTile(set *tileset.Set, sign rune) (tile, error) {
	if sign == blankSign {
		return blank, nil
	}
	capital := unicode.ToUpper(sign)
	t := tile(set.Index(capital) + 1)
	switch {
	case t == noTile:
		return noTile, errNoSuchTile.With("tile", string(sign))
	case capital != sign:
		return t | blank, nil
	}
	return t, nil
}
