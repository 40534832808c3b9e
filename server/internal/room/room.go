package room

import (
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"parlor/internal/domain"
	"parlor/server/internal/notify"
	"parlor/server/internal/presence"
)

// Room is one room in memory.
type Room struct {
	service *Service
	code    string
	// opened is when it was last asked for. The service's lock guards it.
	opened time.Time
	// editing is held for the length of a command, and reading while the cache is filled.
	editing, reading sync.Mutex
	// dealing is held from the look at who is free until they are seated.
	dealing sync.Mutex
	// changes counts what may have outdated the cache.
	changes atomic.Int64
	// version counts every change, and size the members.
	version, size atomic.Int64
	// gathering is set while subscribers have yet to be told of a change.
	gathering atomic.Bool

	// mu guards the fields below. It is never held across a table's command or a write to disk.
	mu sync.Mutex
	// state is replaced whole, and never changed in place.
	state    domain.Room
	closed   bool
	cache    *cache
	common   common
	memo     domain.Memo
	presence *presence.Tracker
	// onTV is the table that televisions were last told to show.
	onTV string
}

// Code is the unguessable part of the room's link.
func (r *Room) Code() string { return r.code }

// Stored returns the room's members and terms. The caller must not change them.
func (r *Room) Stored() domain.Room {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.state
}

// Has reports whether a player is a member.
func (r *Room) Has(player domain.PlayerID) bool { return r.Stored().IndexOf(player) >= 0 }

// Subscribe tells a subscriber of every change until stop is called. It counts nobody as present.
func (r *Room) Subscribe(to notify.Subscriber) (stop func()) {
	return r.service.events.Rooms.Subscribe(r.code, to)
}

// Refresh has the room read its tables, scores and televisions again.
func (r *Room) Refresh() {
	r.changes.Add(1)
	r.changed()
}

// gatherFor is how long, for each member, a change waits for others to join it. So a burst costs a
// crowd one update, while a small room hears of each change at once.
const gatherFor = 100 * time.Microsecond

func (r *Room) changed() {
	if r.version.Add(1); r.gathering.Swap(true) {
		return
	}
	time.AfterFunc(time.Duration(r.size.Load())*gatherFor, func() {
		r.editing.Lock() // A command that is under way joins this update too.
		r.gathering.Store(false)
		r.editing.Unlock()
		r.service.events.Rooms.Publish(notify.RoomChanged{Room: r.code})
	})
}

// set needs mu.
func (r *Room) set(state domain.Room) {
	r.state = state
	r.version.Add(1)
	r.size.Store(int64(len(state.Members)))
}

func (r *Room) locked(do func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	do()
}

// edit runs a command on a copy of the room, which is on disk before anyone
// sees it. A room that is left without members is closed.
func (r *Room) edit(command func(*domain.Room) error) error {
	r.editing.Lock()
	defer r.editing.Unlock()
	room, closed := r.state, r.closed // Only a holder of editing changes these.
	if closed {
		return ErrNoRoom
	}
	room.Members, room.Terms.Queue = slices.Clone(room.Members), slices.Clone(room.Terms.Queue)
	room.Terms.Options = maps.Clone(room.Terms.Options)
	if err := command(&room); err != nil {
		return err
	}
	var err error
	if closed = len(room.Members) == 0; closed {
		err = r.service.store.DeleteRoom(room.Code)
	} else {
		err = r.service.store.SaveRoom(room)
	}
	if err := r.service.orCannotStore(err); err != nil {
		return err
	}
	r.mu.Lock()
	r.set(room)
	r.closed = closed
	r.updateTableAccess()
	r.mu.Unlock()
	if closed {
		r.service.forget(r, 0)
	}
	r.Refresh()
	return nil
}

// UpdateTerms changes the room's terms.
func (r *Room) UpdateTerms(change func(*domain.RoomTerms)) error {
	return r.edit(func(room *domain.Room) error {
		change(&room.Terms)
		return nil
	})
}

// Rename gives the room another name. Its link stays.
func (r *Room) Rename(typed string) error {
	return r.edit(func(room *domain.Room) (err error) {
		room.Name, err = domain.ParseRoomName(typed)
		return err
	})
}

// showPlayer shows a member's new name. It stores nothing: the name is stored with the player, and the room must not count as used.
func (r *Room) showPlayer(player domain.Player) {
	r.editing.Lock()
	defer r.editing.Unlock()
	room := r.Stored()
	i := room.IndexOf(player.ID)
	if i < 0 {
		return
	}
	room.Members = slices.Clone(room.Members)
	room.Members[i].Player = player
	r.locked(func() { r.set(room) })
	r.Refresh()
}
