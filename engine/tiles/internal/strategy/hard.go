package strategy

import (
	"math/bits"

	"parlor/engine/tiles/internal/leave"
	"parlor/engine/tiles/internal/movegen"
	"parlor/internal/words"
)

// patience is the number of scoreless turns from which any play is better than
// an exchange, lest the game end by them.
const patience = 4

// Hard knows every word, and adds to each play's score the worth of the tiles that it keeps.
func Hard(p *Position, values *leave.Values) Turn {
	generator := p.generator(words.Rare)
	if p.Bag == 0 {
		return endgame(generator, p)
	}
	worths := values.Worths(p.Rack)
	p.discount(&worths)
	play, found := generator.Best(&p.Board, p.Rack, &worths)
	turn := Turn{Kind: Pass}
	if found {
		turn = Turn{Play, play}
	}
	if !p.canExchange() || found && p.Scoreless >= patience {
		return turn
	}
	for kept := range movegen.Subset(1<<len(p.Rack) - 1) {
		if turn.Kind == Pass || worths[kept] > turn.Equity {
			turn = Turn{Exchange, movegen.Play{Kept: kept, Equity: worths[kept]}}
		}
	}
	return turn
}

// discount halves the worth of a leave that the bag cannot fill up again,
// since most of that worth is the hope of playing seven tiles.
func (p *Position) discount(worths *movegen.Worths) {
	if p.canExchange() {
		return
	}
	for kept := range 1 << len(p.Rack) {
		if bits.OnesCount(uint(kept))+p.Bag < len(p.Rack) {
			worths[kept] /= 2
		}
	}
}
