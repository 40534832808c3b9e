package sudoku

import "math/bits"

// A band is three rows: 27 cells, one bit each. A plane is the cells of a band
// that can take one digit, and a triad is the three cells that a row and a box share.
const (
	bandCells   = 27
	planeCount  = 27
	wholeBand   = 1<<bandCells - 1
	everyPlane  = 1<<planeCount - 1
	firstRow    = 0o777
	firstColumn = 0o001001001
	firstBox    = 0o007007007
)

// bands is a position of the search. Arrays have 32 places so that masked indexes need no check.
type bands struct {
	// planes is indexed by 9·band + digit.
	planes [32]uint32
	// open has the cells that are not filled, and pairs those with two digits left.
	open, pairs [3]uint32
}

// apart has, for each cell of a band, itself and the cells outside its row and box.
var apart = func() (apart [32]uint32) {
	for cell := range bandCells {
		apart[cell] = wholeBand&^(firstRow<<(cell/9*9)|firstBox<<(cell%9/3*3)) | 1<<cell
	}
	return apart
}()

// tables are indexed by nine bits: a row's cells, a band's columns or its triads.
var tables = func() (t struct {
	// triads has a bit for each box that a row's cells touch.
	triads [512]uint8
	// viable keeps the triads that are part of some choice of one for each row and box.
	viable [512]uint32
	// lone has the viable triads that are alone in their row.
	lone [512]uint32
	// claimed has the columns that are alone in their box, and narrow has those boxes.
	claimed, narrow [512]uint32
}) {
	for index := range 512 {
		for _, boxes := range [...][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
			if choice := 1<<boxes[0] | 8<<boxes[1] | 64<<boxes[2]; index&choice == choice {
				t.viable[index] |= 7<<(3*boxes[0]) | 7<<(9+3*boxes[1]) | 7<<(18+3*boxes[2])
			}
		}
		for third := range 3 {
			if row := t.viable[index] & (firstRow << (9 * third)); bits.OnesCount32(row) == 3 {
				t.lone[index] |= row
			}
			columns := uint32(index) & (7 << (3 * third))
			if columns != 0 {
				t.triads[index] |= 1 << third
			}
			if bits.OnesCount32(columns) == 1 {
				t.claimed[index] |= columns * firstColumn
				t.narrow[index] |= firstBox << (3 * third)
			}
		}
	}
	return t
}()

// beside gives the same digit's planes in the other two bands, and the plane's own band.
var beside = func() (beside [32]struct{ next, last, band, first uint8 }) {
	for plane := range uint8(planeCount) {
		at := &beside[plane]
		at.next, at.last, at.band, at.first = (plane+9)%planeCount, (plane+18)%planeCount, plane/9, plane/9*9
	}
	return beside
}()

// newBands leaves it to settle to find givens that clash.
func newBands(g *grid) (b bands) {
	for band := range 3 {
		var given [16]uint32
		for cell, digit := range g[band*bandCells : (band+1)*bandCells] {
			given[digit&15] |= 1 << (cell & 31)
		}
		for digit, cells := range given[1:10] {
			rows := (nonzero(cells&firstRow) | nonzero(cells&(firstRow<<9))<<9 | nonzero(cells>>18)<<18) * firstRow
			b.planes[band*9+digit] = given[0]&^rows | cells
		}
		b.open[band] = wholeBand
	}
	return b
}

// nonzero is 1 or 0, without a branch.
func nonzero(cells uint32) uint32 { return -cells >> 31 }

// settle deduces all that it can from the planes that changed, and reports whether they still fit.
func (b *bands) settle(changed uint32) bool {
	for changed != 0 {
		if !b.narrow(changed) {
			return false
		}
		var ok bool
		if changed, ok = b.singles(); !ok {
			return false
		}
	}
	return true
}

