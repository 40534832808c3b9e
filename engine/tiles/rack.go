package tiles

import (
	"slices"
	"strings"
	"unicode"

	"parlor/engine/tiles/internal/tileset"
)

// rack is a sorted handful of tiles. Its methods return new racks.
type rack []tile

// parseRack reads tiles in any letter case. Only logs may hold hidden ones.
func parseRack(set *tileset.Set, text string) (rack, error) {
	tiles := make(rack, 0, RackSize)
	for _, sign := range text {
		if len(tiles) == RackSize {
			return nil, errRackSize.With("tiles", text)
		}
		t := hidden
		if sign != hiddenSign {
			var err error
			if t, err = parseTile(set, unicode.ToUpper(sign)); err != nil {
				return nil, err
			}
		}
		tiles = append(tiles, t)
	}
	slices.Sort(tiles)
	return tiles, nil
}

func hiddenRack(size int) rack { return slices.Repeat(rack{hidden}, max(size, 0)) }

func (r rack) with(tiles rack) rack {
	joined := slices.Concat(r, tiles)
	slices.Sort(joined)
	return joined
}

// without takes tiles off the rack. A hidden tile stands in for any other.
func (r rack) without(set *tileset.Set, tiles rack) (rack, error) {
	left := slices.Clone(r)
	for _, t := range tiles {
		i := slices.Index(left, t)
		if i < 0 {
			i = slices.Index(left, hidden)
		}
		switch {
		case i >= 0:
			left = slices.Delete(left, i, i+1)
		case t == blank:
			return nil, errNoBlank
		case slices.Contains(r, t):
			return nil, errTooFewOnRack.With("tile", string(t.sign(set)))
		default:
			return nil, errNotOnRack.With("tile", string(t.sign(set)))
		}
	}
	return left, nil
}

func (r rack) value(set *tileset.Set) int {
	sum := 0
	for _, t := range r {
		sum += t.value(set)
	}
	return sum
}

// spell writes the tiles that are known.
func (r rack) spell(set *tileset.Set) string {
	var text strings.Builder
	for _, t := range r {
		if t != hidden {
			text.WriteRune(t.sign(set))
		}
	}
	return text.String()
}
