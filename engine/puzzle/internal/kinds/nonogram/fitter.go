package nonogram

// cells has a bit for each cell of a line, and for one more past its end.
type cells [2]uint64

func (c cells) bit(i int) uint64 { return c[i/64] >> (i % 64) & 1 }

func (c cells) and(o cells) cells { return cells{c[0] & o[0], c[1] & o[1]} }

func (c cells) or(o cells) cells { return cells{c[0] | o[0], c[1] | o[1]} }

// right moves each bit one cell towards the line's end; left, towards its start.
func (c cells) right() cells { return cells{c[0] << 1, c[1]<<1 | c[0]>>63} }

func (c cells) left() cells { return cells{c[0]>>1 | c[1]<<63, c[1] >> 1} }

// fitter works out where a line's runs can lie. It follows the places at which
// the next run could start, from both ends, for all placements at once.
type fitter struct {
	// starts has, for each run and for the end, where it can start given the runs before it.
	starts [longestSide/2 + 1]cells
}

// fit returns the cells that are filled, and those that are blank, in some placement.
func (f *fitter) fit(runs []int, length int, mayFill, mayBlank cells) (fill, blanks cells) {
	// A blank past the end lets every run be followed by one.
	mayBlank[length/64] |= 1 << (length % 64)
	at := cells{1}
	for i := 0; ; i++ {
		for next := at; next != (cells{}); at = at.or(next) {
			next = next.and(mayBlank).right().and(cells{^at[0], ^at[1]})
		}
		if f.starts[i] = at; i == len(runs) {
			break
		}
		for range runs[i] {
			at = at.and(mayFill).right()
		}
		at = at.and(mayBlank).right()
	}
	var end cells
	end[(length+1)/64] = 1 << ((length + 1) % 64)
	at = at.and(end)
	for i := len(runs); ; i-- {
		for next := at; next != (cells{}); {
			skipped := next.left().and(mayBlank).and(f.starts[i])
			blanks, next = blanks.or(skipped), skipped.and(cells{^at[0], ^at[1]})
			at = at.or(next)
		}
		if i == 0 {
			return fill, blanks
		}
		at = at.left().and(mayBlank)
		for range runs[i-1] {
			at = at.left().and(mayFill)
		}
		at = at.and(f.starts[i-1])
		covered := at
		for range runs[i-1] {
			fill, covered = fill.or(covered), covered.right()
		}
		blanks = blanks.or(covered)
	}
}
