package tiles

import (
	"errors"
	"testing"

	"parlor/engine"
)

func TestARulingLeavesAnEarlierPlayAlone(t *testing.T) {
	for _, c := range []struct{ before, play, after, want string }{
		{"", "8H CAT", "forbid CAT", "1 upheld 0"},
		{"", "8H TAC", "allow TAC", "1 withdrawn -10"},
		{"allow TAC", "8H TAC", "forbid TAC", "1 upheld 0"},
		{"forbid CAT", "8H CAT", "allow CAT", "1 withdrawn -10"},
	} {
		t.Run(c.before+","+c.after, func(t *testing.T) {
			g := deal(t, "challenge=single", "AEINOST", "ACEHRTT").plays(0, "pass")
			if c.before != "" {
				g.plays(0, c.before)
			}
			g.plays(1, c.play).plays(0, c.after)
			same(t, "a bot doubts it", botDoubts(g.view(0)), c.want != "1 upheld 0")
			g.plays(0, "challenge 2").sheetEnds(c.want)
		})
	}
}

func TestAChallengeThatALaterRulingWonStillReplays(t *testing.T) {
	g := deal(t, "challenge=single", "AEINOST", "ACEHRTT").plays(0, "pass").plays(1, "8H CAT").plays(0, "forbid CAT")
	var err error
	g.match, err = g.match.Apply(engine.Line{Seat: 0, Text: "challenge 2 withdrawn CAT"})
	same(t, "error", err, nil)
	g.sheetEnds("1 withdrawn -10").scores(0, 0)
}

func TestNoDisputeOutlastsItsGame(t *testing.T) {
	g := deal(t, "", "AEINOST", "ACEHRTT").plays(1, "dispute TAC").plays(0, "resign")
	same(t, "open disputes", len(g.view(1).Disputes), 0)
}

func TestAHostWithoutASeatRulesAndDoesNothingElse(t *testing.T) {
	g := deal(t, "", "AEINOST", "ACEHRTT").plays(1, "dispute TAC")
	for _, move := range []string{"pass", "resign", "dispute CAT", "draw 0 A", "transcript"} {
		_, err := g.match.Direct(move, 0, nil)
		same(t, move+" is refused", errors.Is(err, engine.ErrUnknownMove), true)
	}
	var err error
	g.match, err = g.match.Direct("allow tac", 0, nil)
	same(t, "error", err, nil)
	same(t, "open disputes", len(g.view(1).Disputes), 0)
	g.plays(0, "pass").plays(1, "8H TAC").scores(0, 10)
}