// narrow applies locked candidates and hidden singles, sweeping the planes in turn.
func (b *bands) narrow(changed uint32) bool {
	for sweep := changed; changed != 0; sweep &= sweep - 1 {
		if sweep == 0 {
			sweep = changed
		}
		plane := bits.TrailingZeros32(sweep) & 31
		cells := b.planes[plane]
		triads := (uint32(tables.triads[cells&511]) | uint32(tables.triads[cells>>9&511])<<3 | uint32(tables.triads[cells>>18&511])<<6) & 511
		if cells &= tables.viable[triads]; cells == 0 {
			return false
		}
		columns, at := (cells|cells>>9|cells>>18)&511, beside[plane]
		claimed, next, last := tables.claimed[columns], at.next&31, at.last&31
		changed |= nonzero(b.planes[next]&claimed)<<next | nonzero(b.planes[last]&claimed)<<last
		b.planes[next] &^= claimed
		b.planes[last] &^= claimed
		if filled := cells & tables.lone[triads] & tables.narrow[columns] & b.open[at.band]; filled != 0 {
			b.open[at.band] &^= filled
			changed |= takeFrom((*[9]uint32)(b.planes[at.first:]), filled) << (at.first & 31)
		}
		b.planes[plane] = cells
		changed &^= 1 << plane
	}
	return true
}

// takeFrom removes cells from a band's planes, and returns which had any.
func takeFrom(p *[9]uint32, cells uint32) uint32 {
	had := nonzero(p[0]&cells) | nonzero(p[1]&cells)<<1 | nonzero(p[2]&cells)<<2 |
		nonzero(p[3]&cells)<<3 | nonzero(p[4]&cells)<<4 | nonzero(p[5]&cells)<<5 |
		nonzero(p[6]&cells)<<6 | nonzero(p[7]&cells)<<7 | nonzero(p[8]&cells)<<8
	rest := ^cells
	p[0], p[1], p[2] = p[0]&rest, p[1]&rest, p[2]&rest
	p[3], p[4], p[5] = p[3]&rest, p[4]&rest, p[5]&rest
	p[6], p[7], p[8] = p[6]&rest, p[7]&rest, p[8]&rest
	return had
}

// singles fills the cells that have one digit left, and notes those with two.
func (b *bands) singles() (changed uint32, ok bool) {
	for band := range 3 {
		p := (*[9]uint32)(b.planes[band*9:])
		a1, a2, a3 := tally(p[0], p[1], p[2])
		b1, b2, b3 := tally(p[3], p[4], p[5])
		c1, c2, c3 := tally(p[6], p[7], p[8])
		one, two, three := tally(a1, b1, c1)
		if one != wholeBand {
			return 0, false
		}
		three |= a3 | b3 | c3 | a2&(b1|c1) | b2&(a1|c1) | c2&(a1|b1)
		two |= a2 | b2 | c2
		b.pairs[band] = two &^ three
		for alone := b.open[band] &^ two; alone != 0; alone &= alone - 1 {
			cell := bits.TrailingZeros32(alone) & 31
			digit := bits.TrailingZeros32(holders(p, cell))
			if digit >= len(p) {
				return 0, false
			}
			p[digit] &= apart[cell]
			changed |= 1 << ((band*9 + digit) & 31)
		}
	}
	return changed, true
}

// tally returns the cells that are in at least one, two and three of the planes.
func tally(a, b, c uint32) (one, two, three uint32) { return a | b | c, a&b | (a|b)&c, a & b & c }

// holders has a bit for each digit that a cell can take.
func holders(p *[9]uint32, cell int) uint32 {
	bit := uint32(1) << (cell & 31)
	return nonzero(p[0]&bit) | nonzero(p[1]&bit)<<1 | nonzero(p[2]&bit)<<2 |
		nonzero(p[3]&bit)<<3 | nonzero(p[4]&bit)<<4 | nonzero(p[5]&bit)<<5 |
		nonzero(p[6]&bit)<<6 | nonzero(p[7]&bit)<<7 | nonzero(p[8]&bit)<<8
}
