package table

import (
	"context"
	"strconv"

	"parlor/engine"
	"parlor/internal/domain"
)

var errTooMany = engine.NewError(engine.Malformed, "too-many-players", "With these options the game seats at most {max}.")

// CreateInRoom makes a room's table with some people seated. It has as many
// seats as they need, and in a game that people can drop into, all that it can have.
func (s *Service) CreateInRoom(ctx context.Context, room string, host domain.Player, plan Plan, people []domain.Player) (*Table, error) {
	game, options, err := s.checkWithSeatsFor(plan, len(people))
	if err != nil {
		return nil, err
	}
	return s.createWith(ctx, host, game, domain.Terms{Options: options, Room: room}, func(e *edit) error {
		e.Seats, e.change.OpensInRoom = make([]domain.Occupant, options.Seats()), true
		for seat, person := range people {
			e.Seats[seat] = person.Occupant()
		}
		return e.startIfReady()
	})
}

// checkWithSeatsFor finds the number of seats, which a game's other options may bound.
func (s *Service) checkWithSeatsFor(plan Plan, people int) (*engine.Game, engine.Options, error) {
	game, err := s.games.Find(plan.Game)
	if err != nil {
		return nil, nil, err
	}
	wanted := min(max(people, game.Seats.Default), game.Seats.Max)
	if game.DropsIn() {
		wanted = game.Seats.Max
	}
	options, err := s.seatUpTo(game, plan.Options, wanted)
	if err == nil && options.Seats() < people {
		err = errTooMany.With("max", options.Seats())
	}
	return game, options, err
}

func (s *Service) seatUpTo(game *engine.Game, given engine.Options, seats int) (engine.Options, error) {
	for ; ; seats-- {
		_, options, err := s.check(Plan{Game: game.ID, Options: given.With("seats", strconv.Itoa(seats))})
		if err == nil || seats <= game.Seats.Min {
			return options, err
		}
	}
}

// MostSeats is how many a game seats with these options, or at all if they do not go together.
func (s *Service) MostSeats(game *engine.Game, given engine.Options) int {
	options, err := s.seatUpTo(game, given, game.Seats.Max)
	if err != nil {
		return game.Seats.Max
	}
	return options.Seats()
}

// PutAway closes a room's lobby, or pauses its game and takes it off the room's list. A game over days goes on.
func (t *Table) PutAway(ctx context.Context) error {
	return t.doEvenIfHalted(ctx, func(e *edit) error {
		switch e.Status {
		case domain.Waiting:
			e.Host, e.Terms.Room, e.change.Deleted = 0, "", true
		case domain.Playing:
			if e.Terms.PutAway = true; e.Terms.Options.Tempo() == engine.Live {
				e.Terms.Pause = domain.PausedByHost
			}
		}
		return nil
	})
}
