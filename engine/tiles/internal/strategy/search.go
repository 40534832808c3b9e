package strategy

import (
	"slices"

	"parlor/engine/tiles/internal/movegen"
	"parlor/engine/tiles/internal/tileset"
)

const (
	// allowance is how many positions one game's searches may look at. It is a
	// count and not a time, so that every machine gives the same review.
	allowance = 8_000
	// breadth is how many plays are tried in each position below the first.
	breadth = 12
	// unbounded is more than any margin.
	unbounded = 1 << 20
)

// beams says how many first turns are followed at each depth; the last holds from there on.
var beams = []int{120, 30, 12, 8}

// duel reports whether the bag is empty and the one rival's rack is therefore known.
func (p *Position) duel() bool {
	return p.Bag == 0 && p.Rivals == 1 && len(p.Unseen) > 0 && len(p.Unseen) <= tileset.RackSize
}

// search looks one turn deeper each time, until it has seen every line to its
// end or has used half of what is left of the allowance.
func (a *Analyst) search(generator movegen.Generator, p *Position, made Turn, n int) Ranking {
	s := search{Analyst: a, generator: generator, limit: (a.spent + allowance) / 2}
	if made.Kind != Play {
		made = p.pass()
	}
	worths, beam := p.worths(), beams[0]
	if a.spent >= allowance {
		beam = candidates
	}
	ranking := s.rank(p, append(p.bestPlays(generator, &worths, beam), Rated{Turn: p.pass()}), made, n, 0)
	for depth := 1; s.guessed && !s.exhausted(); depth++ {
		beam = max(n, beams[min(depth, len(beams)-1)])
		if deeper := s.rank(p, ranking.Best[:min(beam, len(ranking.Best))], made, n, depth); !s.exhausted() {
			ranking = deeper
		}
	}
	ranking.Best = ranking.Best[:min(n, len(ranking.Best))]
	return ranking
}

// search is an alpha-beta search. Past its depth, both sides make the play that looks best.
type search struct {
	*Analyst
	generator movegen.Generator
	limit     int
	// guessed is set once a line has gone past the depth.
	guessed bool
}

// ending is a position as the player to move sees it.
type ending struct {
	board       movegen.Board
	rack, rival []movegen.Tile
	// lastChance is set if a pass would end the game.
	lastChance bool
}

func (s *search) exhausted() bool { return s.spent > s.limit }

// rank gives the best n turns their exact margins, and the others a ceiling.
func (s *search) rank(p *Position, turns []Rated, made Turn, n, depth int) Ranking {
	s.guessed = false
	start := ending{p.Board, p.Rack, p.Unseen, p.Scoreless+1 >= tileset.MostScoreless}
	rate := func(turn Turn, floor int) Rated {
		margin, reply := s.follow(&start, turn, depth, floor, unbounded)
		turn.Equity = movegen.Equity(margin) * movegen.Point
		return Rated{turn, reply}
	}
	ranking := Ranking{Made: rate(made, -unbounded), Searched: true}
	for _, turn := range turns {
		floor := -unbounded
		if len(ranking.Best) >= n {
			floor = int(ranking.Best[n-1].Equity / movegen.Point)
		}
		rated, place := rate(turn.Turn, floor), len(ranking.Best)
		for place > 0 && ranking.Best[place-1].Equity < rated.Equity {
			place--
		}
		ranking.Best = slices.Insert(ranking.Best, place, rated)
	}
	return ranking
}

// follow returns what a turn gains on the rival by the game's end, and the rival's answer.
func (s *search) follow(e *ending, turn Turn, depth, floor, ceiling int) (margin int, reply *Turn) {
	alphabet := s.generator.Alphabet
	next := ending{e.board, e.rival, e.rack, true}
	if turn.Kind == Play {
		if next.rival, next.lastChance = turn.Kept.Of(e.rack), false; len(next.rival) == 0 {
			return turn.Score + 2*alphabet.Points(e.rival), nil
		}
		next.board.Lay(turn.Play)
	} else if e.lastChance {
		return alphabet.Points(e.rival) - alphabet.Points(e.rack), nil
	}
	lost, answer := s.best(&next, depth, turn.Score-ceiling, turn.Score-floor)
	return turn.Score - lost, &answer
}

func (s *search) best(e *ending, depth, floor, ceiling int) (most int, best Turn) {
	if s.spent++; s.Step != nil {
		s.Step()
	}
	width := breadth
	if depth <= 0 {
		width, s.guessed = 1, true
	}
	worths := lastWorths(s.generator.Alphabet, e.rack, e.rival)
	plays := s.generator.Top(&e.board, e.rack, &worths, width)
	most = -unbounded
	for _, play := range plays {
		if margin, _ := s.follow(e, Turn{Play, play}, depth-1, max(floor, most), ceiling); margin > most {
			most, best = margin, Turn{Play, play}
		}
		if most >= ceiling || depth <= 0 || s.exhausted() {
			return most, best
		}
	}
	if margin, _ := s.follow(e, Turn{Kind: Pass}, depth-1, max(floor, most), ceiling); margin > most {
		return margin, Turn{Kind: Pass}
	}
	return most, best
}
