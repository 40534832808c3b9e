package table

import (
	"context"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/internal/store"
)

// Import stores recorded games, at least one, as a table that can only be
// replayed. They count for nobody's statistics.
func (s *Service) Import(ctx context.Context, owner domain.Player, records []engine.Record) (*Table, error) {
	game, err := s.games.Find(records[0].Game)
	if err != nil {
		return nil, err
	}
	return s.found(ctx, owner, game, domain.Terms{Imported: true}, func(e *edit) error {
		for _, record := range records {
			if record.Game != game.ID {
				return errMixedImport
			}
			if err := e.adopt(record); err != nil {
				return err
			}
		}
		e.Status = domain.Over
		return nil
	})
}

func (e *edit) adopt(record engine.Record) error {
	match, err := e.table.game.Start(record.Setup)
	if err != nil {
		return err
	}
	e.open(match)
	if err := e.log(e.table.game.Replay(record.Setup, record.Lines)); err != nil {
		return err
	}
	e.Terms.Options = match.Setup().Options
	e.Seats = make([]domain.Occupant, e.Terms.Options.Seats())
	for seat, name := range record.Players[:min(len(record.Players), len(e.Seats))] {
		e.Seats[seat].Name = domain.FitName(name)
	}
	e.change.Ended = append(e.change.Ended, store.Ending{Round: e.round, Seats: e.Seats})
	return nil
}
