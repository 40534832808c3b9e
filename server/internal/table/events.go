package table

import (
	"slices"

	"parlor/internal/domain"
	"parlor/internal/store"
	"parlor/server/internal/notify"
)

// Subscribe tells a subscriber of every change until stop is called. It counts nobody as present.
func (t *Table) Subscribe(to notify.Subscriber) (stop func()) {
	return t.service.events.Tables.Subscribe(t.code, to)
}

// subscribeDevice is Subscribe without the drafts of other devices.
func (t *Table) subscribeDevice(player, device domain.PlayerID, to notify.Subscriber) (stop func()) {
	return t.service.events.Tables.Handle(t.code, func(e notify.TableChanged) {
		if e.Only == 0 || e.Only == device || e.Only == player {
			to()
		}
	})
}

// publishDrafts wakes only those who wrote, since thirty may be typing at once.
func (t *Table) publishDrafts(after *state, changes []store.Change) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.state, t.version = after, t.service.version.Add(1)
	for _, change := range changes {
		for seat := range change.Drafts {
			t.service.events.Tables.Publish(notify.TableChanged{Table: t.code, Only: after.Seats[seat].Person().Device()})
		}
	}
}

// SubscribeGames tells a subscriber when a seat, the status or the turn changes
// at any of a player's tables but one, until stop is called.
func (s *Service) SubscribeGames(player domain.PlayerID, except string, to notify.Subscriber) (stop func()) {
	return s.events.GameLists.Handle(player, func(e notify.GameListChanged) {
		if e.Table != except {
			to()
		}
	})
}

// Refresh gives the table a new version, so that its pages read it again.
func (t *Table) Refresh() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.changed()
}

// changed is Refresh for a caller that holds mu.
func (t *Table) changed() {
	t.version, t.looked = t.service.version.Add(1), false
	t.service.events.Tables.Publish(notify.TableChanged{Table: t.code})
}

// publishToLists tells a table's players and its room that its row in their lists has changed.
// rearranged is false if only the turn has changed.
func (s *Service) publishToLists(before, after domain.Table, rearranged bool) {
	room, was, is := before.Terms.Room, before.Terms, after.Terms
	dealt := room != "" && (before.Status != after.Status || !slices.Equal(before.Seats, after.Seats) ||
		was.PutAway != is.PutAway || was.Pause != is.Pause || was.Halted != is.Halted)
	for i, occupant := range slices.Concat(before.Seats, after.Seats) {
		if occupant.Player == 0 || i >= len(before.Seats) && slices.Contains(before.Seats, occupant) {
			continue
		}
		s.events.GameLists.Publish(notify.GameListChanged{Player: occupant.Player, Table: before.Code})
		if dealt {
			s.events.Deals.Publish(notify.DealChanged{Player: occupant.Person().Device()})
		}
	}
	if before.Status != after.Status {
		for _, leaver := range before.Terms.Departed {
			s.events.GameLists.Publish(notify.GameListChanged{Player: leaver.Player, Table: before.Code})
		}
	}
	if room != "" && rearranged {
		s.events.RoomTables.Publish(notify.RoomTableChanged{Room: room})
	}
}
