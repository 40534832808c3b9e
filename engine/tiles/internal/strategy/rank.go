package strategy

import (
	"cmp"
	"math/bits"
	"slices"

	"parlor/engine/tiles/internal/leave"
	"parlor/engine/tiles/internal/movegen"
	"parlor/internal/words"
)

// Rated is a turn whose Equity says what it is worth.
type Rated struct {
	Turn
	// Reply is the rival's best answer, in a searched endgame that goes on.
	Reply *Turn
}

// Ranking compares the turn that was made with the best that there were.
type Ranking struct {
	// Best has at least one turn, the best first.
	Best []Rated
	Made Rated
	// Searched is set if each equity is what the turn gains on the rival by the game's end.
	Searched bool
}

// Analyst ranks the turns of one game, within one allowance of work. The zero value is ready.
type Analyst struct {
	// Step, if set, is called all through a search.
	Step func()
	// spent counts the positions that its searches have looked at.
	spent int
}

// Rank values turns as [Hard] does, but searches an endgame of two. It returns up to n of them.
func (a *Analyst) Rank(p *Position, made Turn, n int) Ranking {
	generator := p.generator(words.Rare)
	if p.duel() {
		return a.search(generator, p, made, n)
	}
	worths := p.worths()
	best := p.bestPlays(generator, &worths, n)
	if p.canExchange() && (len(best) == 0 || p.Scoreless < patience) {
		best = append(best, p.exchanges(&worths)...)
	}
	if len(best) == 0 {
		best = []Rated{{Turn: p.pass()}}
		best[0].Equity = worths[best[0].Kept]
	}
	sortRated(best)
	if made.Kind == Pass {
		// Nothing was learnt about keeping a whole rack, so a pass never beats a real turn.
		made = p.pass()
		made.Equity = min(worths[made.Kept], best[0].Equity)
	} else {
		made.Equity = movegen.Equity(made.Score)*movegen.Point + worths[made.Kept]
	}
	return Ranking{Best: best[:min(n, len(best))], Made: Rated{Turn: made}}
}

// BestExchange stands in for an exchange of which only the number of tiles is known.
func (p *Position) BestExchange(count int) Turn {
	worths := p.worths()
	for _, exchange := range p.exchanges(&worths) {
		if bits.OnesCount(uint(exchange.Kept))+count == len(p.Rack) {
			return exchange.Turn
		}
	}
	return p.pass()
}

func (p *Position) pass() Turn {
	return Turn{Pass, movegen.Play{Kept: 1<<len(p.Rack) - 1}}
}

func (p *Position) worths() movegen.Worths {
	if p.Bag == 0 {
		return lastWorths(p.Alphabet, p.Rack, p.Unseen)
	}
	worths := leave.Of(p.Alphabet.Set.Language).Worths(p.Rack)
	p.discount(&worths)
	return worths
}

// bestPlays gives every opening across, since one that runs down is its mirror image.
func (p *Position) bestPlays(generator movegen.Generator, worths *movegen.Worths, n int) (plays []Rated) {
	opening := p.Board == movegen.Board{}
	if opening {
		n *= 2
	}
	for _, play := range generator.Top(&p.Board, p.Rack, worths, n) {
		if opening {
			play.Direction = movegen.Across
		}
		if rated := (Rated{Turn: Turn{Play, play}}); !slices.Contains(plays, rated) {
			plays = append(plays, rated)
		}
	}
	return plays
}

// exchanges lists each different exchange, the best first.
func (p *Position) exchanges(worths *movegen.Worths) (all []Rated) {
	seen := map[string]bool{}
	for kept := range p.pass().Kept {
		if tiles := p.Alphabet.Text(kept.Of(p.Rack)); !seen[tiles] {
			seen[tiles] = true
			all = append(all, Rated{Turn: Turn{Exchange, movegen.Play{Kept: kept, Equity: worths[kept]}}})
		}
	}
	sortRated(all)
	return all
}

func sortRated(turns []Rated) {
	slices.SortStableFunc(turns, func(a, b Rated) int { return cmp.Compare(b.Equity, a.Equity) })
}
