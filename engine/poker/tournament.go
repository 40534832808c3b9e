package poker

import (
	"cmp"
	"time"
)

const (
	// entryLevels is for how many levels a tournament takes latecomers.
	entryLevels = 3
	// By mostLevels a blind is 100,000 times the first.
	mostLevels = 30
)

// levelFactor is how many times the first level's blinds a level's are:
// 1, 2, 3, 4, 6, 10, 15, 20, 30, 40, 60, 100, 150 and so on.
func levelFactor(level int) Chips {
	if level == 0 {
		return 1
	}
	steps := [...]Chips{2, 3, 4, 6, 10, 15}
	factor := steps[(level-1)%len(steps)]
	for range (level - 1) / len(steps) {
		factor *= 10
	}
	return factor
}

func (s *state) levelAt(at time.Duration) int {
	if s.terms.level == 0 {
		return 0
	}
	return int(min(max(0, at-s.night.Began)/s.terms.level, mostLevels-1))
}

// fall is how a player went out of a tournament.
type fall struct {
	Hand int `json:"hand"`
	// Retired is set for one who left, and so outlasted those whom that hand beat.
	Retired bool `json:"retired,omitempty"`
	// With is the last stack, which parts those who fell together.
	With Chips `json:"with"`
}

func (f fall) happened() bool { return f.Hand > 0 }

// compareStandings is negative if the first has done better in a tournament.
func compareStandings(a, b *account) int {
	lasted := func(a *account) (time int, chips Chips) {
		switch {
		case !a.Fell.happened():
			return 1<<31 - 1, a.Stack
		case a.Fell.Retired:
			return 2*a.Fell.Hand + 1, a.Fell.With
		}
		return 2 * a.Fell.Hand, a.Fell.With
	}
	timeA, chipsA := lasted(a)
	timeB, chipsB := lasted(b)
	return cmp.Or(cmp.Compare(timeB, timeA), cmp.Compare(chipsB, chipsA))
}
