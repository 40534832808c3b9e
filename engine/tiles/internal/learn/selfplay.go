package main

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"parlor/engine/tiles/internal/leave"
	"parlor/engine/tiles/internal/movegen"
	"parlor/engine/tiles/internal/strategy"
	"parlor/engine/tiles/internal/tileset"
)

// trials is how many leaves are tried on each board.
const trials = 4

// learner plays games, and tries the leaves of some on the boards of others.
// A leave's own next turn would mislead: good tiles are mostly kept when the
// board has no room for them.
type learner struct {
	alphabet *movegen.Alphabet
	values   *leave.Values
	random   *rand.Rand
	fit      *fit
	// leaves are those of recent games; seen counts all that ever were.
	leaves [4096][]movegen.Tile
	seen   int
}

// play plays two bots until the bag runs low, and returns their points.
func (l *learner) play() (points int) {
	position := strategy.Position{Alphabet: l.alphabet, Rivals: 1}
	bag := l.alphabet.Box()
	racks := [2][]movegen.Tile{l.draw(nil, &bag), l.draw(nil, &bag)}
	for seat := 0; len(bag) >= tileset.RackSize && position.Scoreless < 6; seat ^= 1 {
		position.Rack, position.Bag = racks[seat], len(bag)
		turn := strategy.Hard(&position, l.values)
		l.remember(turn.Kept.Of(position.Rack))
		l.remember(l.tempting(position.Rack))
		racks[seat] = l.draw(turn.Kept.Of(position.Rack), &bag)
		if turn.Kind == strategy.Play {
			position.Board.Lay(turn.Play)
			position.Scoreless = 0
			points += turn.Score
		} else {
			bag = append(bag, (^turn.Kept).Of(position.Rack)...)
			position.Scoreless++
		}
		for range trials {
			l.try(position, l.leaves[l.random.IntN(min(l.seen, len(l.leaves)))])
		}
	}
	return points
}

func (l *learner) remember(kept []movegen.Tile) {
	l.leaves[l.seen%len(l.leaves)] = kept
	l.seen++
}

// tempting returns the rack's best leave of a random size, so that leaves
// which are undervalued, and so never kept, get their trial too.
func (l *learner) tempting(rack []movegen.Tile) []movegen.Tile {
	worths, size := l.values.Worths(rack), l.random.IntN(len(rack))
	best := 1<<size - 1
	for kept, worth := range worths {
		if bits.OnesCount(uint(kept)) == size && worth > worths[best] {
			best = kept
		}
	}
	return movegen.Subset(best).Of(rack)
}

// try fills a leave up to a rack, and gives the fit what that rack is worth on
// a board: its best score plus the worth of the next leave.
func (l *learner) try(position strategy.Position, kept []movegen.Tile) {
	bag := l.alphabet.Box()
	for _, tile := range kept {
		i := slices.Index(bag, tile)
		bag = slices.Delete(bag, i, i+1)
	}
	position.Rack = l.draw(slices.Clone(kept), &bag)
	l.fit.add(l.values.FeaturesOf(kept), float64(strategy.Hard(&position, l.values).Equity))
}

func (l *learner) draw(rack []movegen.Tile, bag *[]movegen.Tile) []movegen.Tile {
	for len(rack) < tileset.RackSize && len(*bag) > 0 {
		i := l.random.IntN(len(*bag))
		rack = append(rack, (*bag)[i])
		*bag = slices.Delete(*bag, i, i+1)
	}
	return rack
}
