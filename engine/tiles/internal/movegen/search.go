// Package movegen finds the plays of a rack on a board.
//
// It takes each span of squares that a word could fill, and each hand of
// tiles that is as large as the span's gaps. Most such pairs fall to a ceiling
// on their equity or to a look in the anagram filter; only the rest are
// spelled out through the word graph.
package movegen

import (
	"math"
	"math/bits"
	"slices"
	"sync"

	"parlor/engine/tiles/internal/wordgraph"
)

// Worst is below the equity of every play.
const Worst Equity = math.MinInt32 / 2

// Generator finds plays with one word list. It is safe for concurrent use.
type Generator struct {
	Alphabet *Alphabet
	Graph    *wordgraph.Graph
}

// Each visits every legal play once.
func (g Generator) Each(board *Board, rack []Tile, visit func(Play)) {
	g.search(board, rack, &Worths{}, func(play Play) Equity {
		visit(play)
		return Worst
	})
}

// Best returns the play of the highest equity.
func (g Generator) Best(board *Board, rack []Tile, worths *Worths) (best Play, found bool) {
	g.search(board, rack, worths, func(play Play) Equity {
		best, found = play, true
		return play.Equity
	})
	return best, found
}

// Top returns at most n plays of the highest equity, the best first.
func (g Generator) Top(board *Board, rack []Tile, worths *Worths, n int) []Play {
	top := make([]Play, 0, n+1)
	g.search(board, rack, worths, func(play Play) Equity {
		rank := len(top)
		for rank > 0 && top[rank-1].Equity < play.Equity {
			rank--
		}
		if top = slices.Insert(top, rank, play); len(top) < n {
			return Worst
		}
		top = top[:n]
		return top[n-1].Equity
	})
	return top
}

type search struct {
	alphabet *Alphabet
	graph    *wordgraph.Graph
	anagrams [rackSize + 1]wordgraph.Anagrams
	board    Board
	// visit is given each play above the floor, and returns the next floor.
	visit func(Play) Equity
	floor Equity

	rack  []Tile
	whole Subset
	hands [1 << rackSize]hand
	// anyHands has every hand by its size; wordHands those that may be words by themselves.
	anyHands, wordHands [rackSize + 1]handGroup

	lines [2][size][size]square
	// spans are chained by rank, from ranks; both count from 1.
	spans []span
	ranks [128]uint16

	// The line, the span and the hand that are being tried.
	tiles   *[size]Tile
	squares *[size]square
	span    *span
	hand    *hand
	first   wordgraph.Letters
	left    [Blank + 1]uint8
	play    Play
}

// searches are too large for the stack, and too many to leave to the collector.
var searches = sync.Pool{New: func() any { return new(search) }}

func (g Generator) search(board *Board, rack []Tile, worths *Worths, visit func(Play) Equity) {
	s := searches.Get().(*search)
	defer searches.Put(s)
	s.alphabet, s.graph, s.board, s.visit, s.floor = g.Alphabet, g.Graph, *board, visit, Worst
	s.dealHands(rack, worths)
	s.findSpans()
	// The most promising spans come first, so that the floor rises early.
	for _, first := range slices.Backward(s.ranks[:]) {
		for next := first; next != 0; next = s.spans[next-1].next {
			if span := &s.spans[next-1]; span.ceiling > s.floor {
				s.trySpan(span)
			}
		}
	}
}

func (s *search) trySpan(span *span) {
	s.span, s.tiles, s.squares = span, &s.board.lines[span.direction][span.line], &s.lines[span.direction][span.line]
	group := s.handsFor(span)
	for _, places := range group.members[:group.count] {
		h := &s.hands[places]
		if span.most+h.points*span.wordFactor+h.bonus > s.floor && s.anagrams[h.blanks].MayHave(h.key+span.key) {
			s.tryHand(h)
		}
	}
}

func (s *search) tryHand(h *hand) {
	first, last := s.anagrams[h.blanks].Ends(h.key + s.span.key)
	first &= s.fitting(h, s.span.start)
	last &= s.fitting(h, s.span.end-1)
	if first != 0 && last != 0 && s.ceiling(h) > s.floor {
		s.spellHand(h, first)
	}
}

// fitting returns the letters that a place can show once the hand is played.
func (s *search) fitting(h *hand, place uint8) wordgraph.Letters {
	if tile := s.tiles[place]; tile != 0 {
		return wordgraph.Only(tile.Letter())
	}
	return s.squares[place].allowed & h.reach()
}

// ceiling is a hand's equity in the span if its dearest fitting tile could lie
// on every special square at once.
func (s *search) ceiling(h *hand) Equity {
	span := s.span
	most := (span.points+h.points)*span.wordFactor + span.crossBase + h.bonus
	for special := span.special; special != 0; special &= special - 1 {
		square := &s.squares[bits.TrailingZeros16(special)]
		if h.reach()&square.allowed == 0 {
			return Worst
		}
		most += s.dearest(h.letters&square.allowed) * square.extraFactor(span.wordFactor)
	}
	return most
}

// extraFactor is how many more times a tile counts here than on a plain square of the word.
func (q *square) extraFactor(wordFactor Equity) Equity {
	return (q.letterFactor-1)*wordFactor + q.crossFactor
}
