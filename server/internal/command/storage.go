package command

import (
	"slices"

	"parlor/engine"
	"parlor/server/internal/web"
)

// allotted is an action that stores something other than a move or a message, which count by themselves.
func (c *Commands) allotted(action Action) Action {
	return func(r *web.Request) (any, error) {
		if err := c.Tables.Allot(r.Ctx, r.Player.ID); err != nil {
			return nil, err
		}
		return action(r)
	}
}

// allottedUnlessIn lets someone who has their place ask for it again, which stores nothing.
func (c *Commands) allottedUnlessIn(join Action) Action {
	return func(r *web.Request) (any, error) {
		if isIn(r) {
			return join(r)
		}
		return c.allotted(join)(r)
	}
}

func isIn(r *web.Request) bool {
	if r.Table == nil {
		return r.Room.Has(r.Player.ID)
	}
	stored := r.Table.Stored()
	seat := stored.SeatOf(r.Player.ID)
	return seat != engine.Spectator && !slices.Contains(stored.Terms.Leaving, seat)
}
