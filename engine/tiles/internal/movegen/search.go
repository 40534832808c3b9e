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
	board    *Board
	// visit is given each play above the floor, and returns the next floor.
	visit func(Play) Equity
	floor Equity

	rack  []Tile
	whole Subset
	hands [1 << rackSize]hand
	// anyHands has every hand by its size; wordHands those that may be words by themselves.
	anyHands, wordHands [rackSize + 1]handGroup

	// The line, the span and the hand that are being tried.
	tiles   [size]Tile
	squares [size]square
	span    span
	hand    *hand
	left    [Blank + 1]uint8
	play    Play
}

// span is a run of squares with no tile just before or after it.
type span struct {
	start, end, gaps int
	// key and points are those of the tiles that already lie in it.
	key        wordgraph.Key
	points     Equity
	wordFactor Equity
	// crossBase is what its cross-words score without the new tiles.
	crossBase Equity
	// special marks the gaps where a tile counts more than once, or is not free.
	special uint16
}

func (g Generator) search(board *Board, rack []Tile, worths *Worths, visit func(Play) Equity) {
	s := search{alphabet: g.Alphabet, graph: g.Graph, board: board, visit: visit, floor: Worst, rack: rack, whole: 1<<len(rack) - 1}
	s.dealHands(worths)
	for line := range size {
		for direction := Across; direction <= Down; direction++ {
			joins := s.readLine(direction, line)
			for start := max(0, bits.TrailingZeros16(joins)-len(rack)); joins>>start != 0; start++ {
				if start == 0 || s.tiles[start-1] == 0 {
					s.trySpans(start, joins)
				}
			}
		}
	}
}

// trySpans tries every span that begins at a square.
func (s *search) trySpans(start int, joins uint16) {
	span := span{start: start, wordFactor: 1}
	// The most that letter premiums can add to the main word, and new tiles to cross-words.
	var premiumMost, crossMost Equity
	joined := start + bits.TrailingZeros16(joins>>start)
	if joined-start > len(s.rack) {
		return
	}
	for place := start; place < size; place++ {
		if tile := s.tiles[place]; tile != 0 {
			span.key += wordgraph.KeyOf(tile.Letter())
			span.points += s.worth(tile)
		} else {
			square := &s.squares[place]
			if span.gaps == len(s.rack) || square.allowed == 0 {
				return
			}
			span.gaps++
			span.wordFactor *= square.wordFactor
			if square.letterFactor+square.crossFactor > 1 {
				span.special |= 1 << place
				span.crossBase += square.crossBase
				premiumMost += (square.letterFactor - 1) * square.dearest
				crossMost += square.crossFactor * square.dearest
			}
		}
		span.end = place + 1
		if place < joined || place == start || span.end < size && s.tiles[span.end] != 0 {
			continue
		}
		group := &s.anyHands[span.gaps]
		if span.gaps == span.end-start {
			group = &s.wordHands[span.gaps]
		}
		most := (span.points+premiumMost)*span.wordFactor + span.crossBase + crossMost
		if group.count > 0 && most+group.ceiling(span.wordFactor) > s.floor {
			s.span = span
			s.tryHands(group, most)
		}
	}
}

// tryHands tries a group in the span, which can add at most so much to a hand.
func (s *search) tryHands(group *handGroup, most Equity) {
	span := &s.span
	// One tile that makes words both ways is a single play, which is found across.
	if span.gaps == 1 && s.play.Direction == Down && span.special != 0 && s.squares[bits.TrailingZeros16(span.special)].crossFactor != 0 {
		return
	}
	for _, places := range group.members[:group.count] {
		h := &s.hands[places]
		if most+h.points*span.wordFactor+h.bonus > s.floor && s.anagrams[h.blanks].MayHave(h.key+span.key) && s.ceiling(h) > s.floor {
			s.spellHand(h)
		}
	}
}

// ceiling is a hand's equity in the span if its dearest fitting tile could lie
// on every special square at once.
func (s *search) ceiling(h *hand) Equity {
	span := &s.span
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
