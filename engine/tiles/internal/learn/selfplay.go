package main

import (
	"math/rand/v2"
	"slices"

	"parlor/engine/tiles/internal/leave"
	"parlor/engine/tiles/internal/movegen"
	"parlor/engine/tiles/internal/strategy"
	"parlor/engine/tiles/internal/tileset"
)

// selfPlay plays two bots until the bag runs low, and returns their points.
// What a leave is worth shows on its owner's next turn, as the score then plus
// the worth of the next leave; each such pair goes to the fit.
func selfPlay(alphabet *movegen.Alphabet, values *leave.Values, random *rand.Rand, fit *fit) (points int) {
	position := strategy.Position{Alphabet: alphabet, Rivals: 1}
	bag := alphabet.Box()
	draw := func(rack []movegen.Tile) []movegen.Tile {
		for len(rack) < tileset.RackSize && len(bag) > 0 {
			i, last := random.IntN(len(bag)), len(bag)-1
			rack = append(rack, bag[i])
			bag[i], bag = bag[last], bag[:last]
		}
		return rack
	}
	racks := [2][]movegen.Tile{draw(nil), draw(nil)}
	var kept [2][]int
	for number := 0; len(bag) >= tileset.RackSize && position.Scoreless < 6; number++ {
		seat := number % 2
		position.Rack, position.Bag = racks[seat], len(bag)
		turn := strategy.Hard(&position, values)
		if number >= 2 {
			fit.add(kept[seat], float64(turn.Equity))
		}
		rack := turn.Kept.Of(position.Rack)
		kept[seat] = values.FeaturesOf(rack)
		racks[seat] = draw(rack)
		if turn.Kind == strategy.Play {
			position.Board.Lay(turn.Play)
			position.Scoreless = 0
			points += turn.Score
		} else {
			bag = slices.Concat(bag, (^turn.Kept).Of(position.Rack))
			position.Scoreless++
		}
	}
	return points
}
