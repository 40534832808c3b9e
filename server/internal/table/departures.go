package table

import (
	"slices"

	"parlor/engine"
	"parlor/internal/domain"
)

// mostDepartures is how many leavers a table remembers. No game keeps the points of more.
const mostDepartures = 128

// noteDeparture remembers who is leaving a seat, since the game knows only the seat.
func (e *edit) noteDeparture(seat engine.Seat) {
	leaver := domain.Departure{Seat: seat, Occupant: e.Seats[seat]}
	leaver.Name = ""
	kept := e.Terms.Departed[max(0, len(e.Terms.Departed)+1-mostDepartures):]
	e.Terms.Departed = append(slices.Clip(kept), leaver)
}

// keptFor returns whoever last left a seat, while it is free or a bot plays on with their points.
func (s *state) keptFor(seat engine.Seat) domain.PlayerID {
	if len(s.Terms.Departed) == 0 || !s.begun() || s.Seats[seat].Player != 0 || s.occupied(seat) && s.match.Game().DropsIn() {
		return 0
	}
	for _, leaver := range slices.Backward(s.Terms.Departed) {
		if leaver.Seat == seat {
			return leaver.Player
		}
	}
	return 0
}

// occupy gives a seat to a newcomer. Where the points go with the seat, its leaver's claim ends, unless it is sealed.
func (e *edit) occupy(seat engine.Seat, occupant domain.Occupant) {
	e.Seats[seat] = occupant
	e.setMissed(seat, nil)
	if !e.table.game.DropsIn() && e.sealedFor(seat) == 0 {
		e.forgetDepartures(func(leaver domain.Departure) bool { return leaver.Seat == seat })
	}
}

func (e *edit) forgetDepartures(forget func(domain.Departure) bool) {
	e.Terms.Departed = slices.DeleteFunc(slices.Clone(e.Terms.Departed), forget)
}

// reseat returns the seat that a player has, or puts a leaver back in their place.
// For a newcomer it returns [engine.Spectator].
func (e *edit) reseat(player domain.Player) (engine.Seat, error) {
	seat := e.SeatOf(player.ID)
	if e.Status != domain.Playing || seat != engine.Spectator && !slices.Contains(e.Terms.Leaving, seat) {
		return seat, nil
	}
	if err := e.checkUnlocked(player); err != nil {
		return seat, err
	}
	if seat != engine.Spectator {
		e.Terms.Leaving = without(e.Terms.Leaving, seat)
		_, err := e.rejoin(seat, engine.Stay{Seat: seat})
		return seat, err
	}
	for i, leaver := range slices.Backward(e.Terms.Departed) {
		if leaver.Player == player.ID {
			return e.bringBack(player, i)
		}
	}
	return seat, nil
}

// bringBack seats the leaver at an index of the departures. If the game keeps
// their points, any free seat will do once theirs is taken.
func (e *edit) bringBack(player domain.Player, departure int) (engine.Seat, error) {
	departed := e.Terms.Departed
	stay := engine.Stay{Seat: departed[departure].Seat}
	for _, later := range departed[departure+1:] {
		if later.Seat == stay.Seat {
			stay.Later++
		}
	}
	seat := stay.Seat
	if e.table.game.DropsIn() {
		if e.occupied(seat) {
			seat = e.freeSeat()
		}
		if seat < 0 {
			return engine.Spectator, nil
		}
		if known, err := e.rejoin(seat, stay); !known || err != nil {
			return engine.Spectator, err
		}
	}
	e.Seats[seat], e.Terms.Departed = player.Occupant(), slices.Concat(departed[:departure], departed[departure+1:])
	return seat, nil
}

func (e *edit) rejoin(seat engine.Seat, stay engine.Stay) (known bool, err error) {
	line, known := e.match.Rejoin(seat, stay, e.now())
	if !known {
		return false, nil
	}
	return true, e.table.haltOn(e.log(e.match.Advance(line, e.table.service.random)))
}

// dropLeavers keeps a rematch from waiting for those who left the game before it.
func (e *edit) dropLeavers() {
	for _, seat := range e.Terms.Leaving {
		if !slices.Contains(e.Terms.Rematch, e.Seats[seat].Player) {
			e.vacate(seat)
		}
	}
	e.Terms.Leaving, e.Terms.Departed = nil, nil
}

// named gives leavers their present names. Whoever has deleted their data has none.
func (t *Table) named(stored []domain.Departure) (departed []domain.Departure, err error) {
	departed = slices.Clone(stored)
	for i := range departed {
		if departed[i].Name, err = t.service.store.PlayerName(t.service.ctx, departed[i].Player); err != nil {
			return nil, err
		}
	}
	return departed, nil
}
