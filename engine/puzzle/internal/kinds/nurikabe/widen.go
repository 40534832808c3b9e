package nurikabe

// dull lists the clues of the smallest islands, which give themselves away: a 1 four times, a 2 once.
func (d *draft) dull() (cells []int) {
	for cell, clue := range d.clues {
		switch clue {
		case 1:
			cells = append(cells, cell, cell, cell, cell)
		case 2:
			cells = append(cells, cell)
		}
	}
	return cells
}

// widen trades the smallest islands for larger ones, as far as reasoning still gets through.
// Where trials are wanted, it ends at the first board that needs them.
func (d *draft) widen() {
	attempts, trials, tried := min(12*len(d.dry), 1300), 0, false
	if d.weight >= trialWeight {
		trials = 4
	}
	for tries := attempts; tries > 0 && !tried && !d.work.Out(); tries-- {
		dull := d.dull()
		if len(dull) <= len(d.dry)/12 && trials == 0 || dull == nil {
			return
		}
		d.try(func() { d.stir(d.pick(dull)) }, func() bool {
			if gain := len(dull) - len(d.dull()); gain < 0 || gain == 0 && d.random.IntN(4) > 0 {
				return false
			}
			open := len(d.undecided())
			if open > 0 && open < len(d.dry)/6 && trials > 0 && tries < attempts/2 {
				trials, tried = trials-1, d.rules.Decides(d.work, d.Start(), d.weight)
			}
			return open == 0 || tried
		})
	}
}

// stir flips a few cells of a short walk from a cell.
func (d *draft) stir(cell int) {
	for flips := 1 + d.random.IntN(4); flips > 0; cell = d.pick(d.Around[cell]) {
		if d.random.IntN(3) > 0 {
			d.dry[cell], flips = !d.dry[cell], flips-1
		}
	}
}
