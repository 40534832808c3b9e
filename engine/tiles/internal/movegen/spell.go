package movegen

import (
	"math/bits"

	"parlor/engine/tiles/internal/tileset"
	"parlor/engine/tiles/internal/wordgraph"
)

// spellHand visits the words that fill the span with exactly this hand,
// given the letters that they can start with.
func (s *search) spellHand(h *hand, first wordgraph.Letters) {
	s.first = first
	s.hand, s.left = h, [Blank + 1]uint8{}
	for places := h.places; places != 0; places &= places - 1 {
		s.left[s.rack[bits.TrailingZeros8(uint8(places))]]++
	}
	s.spell(s.graph.Root, int(s.span.start), h.letters)
}

// spell goes on from a place, with some of the hand's letters left.
func (s *search) spell(node wordgraph.Node, place int, letters wordgraph.Letters) {
	start, end := int(s.span.start), int(s.span.end)
	for ; place < end && s.tiles[place] != 0; place++ {
		tile := s.tiles[place]
		if !node.Next.Has(tile.Letter()) {
			return
		}
		node, s.play.word[place-start] = s.graph.Child(node, tile.Letter()), tile
	}
	if place == end {
		if node.IsWord() {
			s.offer()
		}
		return
	}
	next := node.Next & s.squares[place].allowed
	if place == start {
		next &= s.first
	}
	if s.left[Blank] == 0 {
		next &= letters
	}
	for ; next != 0; next &= next - 1 {
		letter := next.First()
		child := s.graph.Child(node, letter)
		if !child.MayEndIn(end - place - 1) {
			continue
		}
		if letters.Has(letter) {
			rest := letters
			if s.left[letter]--; s.left[letter] == 0 {
				rest &^= wordgraph.Only(letter)
			}
			s.play.word[place-start] = Tile(letter)
			s.spell(child, place+1, rest)
			s.left[letter]++
		}
		if s.left[Blank] > 0 {
			s.left[Blank]--
			s.play.word[place-start] = Tile(letter) | Blank
			s.spell(child, place+1, letters)
			s.left[Blank]++
		}
	}
}

// offer scores the word that has been spelled, and passes it on if it beats the floor.
func (s *search) offer() {
	span, h := s.span, s.hand
	points := (span.points+h.points)*span.wordFactor + span.crossBase
	for special := span.special; special != 0; special &= special - 1 {
		place := bits.TrailingZeros16(special)
		points += s.worth(s.play.word[place-int(span.start)]) * s.squares[place].extraFactor(span.wordFactor)
	}
	if points+h.bonus <= s.floor {
		return
	}
	play := s.play
	play.Direction, play.Line = span.direction, span.line
	play.Start, play.Length, play.Kept = span.start, span.end-span.start, s.whole&^h.places
	clear(play.word[play.Length:])
	play.Score, play.Equity = int(points/Point), points+h.bonus
	if span.gaps == rackSize {
		play.Score += tileset.BingoBonus
	}
	s.floor = s.visit(play)
}
