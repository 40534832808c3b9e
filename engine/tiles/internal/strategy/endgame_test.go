package strategy

import (
	"math/rand/v2"
	"slices"
	"testing"

	"parlor/engine/tiles/internal/leave"
	"parlor/engine/tiles/internal/movegen"
)

// lateGame plays a game until its bag is empty.
func lateGame(random *rand.Rand) Position {
	alphabet := movegen.AlphabetOf("en")
	bag := alphabet.Box()
	random.Shuffle(len(bag), func(i, j int) { bag[i], bag[j] = bag[j], bag[i] })
	p := Position{Alphabet: alphabet, Rivals: 1, Rack: bag[:7], Unseen: bag[7:14]}
	for bag = bag[14:]; len(bag) > 0; {
		turn := Hint(&p)
		p.Board.Lay(turn.Play)
		// A player without a play loses the rack, which keeps the game going.
		kept := turn.Kept.Of(p.Rack)
		drawn := min(7-len(kept), len(bag))
		p.Rack, p.Unseen, bag = p.Unseen, slices.Concat(kept, bag[:drawn]), bag[drawn:]
	}
	return p
}

// margin plays the game out, and returns what the first player gains on the second.
func margin(p Position, first, second func(*Position) Turn, passes int) int {
	if passes == 2 {
		return p.Alphabet.Points(p.Unseen) - p.Alphabet.Points(p.Rack)
	}
	turn := first(&p)
	if passes++; turn.Kind == Play {
		p.Board.Lay(turn.Play)
		p.Rack, passes = turn.Kept.Of(p.Rack), 0
	}
	if len(p.Rack) == 0 {
		return turn.Score + 2*p.Alphabet.Points(p.Unseen)
	}
	p.Rack, p.Unseen = p.Unseen, p.Rack
	return turn.Score - margin(p, second, first, passes)
}

func TestLookingAheadWinsEndgames(t *testing.T) {
	const games = 40
	hard := func(p *Position) Turn { return Hard(p, leave.Of("en")) }
	shortSighted := func(p *Position) Turn {
		crowded := *p
		crowded.Rivals = 2
		return hard(&crowded)
	}
	random, overGreedy, overShortSighted := rand.New(rand.NewPCG(1, 0)), 0, 0
	for range games {
		p := lateGame(random)
		own := margin(p, hard, hard, 0)
		overGreedy += own - margin(p, Hint, hard, 0)
		overShortSighted += own - margin(p, shortSighted, hard, 0)
	}
	t.Logf("points a game: %d over the top score, %d over not looking ahead", overGreedy/games, overShortSighted/games)
	if overGreedy < 3*games || overShortSighted < 2*games {
		t.Error("looking ahead gains too little")
	}
}
