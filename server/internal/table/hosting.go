package table

import (
	"context"
	"slices"

	"parlor/engine"
	"parlor/internal/domain"
)

// ErrCannotHost refuses the role to a bot, and to someone who shares a device.
var ErrCannotHost = engine.NewError(engine.Malformed, "cannot-host", "Only a person with a device of their own can host.")

// Hosts reports whether a player may do what a host does.
func (t *Table) Hosts(player domain.PlayerID) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.hosts(player)
}

// HoldsRole is [Table.Hosts] without whoever only acts as host.
func (t *Table) HoldsRole(player domain.PlayerID) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.holdsRole(player)
}

// hosts needs mu.
func (t *Table) hosts(player domain.PlayerID) bool {
	return t.holdsRole(player) || t.actsAsHost(player)
}

// holdsRole is hosts without whoever only acts as host. A room's hosts host all its tables. It needs mu.
func (t *Table) holdsRole(player domain.PlayerID) bool {
	s := t.state
	return player != 0 && (player == s.Host || slices.Contains(s.Terms.CoHosts, player) || slices.Contains(t.room().Hosts, player))
}

// actsAsHost reports whether a player hosts only until a host is back. With real pieces nobody
// does: phones are put away, and the host's word is the whole ledger. Nor over days, where no host is missed. It needs mu.
func (t *Table) actsAsHost(player domain.PlayerID) bool {
	acts := player == t.presence.ActingHost() && t.state.seated(player) || player == t.room().ActingHost
	return player != 0 && acts && !t.holdsRole(player) && !t.game.RealPieces && !t.state.Terms.OverDays()
}

// room needs mu.
func (t *Table) room() RoomAccess { return t.service.roomAccess(t.state.Terms.Room) }

// updateActingHost lets the first seated person present act as host while the hosts, and the
// room's acting host, are gone. Where being away is normal, or the players are strangers, nobody does.
func (t *Table) updateActingHost() {
	t.mu.Lock()
	defer t.mu.Unlock()
	var candidates []domain.PlayerID
	if s := t.state; !s.Terms.Quick && !s.Terms.OverDays() {
		for _, occupant := range s.Seats {
			candidates = append(candidates, occupant.Player)
		}
	}
	t.presence.UpdateActingHost(func(p domain.PlayerID) bool { return t.holdsRole(p) || p == t.room().ActingHost }, candidates)
}

// Appoint makes a seat's person a host: beside the one who asks, or in their place.
func (t *Table) Appoint(ctx context.Context, by domain.PlayerID, seat engine.Seat, share bool) error {
	return t.do(ctx, func(e *edit) error {
		t.mu.Lock()
		defer t.mu.Unlock()
		switch {
		case !t.holdsRole(by):
			return ErrActingHost
		case !e.occupied(seat):
			return errNoSeat
		case e.Seats[seat].Player == 0 || e.Seats[seat].Keeper != 0:
			return ErrCannotHost
		}
		hosts := e.Hosts()
		if !share {
			hosts = without(hosts, by)
		}
		e.setHosts(with(hosts, e.Seats[seat].Player))
		return nil
	})
}

// CheckMayRemove keeps someone who only acts as host from freeing a host's seat, which would give them its hand and the role.
func (t *Table) CheckMayRemove(by domain.PlayerID, seat engine.Seat) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if s := t.state; s.occupied(seat) && t.holdsRole(s.Seats[seat].Player) && !t.holdsRole(by) {
		return ErrActingHost
	}
	return nil
}

// dismissHost takes the role from a player, unless nobody else could hold it.
func (e *edit) dismissHost(player domain.PlayerID) {
	hosts := without(e.Hosts(), player)
	heir := slices.IndexFunc(e.Seats, func(o domain.Occupant) bool { return o.Player != 0 && o.Keeper == 0 })
	switch {
	case len(hosts) > 0:
		e.setHosts(hosts)
	case heir >= 0:
		e.setHosts([]domain.PlayerID{e.Seats[heir].Player})
	}
}

func (e *edit) setHosts(hosts []domain.PlayerID) {
	e.Host, e.Terms.CoHosts = hosts[0], without(hosts, hosts[0])
}

// Lock keeps newcomers from taking a seat, or lets them again.
func (t *Table) Lock(ctx context.Context, locked bool) error {
	return t.do(ctx, func(e *edit) error {
		e.Terms.Locked = locked
		return nil
	})
}

func (e *edit) checkUnlocked(player domain.Player) error {
	if e.Terms.Locked && !e.table.Hosts(player.Device()) {
		return ErrLocked
	}
	return nil
}

// with and without leave their list as it was, since a published state shares it.
func with[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(slices.Clone(list), item)
}

func without[T comparable](list []T, item T) (rest []T) {
	for _, other := range list {
		if other != item {
			rest = append(rest, other)
		}
	}
	return rest
}
