package movegen

import (
	"parlor/engine/tiles/internal/tileset"
	"parlor/engine/tiles/internal/wordgraph"
)

const anyLetter = ^wordgraph.Letters(0)

// square is what the search knows of one place in the line at hand.
type square struct {
	// allowed holds the letters that make no bad cross-word here.
	allowed                  wordgraph.Letters
	letterFactor, wordFactor Equity
	// The cross-word scores crossBase, plus crossFactor times the new tile.
	crossBase, crossFactor Equity
	// dearest is the value of the best tile of the rack that is allowed.
	dearest Equity
}

// bareLines are the squares with nothing beside them. The board is symmetric,
// so they serve both directions.
var bareLines = func() (lines [size][size]square) {
	for row := range lines {
		for column := range lines[row] {
			premium := tileset.PremiumAt(row, column)
			lines[row][column] = square{allowed: anyLetter, letterFactor: Equity(premium.Letter), wordFactor: Equity(premium.Word)}
		}
	}
	return lines
}()

// readLine makes a line the one at hand. It returns the squares of which a
// word must cover one in order to join the board.
func (s *search) readLine(direction Direction, line int) (joins uint16) {
	filled := &s.board.filled[direction]
	var beside uint16
	if line > 0 {
		beside |= filled[line-1]
	}
	if line < size-1 {
		beside |= filled[line+1]
	}
	joins = beside | filled[line]
	if line == tileset.Centre && *filled == [size]uint16{} {
		joins = 1 << tileset.Centre
	}
	if joins == 0 {
		return 0
	}
	s.tiles, s.squares = &s.board.lines[direction][line], &s.lines[direction][line]
	*s.squares = bareLines[line]
	whole := &s.hands[s.whole]
	dearest := s.dearest(whole.letters)
	for place := range s.squares {
		square := &s.squares[place]
		square.dearest = dearest
		if (beside&^filled[line])>>place&1 != 0 {
			s.crossCheck(square, &s.board.lines[direction^1][place], line)
			square.dearest = s.dearest(whole.letters & square.allowed)
		}
	}
	return joins
}

// crossCheck finds which of the rack's letters can fill a gap in the crossing line.
func (s *search) crossCheck(square *square, crossing *[size]Tile, gap int) {
	start, end := gap, gap+1
	var points Equity
	for ; start > 0 && crossing[start-1] != 0; start-- {
		points += s.worth(crossing[start-1])
	}
	for ; end < size && crossing[end] != 0; end++ {
		points += s.worth(crossing[end])
	}
	square.crossBase, square.crossFactor = points*square.wordFactor, square.letterFactor*square.wordFactor
	square.allowed = 0
	before := s.follow(s.graph.Root, crossing[start:gap])
	for next := before.Next & s.hands[s.whole].reach(); next != 0; next &= next - 1 {
		if s.follow(s.graph.Child(before, next.First()), crossing[gap+1:end]).IsWord() {
			square.allowed |= next & -next
		}
	}
}

func (s *search) follow(node wordgraph.Node, tiles []Tile) wordgraph.Node {
	for _, tile := range tiles {
		if !node.Next.Has(tile.Letter()) {
			return wordgraph.Node{}
		}
		node = s.graph.Child(node, tile.Letter())
	}
	return node
}

// dearest returns the highest value among some letters.
func (s *search) dearest(letters wordgraph.Letters) (most Equity) {
	for ; letters != 0; letters &= letters - 1 {
		most = max(most, s.worth(Tile(letters.First())))
	}
	return most
}

func (s *search) worth(tile Tile) Equity { return Equity(s.alphabet.values[tile]) * Point }

// reach returns the letters that a hand can lay.
func (h *hand) reach() wordgraph.Letters {
	if h.blanks > 0 {
		return anyLetter
	}
	return h.letters
}
