package engine

import "slices"

// Result holds a standing for each seat.
type Result []Standing

// Standing is how one seat has done.
type Standing struct {
	Score int64 `json:"score"`
	// Place counts from 1, and ties share it. It is 0 for a seat that took no part.
	Place int    `json:"place"`
	Stats []Stat `json:"stats,omitempty"`
	// Allied is set where all play on one side, so that a shared first place is no tie.
	Allied bool `json:"allied,omitempty"`
}

// Scores lists the scores by seat.
func (r Result) Scores() []int64 {
	scores := make([]int64, len(r))
	for seat, standing := range r {
		scores[seat] = standing.Score
	}
	return scores
}

// Rank sets every place from a comparison of two seats, which is negative
// when the first did better.
func (r Result) Rank(compare func(a, b Seat) int) {
	for seat := range r {
		r[seat].Place = 1
		for rival := range r {
			if compare(Seat(rival), Seat(seat)) < 0 {
				r[seat].Place++
			}
		}
	}
}

// StatKind says how a statistic adds up over games, and how it is shown.
type StatKind string

// The kinds of statistic.
const (
	Count StatKind = "count" // a sum
	Best  StatKind = "best"  // the highest value
	Mean  StatKind = "mean"  // Value divided by Of
	Share StatKind = "share" // Value as a percentage of Of
)

// Stat is one named figure, in the shape that all games share.
type Stat struct {
	Name  string   `json:"name"`
	Kind  StatKind `json:"kind"`
	Value int64    `json:"value"`
	Of    int64    `json:"of,omitempty"`
	// Note says what earned a Best, such as the word.
	Note string `json:"note,omitempty"`
}

// AddStats returns the totals with one more game's statistics counted in.
func AddStats(totals, game []Stat) []Stat {
	totals = slices.Clone(totals)
	for _, stat := range game {
		i := slices.IndexFunc(totals, func(total Stat) bool { return total.Name == stat.Name })
		switch {
		case i < 0:
			totals = append(totals, stat)
		case stat.Kind != Best:
			totals[i].Value += stat.Value
			totals[i].Of += stat.Of
		case stat.Value > totals[i].Value:
			totals[i] = stat
		}
	}
	return totals
}
