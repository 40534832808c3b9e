package engine_test

import (
	"testing"

	"parlor/engine"
)

func TestTiesShareAPlace(t *testing.T) {
	result := engine.Result{{Score: 5}, {Score: 9}, {Score: -1}, {Score: 9}}
	result.Rank(func(a, b engine.Seat) int { return int(result[b].Score - result[a].Score) })
	equal(t, "result", result, engine.Result{{Score: 5, Place: 3}, {Score: 9, Place: 1}, {Score: -1, Place: 4}, {Score: 9, Place: 1}})
}

func TestStatisticsAddUpByKind(t *testing.T) {
	mean := func(value, of int64) engine.Stat {
		return engine.Stat{Name: "m", Kind: engine.Mean, Value: value, Of: of}
	}
	best := func(value int64, note string) engine.Stat {
		return engine.Stat{Name: "b", Kind: engine.Best, Value: value, Note: note}
	}
	count := engine.Stat{Name: "c", Kind: engine.Count, Value: 1}
	first := []engine.Stat{mean(10, 2), best(5, "first")}
	totals := engine.AddStats(first, []engine.Stat{count, best(7, "second"), mean(5, 1)})
	totals = engine.AddStats(totals, []engine.Stat{best(7, "third")})
	equal(t, "totals", totals, []engine.Stat{mean(15, 3), best(7, "second"), count})
	equal(t, "the old totals", first[0], mean(10, 2))
}
