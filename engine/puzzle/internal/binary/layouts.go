package binary

import (
	"parlor/engine/puzzle/internal/logic"
	"parlor/engine/puzzle/internal/notation"
	"parlor/engine/puzzle/paper"
)

// tallies says how a line can stand at one cell. It is indexed by the cell's
// symbol (0 a ring, 1 a disc) and by whether the cell before is alike, and has
// bit n set if n discs can lie up to there.
type tallies [2][2]uint32

// layouts fills the cells that are the same in every way to finish a line;
// with last, only in lines that lack just one of a symbol.
func (d deductions) layouts(last bool) func(*logic.Sheet, int) {
	return func(s *logic.Sheet, number int) {
		line := d.lines[number]
		rings, discs := missing(s, line)
		if fewer := min(rings, discs); fewer < 1 || last != (fewer == 1) {
			return
		}
		var reached [notation.LongestSide]tallies
		d.reach(s, number, reached[:len(line)])
		half := uint32(1) << (len(line) / 2)
		ending := tallies{{half, half}, {half, half}}
		for i := len(line) - 1; i >= 0; i-- {
			for symbol, counts := range reached[i] {
				if counts[0]&ending[symbol][0]|counts[1]&ending[symbol][1] == 0 {
					s.Strike(line[i], logic.Only(paper.Mark(symbol)+Ring))
					ending[symbol] = [2]uint32{}
				}
			}
			if i > 0 {
				ending = ending.before(d.sign(number, line[i-1]))
			}
		}
		if scarce := Ring; s.Found() {
			if discs < rings {
				scarce = Disc
			}
			s.Explain(line, "place", logic.LineName(number, d.Height), "mark", "@"+labels[scarce])
		}
	}
}

func (d deductions) reach(s *logic.Sheet, number int, reached []tallies) {
	line := d.lines[number]
	for i, cell := range line {
		next := tallies{{1}, {2}}
		if i > 0 {
			next = reached[i-1].after(d.sign(number, line[i-1]))
		}
		for symbol := range next {
			if !s.Can[cell].Has(paper.Mark(symbol) + Ring) {
				next[symbol] = [2]uint32{}
			}
		}
		reached[i] = next
	}
}

// after steps to the next cell, across a sign.
func (t tallies) after(sign int) (next tallies) {
	if sign != Alike {
		next[0][0], next[1][0] = t[1][0]|t[1][1], (t[0][0]|t[0][1])<<1
	}
	if sign != Unlike {
		next[0][1], next[1][1] = t[0][0], t[1][0]<<1
	}
	return next
}

// before returns the states from which after leads into these.
func (t tallies) before(sign int) (earlier tallies) {
	if sign != Alike {
		earlier = tallies{{t[1][0] >> 1, t[1][0] >> 1}, {t[0][0], t[0][0]}}
	}
	if sign != Unlike {
		earlier[0][0] |= t[0][1]
		earlier[1][0] |= t[1][1] >> 1
	}
	return earlier
}
