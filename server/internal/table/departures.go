package table

import (
	"slices"

	"parlor/engine"
	"parlor/internal/domain"
)

// mostDepartures is how many leavers a table remembers.
const mostDepartures = 32

// noteDeparture remembers who is leaving a seat, since the game knows only the seat.
func (e *edit) noteDeparture(seat engine.Seat) {
	leaver := domain.Departure{Seat: seat, Occupant: e.Seats[seat]}
	leaver.Name = ""
	kept := e.Terms.Departed[max(0, len(e.Terms.Departed)+1-mostDepartures):]
	e.Terms.Departed = append(slices.Clip(kept), leaver)
}

// departed lists the latest leavers by their present names, oldest first.
func (t *Table) departed() (departed []domain.Departure, err error) {
	departed = slices.Clone(t.Stored().Terms.Departed)
	for i := range departed {
		if departed[i].Name, err = t.service.store.PlayerName(t.service.ctx, departed[i].Player); err != nil {
			return nil, err
		}
	}
	return departed, nil
}
