package table

import (
	"context"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/internal/store"
)

var errNoPrice = engine.NewError(engine.NotNow, "no-price", "This game cannot be given a price.")

// SetPrice changes what the game is played for, also once it has ended. The price counts for all of it, so the chat tells everyone.
func (t *Table) SetPrice(ctx context.Context, by domain.Player, typed string) error {
	price, err := engine.PriceOption().Read(typed)
	if err != nil {
		return err
	}
	return t.do(ctx, func(e *edit) error {
		switch {
		case !t.game.TakesPrice() || e.Terms.Quick || e.Terms.Imported:
			return errNoPrice
		case !t.HoldsRole(by.Device()):
			return ErrActingHost
		case price == e.Terms.Options["price"]:
			return nil
		}
		e.Terms.Options = e.Terms.Options.With("price", price)
		if e.begun() {
			// No line depends on the price, and the rounds to come take theirs from this one.
			round := store.Round{Number: e.round, Setup: e.match.Setup(), Lines: e.match.Lines(0)}
			round.Setup.Options = round.Setup.Options.With("price", price)
			if e.match, err = t.replay(round); err != nil {
				return err
			}
			e.change.Repriced = &round
		}
		if e.Status == domain.Over {
			if err := e.settleAnew(ctx); err != nil {
				return err
			}
		}
		return e.say(ctx, domain.Message{Kind: domain.SetPrice, From: by, Text: price})
	})
}

// settleAnew gives a stored result the winnings of the new price.
func (e *edit) settleAnew(ctx context.Context) error {
	result, leavers, err := e.table.outcome(&e.state)
	if err != nil {
		return err
	}
	for _, standing := range result {
		e.change.Winnings = append(e.change.Winnings, standing.Winnings)
	}
	for _, leaver := range leavers {
		e.change.Winnings = append(e.change.Winnings, leaver.Winnings)
	}
	stored, err := e.table.service.store.CountStandings(ctx, e.ID, e.round)
	if err == nil && stored != len(e.change.Winnings) {
		// Someone with several stays has deleted their data, so the sums would go to the wrong people.
		return engine.ErrOver
	}
	return err
}
