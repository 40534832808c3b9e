package room

import (
	"time"

	"parlor/internal/domain"
	"parlor/server/internal/notify"
	"parlor/server/internal/presence"
)

// hereFor is how long someone is dealt into new games after their phone was last open.
const hereFor = 45 * time.Minute

// SubscribeAs is [Room.Subscribe] for a player, who counts as present meanwhile.
func (r *Room) SubscribeAs(player domain.PlayerID, to notify.Subscriber) (stop func()) {
	unsubscribe := r.Subscribe(to)
	if player == 0 {
		return unsubscribe // A room does not count visitors without a name.
	}
	r.locked(func() { r.presence.Connect(player, presence.Page) })
	return func() {
		unsubscribe()
		r.locked(func() { r.presence.Disconnect(player) })
	}
}

// MarkPresent counts a player as present for a moment. In a room a program counts as a page does.
func (r *Room) MarkPresent(player domain.PlayerID) {
	r.locked(func() { r.presence.Mark(player, presence.Page) })
}

// MarkReached records that the invitation has worked for another device.
func (r *Room) MarkReached() { r.locked(r.presence.MarkReached) }

// HasOpen reports whether a player has the room, or one of its tables, open.
func (r *Room) HasOpen(player domain.PlayerID) (open bool) {
	r.locked(func() { open = r.presence.Present(player) })
	return open
}
