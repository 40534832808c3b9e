package bluff

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"

	"parlor/engine"
)

// knowledge is how often a bot of each level knows one of the game's own words.
var knowledge = map[engine.Level]float64{engine.Easy: 0.05, engine.Medium: 0.25, engine.Hard: 0.55}

// Bot bluffs with another word's definition. It votes by chance, unless it knows the word.
func (rules) Bot(_ context.Context, view View, level engine.Level, random *rand.Rand) string {
	if view.Phase == Writing {
		return "write " + decoy(view.Language, view.Word, random)
	}
	if len(view.Ballot) == 0 {
		return "pass"
	}
	choice := view.Ballot[random.IntN(len(view.Ballot))]
	if random.Float64() < knowledge[level] {
		for _, number := range view.Ballot {
			if slices.Contains(bank(view.Language), Entry{view.Word, view.Answers[number-1]}) {
				choice = number
			}
		}
	}
	return "vote " + strconv.Itoa(choice)
}
