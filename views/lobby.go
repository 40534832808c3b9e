package views

import "parlor/engine"

// listed is the seats that a lobby shows: the taken ones, and a few of a large table's free ones.
func (t Table) listed() (seats []engine.Seat) {
	free := 3
	for i, seat := range t.Seats {
		if seat.Vacant() {
			free--
		}
		if !seat.Vacant() || free >= 0 {
			seats = append(seats, engine.Seat(i))
		}
	}
	return seats
}
