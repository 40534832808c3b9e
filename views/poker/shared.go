package poker

import (
	"parlor/engine"
	"parlor/internal/domain"
	"parlor/views/kit"
)

// The felt, the seats of others, the history and the news are drawn once for a table and language, from a spectator's view.
var (
	spectatorsTable = domain.Derive(func(snapshot domain.Snapshot) *table {
		t := tableOf(snapshot, engine.Spectator)
		t.live = true
		return t
	})

	sharedFelt    = kit.ShareAround(bareFelt)
	sharedSeat    = kit.Share(occupant)
	sharedHistory = kit.ShareWhole(history)
	sharedOutcome = kit.ShareWhole(outcome)
	sharedStatus  = kit.ShareWhole(status)
)

// liveTable is a running or finished night, as opposed to a replay.
func liveTable(snapshot domain.Snapshot, me engine.Seat) *table {
	t := withoutEvents(snapshot, me)
	t.live, t.shared = true, spectatorsTable(snapshot.Shared())
	t.events = t.shared.Value().events // No viewer needs the cards in them.
	return t
}
