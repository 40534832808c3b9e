package room

import (
	"context"
	"errors"
	"slices"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/server/internal/table"
)

const mostMembers = 200

var (
	errNoMember = engine.NewError(engine.Malformed, "no-such-member", "That person is not in the room.")
	errRoomFull = engine.NewError(engine.NotNow, "room-full", "A room holds at most {max} people.")
)

// Enter makes a player a member. It does no harm to one who is.
func (r *Room) Enter(player domain.Player) error {
	r.MarkPresent(player.ID) // First, so that nobody sees them arrive as absent.
	if r.Has(player.ID) {
		return nil
	}
	return r.edit(func(room *domain.Room) error {
		switch {
		case room.IndexOf(player.ID) >= 0:
			return nil
		case room.Terms.Locked && !r.Hosts(player.Device()):
			return table.ErrLocked
		case len(room.Members) >= mostMembers:
			return errRoomFull.With("max", mostMembers)
		}
		room.Members = append(room.Members, domain.Member{Player: player})
		return nil
	})
}

// Leave takes a player, and whoever shares their device, out of the room and
// from its tables. Their points wait for them, and so does a game that is put away.
func (r *Room) Leave(ctx context.Context, player domain.PlayerID) error {
	return r.unseatAndRemove(ctx, player, func(t *table.Table, leaver domain.PlayerID) error {
		if t.Stored().Terms.PutAway {
			return nil
		}
		return t.Leave(ctx, leaver)
	})
}

// unseatAndRemove takes a device's players from their seats, and then off the list.
func (r *Room) unseatAndRemove(ctx context.Context, player domain.PlayerID, unseat func(*table.Table, domain.PlayerID) error) error {
	for _, member := range r.Stored().Members {
		if member.ID != player && member.Keeper != player {
			continue
		}
		err := r.atSeatsOf(ctx, member.ID, func(t *table.Table) error {
			if stored := t.Stored(); stored.Status == domain.Playing && stored.Terms.OverDays() {
				return nil // It outlasts the night, and a rival who hosts the room must not free the seat.
			}
			if err := unseat(t, member.ID); !errors.Is(err, table.ErrNotSeated) {
				return err
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return r.removeMember(player)
}

// removeMember takes a device's players off the list. If no host is left, the longest-standing
// member hosts. Nobody chose them, so the Wi-Fi password goes.
func (r *Room) removeMember(player domain.PlayerID) error {
	return r.edit(func(room *domain.Room) error {
		room.Members = slices.DeleteFunc(room.Members, func(m domain.Member) bool { return m.ID == player || m.Keeper == player })
		dequeue(&room.Terms, player)
		if slices.ContainsFunc(room.Members, func(m domain.Member) bool { return m.Host }) {
			return nil
		}
		room.Terms.WiFi = domain.WiFi{}
		if len(room.Members) > 0 {
			room.Members[0].Host = true
		}
		return nil
	})
}

// Remove puts a member out of the room, and frees their seats in it.
func (r *Room) Remove(ctx context.Context, by, player domain.PlayerID) error {
	switch {
	case !r.Has(player):
		return errNoMember
	case r.Stored().IsHost(player) && !r.Stored().IsHost(by):
		return table.ErrActingHost
	}
	err := r.UpdateTerms(func(terms *domain.RoomTerms) {
		terms.Removed = slices.Concat(terms.Removed[max(0, len(terms.Removed)+1-mostMembers):], []domain.PlayerID{player})
	})
	if err != nil {
		return err
	}
	return r.unseatAndRemove(ctx, player, func(t *table.Table, leaver domain.PlayerID) error {
		return t.Remove(ctx, t.Stored().SeatOf(leaver))
	})
}

// Close ends the room for good.
func (r *Room) Close(by domain.PlayerID) error {
	if !r.Stored().IsHost(by) {
		return table.ErrActingHost
	}
	return r.removeEveryone()
}

func (r *Room) removeEveryone() error {
	return r.edit(func(room *domain.Room) error {
		room.Members = nil
		return nil
	})
}

// Queue asks for a seat at the next table, or takes that back.
func (r *Room) Queue(player domain.PlayerID, queued bool) error {
	return r.UpdateTerms(func(terms *domain.RoomTerms) {
		if !queued {
			dequeue(terms, player)
		} else if !slices.Contains(terms.Queue, player) {
			terms.Queue = append(terms.Queue, player)
		}
	})
}

func dequeue(terms *domain.RoomTerms, players ...domain.PlayerID) {
	terms.Queue = slices.DeleteFunc(terms.Queue, func(queued domain.PlayerID) bool { return slices.Contains(players, queued) })
}

// atSeatsOf visits the room's unfinished tables at which a player sits.
func (r *Room) atSeatsOf(ctx context.Context, player domain.PlayerID, visit func(*table.Table) error) error {
	codes, err := r.service.store.RoomSeats(ctx, r.code, player)
	if err != nil {
		return err
	}
	return r.atTables(codes, visit)
}
