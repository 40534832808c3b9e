package strategy

import (
	"parlor/engine/tiles/internal/movegen"
	"parlor/internal/words"
)

// A hint gives up so many points, or this part of its score, for words that people know.
const (
	smallCost = 3
	smallPart = 10
)

// Hint returns the play that scores most, or one in familiar words that comes
// close to it. It passes if there is none.
func Hint(p *Position) Turn {
	best := p.highest(words.Rare)
	if best.Kind != Play {
		return best
	}
	familiar := p.highest(words.Familiar)
	// Playing out is worth more than its score.
	missesTheEnd := p.Bag == 0 && best.Kept == 0 && familiar.Kept != 0
	if familiar.Kind == Play && best.Score-familiar.Score <= max(smallCost, best.Score/smallPart) && !missesTheEnd {
		return familiar
	}
	return best
}

func (p *Position) highest(rarest words.Level) Turn {
	generator := p.generator(rarest)
	// A person is waiting, and the filters may not have been built yet.
	generator.Graph = generator.Graph.Unfiltered()
	if play, found := generator.Best(&p.Board, p.Rack, &movegen.Worths{}); found {
		return Turn{Play, play}
	}
	return Turn{Kind: Pass}
}
