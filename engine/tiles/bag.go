package tiles

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"parlor/engine"
	"parlor/engine/tiles/internal/tileset"
)

// stock counts tiles by kind.
type stock [blank + 1]int8

func fullSet(set *tileset.Set) stock {
	var all stock
	for i, count := range set.Counts {
		all[i+1] = int8(count)
	}
	all[blank] = tileset.Blanks
	return all
}

// take removes the tiles that are known, and names a kind that ran short.
func (s *stock) take(tiles rack) (short tile) {
	for _, t := range tiles {
		if t == hidden {
			continue
		}
		if s[t]--; s[t] < 0 {
			s[t], short = 0, t
		}
	}
	return short
}

func (s *stock) size() int {
	size := 0
	for _, count := range s {
		size += int(count)
	}
	return size
}

func (s *stock) tiles() rack {
	tiles := make(rack, 0, s.size())
	for t, count := range s {
		for range count {
			tiles = append(tiles, tile(t))
		}
	}
	return tiles
}

// bag returns the tiles that are neither on the board nor known to be held.
func (s *state) bag() stock {
	bag := s.offBoard
	bag.take(s.returning)
	for seat := range s.seats {
		bag.take(s.players[seat].rack)
	}
	return bag
}

func (s *state) bagSize() int {
	size := s.offBoard.size() - len(s.returning)
	for seat := range s.seats {
		size -= len(s.players[seat].rack)
	}
	return max(size, 0)
}

func (s *state) drawSize(seat engine.Seat) int {
	return min(RackSize-len(s.players[seat].rack), s.bagSize())
}

func (s *state) refill(seat engine.Seat) {
	p := &s.players[seat]
	if s.transcribed {
		p.rack, s.returning = p.rack.with(hiddenRack(s.drawSize(seat))), nil
		return
	}
	p.drawing = s.drawSize(seat) > 0
}

// drawer returns the seat that draws next.
func (s *state) drawer() (engine.Seat, bool) {
	for i := range s.seats {
		if seat := (int(s.turn) + i) % s.seats; s.players[seat].drawing {
			return engine.Seat(seat), true
		}
	}
	return 0, false
}

func (rules) Roll(_ context.Context, s *state, random *rand.Rand) (string, error) {
	seat, due := s.drawer()
	if !due {
		return "", errNoDrawDue
	}
	bag := s.bag()
	tiles := bag.tiles()
	drawn := tiles[:s.drawSize(seat)]
	for i := range drawn {
		j := i + random.IntN(len(tiles)-i)
		tiles[i], tiles[j] = tiles[j], tiles[i]
	}
	slices.Sort(drawn)
	return "draw " + strconv.Itoa(int(seat)) + " " + drawn.spell(s.set), nil
}

// draw applies "draw SEAT TILES".
func (s *state) draw(argument string) error {
	seat, due := s.drawer()
	number, text, _ := strings.Cut(argument, " ")
	if !due || number != strconv.Itoa(int(seat)) {
		return errNoDrawDue
	}
	drawn, err := parseRack(s.set, text)
	if err != nil {
		return err
	}
	if len(drawn) != s.drawSize(seat) {
		return fmt.Errorf("seat %d is to draw %d tiles, not %d", seat, s.drawSize(seat), len(drawn))
	}
	bag := s.bag()
	if short := bag.take(drawn); short != noTile {
		return errNoneLeft.With("tile", string(short.sign(s.set)))
	}
	p := &s.players[seat]
	p.rack, p.drawing, s.returning = p.rack.with(drawn), false, nil
	return nil
}
