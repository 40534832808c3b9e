package movegen

import (
	"math/bits"

	"parlor/engine/tiles/internal/tileset"
	"parlor/engine/tiles/internal/wordgraph"
)

// hand is one choice of the rack's tiles to play.
type hand struct {
	key     wordgraph.Key
	letters wordgraph.Letters
	// points is the tiles' face value; bonus is the worth of those that are
	// kept, or the bonus for playing all seven.
	points, bonus Equity
	places        Subset
	blanks        uint8
}

// handGroup lists hands of one size, and knows the most that any of them can bring.
type handGroup struct {
	// members index the search's hands; 35 is seven choose three.
	members [35]Subset
	count   int
	// best is the most that face value and bonus make at single, double and
	// triple word score.
	best       [3]Equity
	mostPoints Equity
}

func (g *handGroup) add(h *hand) {
	for i := range g.best {
		if worth := h.points*Equity(i+1) + h.bonus; g.count == 0 || worth > g.best[i] {
			g.best[i] = worth
		}
	}
	g.mostPoints = max(g.mostPoints, h.points)
	g.members[g.count] = h.places
	g.count++
}

func (g *handGroup) ceiling(wordFactor Equity) Equity {
	if wordFactor <= 3 {
		return g.best[wordFactor-1]
	}
	return g.best[2] + (wordFactor-3)*g.mostPoints
}

// dealHands lists each different choice of tiles from the rack.
func (s *search) dealHands(rack []Tile, worths *Worths) {
	s.rack, s.whole = append(s.rack[:0], rack...), 1<<len(rack)-1
	clear(s.anyHands[:])
	clear(s.wordHands[:])
	// twins[i] is the nearest earlier place with the same tile. Of equal tiles
	// a hand takes the first ones, so that no play is found twice.
	var twins [rackSize]Subset
	blanks := 0
	for i, tile := range s.rack {
		for j, earlier := range s.rack[:i] {
			if earlier == tile {
				twins[i] = 1 << j
			}
		}
		if tile == Blank {
			blanks++
		}
	}
	for n := range blanks + 1 {
		s.anagrams[n] = s.graph.Anagrams(n)
	}
	var repeats [len(s.hands)]bool
	for places := Subset(1); places <= s.whole; places++ {
		last := bits.Len8(uint8(places)) - 1
		smaller := places &^ (1 << last)
		h := &s.hands[places]
		*h = s.hands[smaller]
		if tile := s.rack[last]; tile == Blank {
			h.blanks++
		} else {
			h.key += wordgraph.KeyOf(tile.Letter())
			h.letters |= wordgraph.Only(tile.Letter())
			h.points += s.worth(tile)
		}
		if repeats[places] = repeats[smaller] || twins[last]&^places != 0; repeats[places] {
			continue
		}
		count := bits.OnesCount8(uint8(places))
		h.places, h.bonus = places, worths[s.whole&^places]
		if count == rackSize {
			h.bonus += tileset.BingoBonus * Point
		}
		s.anyHands[count].add(h)
		if s.anagrams[h.blanks].MayHave(h.key) {
			s.wordHands[count].add(h)
		}
	}
}
