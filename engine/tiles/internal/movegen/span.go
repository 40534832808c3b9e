package movegen

import (
	"math/bits"

	"parlor/engine/tiles/internal/wordgraph"
)

// span is a run of squares that joins the board, with no tile just before or after it.
type span struct {
	// key and points are those of the tiles that already lie in it.
	key        wordgraph.Key
	points     Equity
	wordFactor Equity
	// crossBase is what its cross-words score without the new tiles.
	crossBase Equity
	// most is the most that it can add to a hand's face value; no play in it
	// has more equity than ceiling.
	most, ceiling Equity
	// special marks the gaps where a tile counts more than once.
	special uint16
	// next chains the spans of one rank.
	next                   uint16
	direction              Direction
	line, start, end, gaps uint8
}

// rankWidth is the range of ceilings that share a rank.
const rankWidth = 3 * Point

func (s *search) findSpans() {
	s.spans = s.spans[:0]
	clear(s.ranks[:])
	for direction := Across; direction <= Down; direction++ {
		for line := range size {
			joins := s.readLine(direction, line)
			for start := 0; joins>>start != 0; start++ {
				joined := start + bits.TrailingZeros16(joins>>start)
				if joined-start <= len(s.rack) && (start == 0 || s.tiles[start-1] == 0) {
					s.growSpan(span{direction: direction, line: uint8(line), start: uint8(start), wordFactor: 1}, joined)
				}
			}
		}
	}
}

// growSpan lengthens an empty span square by square, and notes it each time
// that it could hold a word. It joins the board at the place joined.
func (s *search) growSpan(span span, joined int) {
	// The most that letter premiums can add to the main word, and new tiles to cross-words.
	var premiumMost, crossMost Equity
	for place := int(span.start); place < size; place++ {
		if tile := s.tiles[place]; tile != 0 {
			span.key += wordgraph.KeyOf(tile.Letter())
			span.points += s.worth(tile)
		} else {
			square := &s.squares[place]
			if int(span.gaps) == len(s.rack) || square.allowed == 0 {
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
		if place >= joined && place > int(span.start) && (place == size-1 || s.tiles[place+1] == 0) {
			span.end = uint8(place + 1)
			span.most = (span.points+premiumMost)*span.wordFactor + span.crossBase + crossMost
			s.note(&span)
		}
	}
}

func (s *search) note(span *span) {
	group := s.handsFor(span)
	if group.count == 0 {
		return
	}
	// One tile that makes words both ways is a single play, which is found across.
	if span.gaps == 1 && span.direction == Down && span.special != 0 && s.squares[bits.TrailingZeros16(span.special)].crossFactor != 0 {
		return
	}
	span.ceiling = span.most + group.ceiling(span.wordFactor)
	first := &s.ranks[min(max(int(span.ceiling/rankWidth), 0), len(s.ranks)-1)]
	span.next = *first
	s.spans = append(s.spans, *span)
	*first = uint16(len(s.spans))
}

func (s *search) handsFor(span *span) *handGroup {
	if span.gaps == span.end-span.start {
		return &s.wordHands[span.gaps]
	}
	return &s.anyHands[span.gaps]
}
