// Package leave values the tiles that a player keeps. A leave is worth the sum
// of its features' weights, which command learn finds by self-play.
package leave

import (
	"math/bits"
	"strings"

	"parlor/engine/tiles/internal/movegen"
	"parlor/engine/tiles/internal/tileset"
	"parlor/engine/tiles/internal/wordgraph"
)

const (
	// kinds counts the letters and the blank, which is kind 0.
	kinds = wordgraph.MostLetters + 1
	most  = tileset.RackSize

	pairsStart  = kinds
	shapesStart = pairsStart + kinds*(kinds+1)/2

	// Features counts the features: one for each kind of tile, for each pair
	// of kinds, and for each shape, which is a number of vowels, one-point
	// consonants, dearer consonants and blanks.
	Features = shapesStart + blankStep*(tileset.Blanks+1)

	// A shape's number is the sum of its tiles' steps.
	vowelStep     = 1
	consonantStep = vowelStep * (most + 1)
	dearStep      = consonantStep * (most + 1)
	blankStep     = dearStep * (most + 1)
)

// Values holds one language's weights.
type Values struct {
	Weights  [Features]movegen.Equity
	alphabet *movegen.Alphabet
	steps    [kinds]int
}

// New returns values that are all zero.
func New(alphabet *movegen.Alphabet) *Values {
	values := &Values{alphabet: alphabet}
	values.steps[0] = blankStep
	for i, letter := range alphabet.Set.Letters {
		switch {
		case strings.ContainsRune("AEIOUАЕЁИОУЫЭЮЯ", letter):
			values.steps[i+1] = vowelStep
		case alphabet.Set.Values[i] == 1:
			values.steps[i+1] = consonantStep
		default:
			values.steps[i+1] = dearStep
		}
	}
	return values
}

func pair(a, b wordgraph.Letter) int {
	low, high := int(min(a, b)), int(max(a, b))
	return pairsStart + high*(high+1)/2 + low
}

// FeaturesOf lists a leave's features, each as often as it has it.
func (v *Values) FeaturesOf(tiles []movegen.Tile) []int {
	if len(tiles) == 0 {
		return nil
	}
	var features []int
	shape := shapesStart
	for i, tile := range tiles {
		features = append(features, int(tile.Letter()))
		for _, earlier := range tiles[:i] {
			features = append(features, pair(tile.Letter(), earlier.Letter()))
		}
		shape += v.steps[tile.Letter()]
	}
	return append(features, shape)
}

// Worths values every subset of a rack. Each is built from two smaller ones,
// which spares adding up its features afresh.
func (v *Values) Worths(rack []movegen.Tile) (worths movegen.Worths) {
	var shapes [len(worths)]int
	for last, tile := range rack {
		// gains[s] is what this tile adds to subset s of the earlier ones.
		var gains [len(worths) / 2]movegen.Equity
		gains[0] = v.Weights[tile.Letter()]
		for smaller := range 1 << last {
			if smaller > 0 {
				other := rack[bits.TrailingZeros(uint(smaller))]
				gains[smaller] = gains[smaller&(smaller-1)] + v.Weights[pair(tile.Letter(), other.Letter())]
			}
			worths[smaller|1<<last] = worths[smaller] + gains[smaller]
			shapes[smaller|1<<last] = shapes[smaller] + v.steps[tile.Letter()]
		}
	}
	for subset := 1; subset < 1<<len(rack); subset++ {
		worths[subset] += v.Weights[shapesStart+shapes[subset]]
	}
	return worths
}
