// Package strategy chooses a turn for each level of bot, from what its seat may know.
package strategy

import (
	"math/rand/v2"

	"parlor/engine/tiles/internal/movegen"
	"parlor/engine/tiles/internal/tileset"
	"parlor/internal/words"
)

// Position is what a seat knows on its turn.
type Position struct {
	Alphabet *movegen.Alphabet
	Board    movegen.Board
	Rack     []movegen.Tile
	// Unseen holds the bag and the other racks; Bag counts the former.
	Unseen []movegen.Tile
	Bag    int
	// Rivals counts the other players who are still in the game.
	Rivals int
	// Scoreless counts the successive turns without points.
	Scoreless int
	// Lexicon is the game's word list. Nil stands for the built-in one.
	Lexicon *Lexicon
	// HouseWords are the host's rulings: true adds a word, false removes it.
	HouseWords map[string]bool
}

// Kind says what a turn does.
type Kind int

// The kinds of turn.
const (
	Pass Kind = iota
	Exchange
	Play
)

// Turn is a choice. An exchange uses only its Kept and Equity.
type Turn struct {
	Kind Kind
	movegen.Play
}

// Text spells the turn as a move.
func (t Turn) Text(p *Position) string {
	switch t.Kind {
	case Play:
		return "play " + t.Play.Text(p.Alphabet)
	case Exchange:
		return "exchange " + p.Alphabet.Text((^t.Kept).Of(p.Rack))
	default:
		return "pass"
	}
}

func (p *Position) canExchange() bool { return p.Bag >= tileset.RackSize }

// stuck is the turn of a player who sees no play: new tiles, but for the blanks.
func (p *Position) stuck() Turn {
	turn := Turn{Kind: Pass}
	for i, tile := range p.Rack {
		if tile == movegen.Blank {
			turn.Kept |= 1 << i
		} else if p.canExchange() {
			turn.Kind = Exchange
		}
	}
	return turn
}

// Random makes any play, each as likely as the next.
func Random(p *Position, random *rand.Rand) Turn {
	turn, seen := p.stuck(), 0
	p.generator(words.Rare).Each(&p.Board, p.Rack, func(play movegen.Play) {
		if seen++; random.IntN(seen) == 0 {
			turn = Turn{Play, play}
		}
	})
	return turn
}

// Easy aims at a modest score with everyday words, and likes those of four or
// five letters, which keep the board open.
func Easy(p *Position, random *rand.Rand) Turn {
	const lowestAim, highestAim, longest = 7, 17, 6
	aim := lowestAim + random.IntN(highestAim-lowestAim+1)
	turn, least := p.stuck(), 0
	p.generator(words.Everyday).Each(&p.Board, p.Rack, func(play movegen.Play) {
		length := int(play.Length)
		miss := max(play.Score-aim, aim-play.Score) + 2*max(0, 4-length) + 4*max(0, length-longest) + random.IntN(3)
		if turn.Kind != Play || miss < least {
			turn, least = Turn{Play, play}, miss
		}
	})
	return turn
}

// Medium makes the best-scoring play in familiar words, with no thought for the next turn.
func Medium(p *Position) Turn {
	if play, found := p.generator(words.Familiar).Best(&p.Board, p.Rack, &movegen.Worths{}); found {
		return Turn{Play, play}
	}
	return p.stuck()
}
