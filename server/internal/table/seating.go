package table

import (
	"context"
	"slices"
	"strconv"

	"parlor/engine"
	"parlor/internal/domain"
)

// Join seats a player, or returns the seat that they have. Someone who has left
// gets their place and points back.
func (t *Table) Join(ctx context.Context, player domain.Player) (seat engine.Seat, err error) {
	err = t.do(ctx, func(e *edit) error {
		if seat, err = e.reseat(player); seat != engine.Spectator || err != nil {
			return err
		}
		if err := e.checkUnlocked(player); err != nil {
			return err
		}
		if err := e.checkQuota(ctx, player.ID, ""); err != nil {
			return err
		}
		seat, err = e.sit(player.Occupant())
		return err
	})
	return seat, err
}

// AddBot seats a bot.
func (t *Table) AddBot(ctx context.Context, level engine.Level) (seat engine.Seat, err error) {
	err = t.do(ctx, func(e *edit) error {
		if t.game.RealPieces {
			return errNoBots
		}
		seat, err = e.sit(domain.Occupant{Bot: level})
		return err
	})
	return seat, err
}

// Leave gives up a player's seat, and those of whoever shares their device. A
// lobby that its last person leaves is closed.
func (t *Table) Leave(ctx context.Context, player domain.PlayerID) error {
	return t.doEvenIfHalted(ctx, func(e *edit) error {
		seat := e.SeatOf(player)
		if seat == engine.Spectator {
			return ErrNotSeated
		}
		for i, occupant := range e.Seats {
			if occupant.Keeper == player {
				if err := e.unseat(engine.Seat(i), standInLevel); err != nil {
					return err
				}
			}
		}
		return e.unseat(seat, standInLevel)
	})
}

// Remove frees a seat, whoever holds it, unless it is a person's in a running game over days.
func (t *Table) Remove(ctx context.Context, seat engine.Seat) error {
	return t.doEvenIfHalted(ctx, func(e *edit) error {
		if !e.occupied(seat) {
			return errNoSeat
		}
		if e.Terms.OverDays() && e.Status == domain.Playing && !e.Terms.Halted && e.Seats[seat].Player != 0 {
			return errSeatIsKept.With("name", e.Seats[seat].Name)
		}
		// A quick match's host is only whoever asked first, so they cannot remove someone who is present.
		if e.Terms.Quick && e.Status == domain.Playing && t.isPresent(e.Seats[seat].Player) {
			return ErrStillHere.With("name", e.Seats[seat].Name)
		}
		e.seal(seat)
		return e.unseat(seat, "")
	})
}

// Start begins the game with those who are seated. It does no harm to one that has begun.
func (t *Table) Start(ctx context.Context) error {
	return t.do(ctx, func(e *edit) error {
		if e.Status != domain.Waiting {
			return nil
		}
		return e.start()
	})
}

// Rematch asks for another game, which begins once every person who is present has asked. Over days, all must have.
func (t *Table) Rematch(ctx context.Context, player domain.PlayerID) error {
	return t.do(ctx, func(e *edit) error {
		switch {
		case e.Terms.Imported:
			return errImported
		case !e.seated(player):
			return ErrNotSeated
		case e.Status != domain.Over:
			return errNotOver
		}
		if err := e.checkNotShutOut(e.Seats[e.SeatOf(player)].Person()); err != nil {
			return err
		}
		if err := e.checkQuota(ctx, player, ""); err != nil {
			return err
		}
		for _, occupant := range e.Seats {
			if occupant.Person().Device() == e.deviceOf(player) && !slices.Contains(e.Terms.Rematch, occupant.Player) {
				e.Terms.Rematch = append(slices.Clone(e.Terms.Rematch), occupant.Player)
			}
		}
		for _, occupant := range e.Seats {
			counts := t.isPresent(occupant.Player) || occupant.Player != 0 && e.Terms.OverDays() && !slices.Contains(e.Terms.Leaving, e.SeatOf(occupant.Player))
			if counts && !slices.Contains(e.Terms.Rematch, occupant.Player) {
				return nil
			}
		}
		e.dropLeavers()
		next, _ := e.match.Next()
		if e.Terms.Switched {
			next.Options = next.Options.With("tempo", e.Terms.Options["tempo"])
		}
		return t.refusalOrHalt(e.beginWithEveryone(next))
	})
}

