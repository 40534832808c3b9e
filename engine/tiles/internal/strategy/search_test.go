package strategy

import (
	"math/rand/v2"
	"testing"

	"parlor/engine/tiles/internal/leave"
	"parlor/engine/tiles/internal/movegen"
	"parlor/internal/words"
)

// perfect tries every play, and a pass, to the end of the game.
func perfect(generator movegen.Generator, board movegen.Board, rack, rival []movegen.Tile, passed bool) int {
	alphabet := generator.Alphabet
	most := alphabet.Points(rival) - alphabet.Points(rack)
	if !passed {
		most = -perfect(generator, board, rival, rack, true)
	}
	generator.Each(&board, rack, func(play movegen.Play) {
		if play.Kept == 0 {
			most = max(most, play.Score+2*alphabet.Points(rival))
			return
		}
		after := board
		after.Lay(play)
		most = max(most, play.Score-perfect(generator, after, rival, play.Kept.Of(rack), false))
	})
	return most
}

func TestSmallEndgamesAreSolved(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	for game := range 12 {
		p := lateGame(random)
		p.Rack, p.Unseen = p.Rack[:2], p.Unseen[:min(len(p.Unseen), 1+game%2)]
		ranking := new(Analyst).Rank(&p, Turn{Kind: Pass}, 5)
		if got, want := int(ranking.Best[0].Equity/movegen.Point), perfect(p.generator(words.Rare), p.Board, p.Rack, p.Unseen, false); got != want {
			t.Errorf("game %d: the search finds %d, and perfect play gives %d", game, got, want)
		}
	}
}

func TestTheSearchBeatsTheHardBot(t *testing.T) {
	const games = 8
	hard := func(p *Position) Turn { return Hard(p, leave.Of("en")) }
	searching := func(p *Position) Turn { return new(Analyst).Rank(p, Turn{Kind: Pass}, 1).Best[0].Turn }
	random, gain := rand.New(rand.NewPCG(3, 0)), 0
	for range games {
		p := lateGame(random)
		gain += margin(p, searching, hard, 0) - margin(p, hard, hard, 0)
	}
	if t.Logf("%d points in %d endgames", gain, games); gain < games {
		t.Error("searching gains too little")
	}
}
