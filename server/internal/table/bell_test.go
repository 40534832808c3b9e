package table

// chime is a bell that remembers whether it has rung.
type chime chan struct{}

func newBell() chime { return make(chime, 1) }

func (c chime) Ring() {
	select {
	case c <- struct{}{}:
	default:
	}
}