// freeSeat returns the first free seat. Those that wait for a leaver come after the others, and sealed ones last.
func (s *state) freeSeat() engine.Seat {
	for _, heldFor := range []func(engine.Seat) domain.PlayerID{s.keptFor, s.sealedFor} {
		for seat := range engine.Seat(len(s.Seats)) {
			if !s.occupied(seat) && heldFor(seat) == 0 {
				return seat
			}
		}
	}
	return engine.Seat(slices.IndexFunc(s.Seats, domain.Occupant.Vacant))
}

func (s *state) occupied(seat engine.Seat) bool {
	return seat >= 0 && int(seat) < len(s.Seats) && !s.Seats[seat].Vacant()
}

func (s *state) occupants() []domain.Occupant {
	return slices.DeleteFunc(slices.Clone(s.Seats), domain.Occupant.Vacant)
}

// sit fills the first free seat. In an open game that is all: the game is not told.
func (e *edit) sit(occupant domain.Occupant) (engine.Seat, error) {
	seat := e.freeSeat()
	switch {
	case e.Status == domain.Over:
		return 0, engine.ErrOver
	case seat < 0:
		return 0, errFull
	}
	e.occupy(seat, occupant)
	switch {
	case e.Status == domain.Waiting:
		return seat, e.startIfReady()
	case e.table.game.DropsIn():
		return seat, e.table.refusalOrHalt(e.log(e.match.Join(seat, e.now(), e.table.service.random)))
	}
	return seat, nil
}

// unseat takes a seat from its occupant. In a running game that needs it filled,
// it goes to a bot of the given level, or waits for somebody if there is none.
func (e *edit) unseat(seat engine.Seat, successor engine.Level) error {
	switch {
	case e.Terms.Halted && e.Status != domain.Waiting:
		e.vacateHalted(seat)
	case e.Status == domain.Over:
		return engine.ErrOver
	case e.Status == domain.Waiting:
		e.vacate(seat)
		e.change.Deleted = e.closed()
	case !e.table.game.DropsIn():
		if e.Seats[seat].Player != 0 {
			e.noteDeparture(seat)
		}
		e.vacate(seat)
		e.Seats[seat].Bot = successor
	case !slices.Contains(e.Terms.Leaving, seat):
		// The seat is freed when the game lets go of it.
		e.Terms.Leaving = with(e.Terms.Leaving, seat)
		return e.table.refusalOrHalt(e.log(e.match.Leave(seat, e.now(), e.table.service.random)))
	}
	return nil
}

// vacate frees a seat. If it was the only host's, the next person hosts.
func (e *edit) vacate(seat engine.Seat) {
	leaver := e.Seats[seat].Player
	e.Seats[seat] = domain.Occupant{}
	e.setDraft(seat, "")
	e.Terms.Leaving = without(e.Terms.Leaving, seat)
	e.dismissHost(leaver)
}

// replaceOccupant gives a seat to a bot, or where none can play it to a blank name. The game is not told.
func (e *edit) replaceOccupant(seat engine.Seat) {
	if e.vacate(seat); e.Status == domain.Over || e.table.game.RealPieces {
		e.Seats[seat].Name = domain.DeletedName
	} else {
		e.Seats[seat].Bot = standInLevel
	}
}

func (e *edit) startIfReady() error {
	game := e.table.game
	if e.freeSeat() < 0 || game.StartsItself(e.Terms.Options) && len(e.occupants()) >= game.FewestSeats(e.Terms.Options) {
		return e.start()
	}
	return nil
}

func (e *edit) start() error {
	game, seated := e.table.game, e.occupants()
	switch enough := len(seated) >= game.FewestSeats(e.Terms.Options); {
	case !enough && !game.Open:
		return errTooFew.With("min", game.FewestSeats(e.Terms.Options))
	case enough && !game.DropsIn():
		e.Seats = seated
		e.Terms.Options = e.Terms.Options.With("seats", strconv.Itoa(len(seated)))
	}
	return e.table.refusalOrHalt(e.beginWithEveryone(engine.Setup{Options: e.Terms.Options}))
}

// beginWithEveryone opens a round that follows no series, and tells a game
// that cares who is seated.
func (e *edit) beginWithEveryone(setup engine.Setup) error {
	setup, err := e.followAnswers(setup)
	if err != nil {
		return err
	}
	if err := e.begin(setup); err != nil {
		return err
	}
	for i := range e.Seats {
		if seat := engine.Seat(i); e.occupied(seat) && !e.match.Seated(seat) {
			if err := e.log(e.match.Join(seat, e.now(), e.table.service.random)); err != nil {
				return err
			}
		}
	}
	return nil
}
