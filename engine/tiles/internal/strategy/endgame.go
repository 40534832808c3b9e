package strategy

import (
	"math/bits"

	"parlor/engine/tiles/internal/movegen"
)

const (
	// candidates is how many plays are followed to the end of the game.
	candidates = 6
	// delay is the guessed cost of not going out at once.
	delay = 10 * movegen.Point
)

// endgame plays with an empty bag. Against one rival, whose rack is then the
// unseen tiles, it plays each good candidate out and takes the best margin.
func endgame(generator movegen.Generator, p *Position) Turn {
	worths := lastWorths(p.Alphabet, p.Rack, p.Unseen)
	top := generator.Top(&p.Board, p.Rack, &worths, candidates)
	if len(top) == 0 {
		return Turn{Kind: Pass}
	}
	best := top[0]
	if !p.duel() || best.Kept == 0 {
		return Turn{Play, best}
	}
	most := 0
	for i, play := range top {
		if margin := playOut(generator, p.Board, p.Rack, p.Unseen, play); i == 0 || margin > most {
			best, most = play, margin
		}
	}
	return Turn{Play, best}
}

// lastWorths counts kept tiles against a player twice: once lost, once gained by a rival.
func lastWorths(alphabet *movegen.Alphabet, rack, others []movegen.Tile) (worths movegen.Worths) {
	worths[0] = -delay
	for kept := 1; kept < 1<<len(rack); kept++ {
		first := bits.TrailingZeros(uint(kept))
		worths[kept] = worths[kept&(kept-1)] - 2*movegen.Equity(alphabet.Points(rack[first:first+1]))*movegen.Point
	}
	worths[0] = 2 * movegen.Equity(alphabet.Points(others)) * movegen.Point
	return worths
}

// playOut returns what a play gains on the rival by the game's end, if both
// then make the plays that look best.
func playOut(generator movegen.Generator, board movegen.Board, rack, rival []movegen.Tile, play movegen.Play) int {
	alphabet := generator.Alphabet
	if rack = play.Kept.Of(rack); len(rack) == 0 {
		return play.Score + 2*alphabet.Points(rival)
	}
	board.Lay(play)
	worths := lastWorths(alphabet, rival, rack)
	if reply, found := generator.Best(&board, rival, &worths); found {
		return play.Score - playOut(generator, board, rival, rack, reply)
	}
	worths = lastWorths(alphabet, rack, rival)
	if next, found := generator.Best(&board, rack, &worths); found {
		return play.Score + playOut(generator, board, rack, rival, next)
	}
	return play.Score + alphabet.Points(rival) - alphabet.Points(rack)
}
