package room

import (
	"context"
	"slices"
	"time"

	"parlor/internal/domain"
	"parlor/server/internal/table"
)

// hereFor is how long someone is dealt into new games after their phone was last open.
const hereFor = 45 * time.Minute

// visit is a player's presence on any of the room's pages. It is never stored.
type visit struct {
	streams int
	last    time.Time
	present bool
}

// Touch counts a player as present for a moment.
func (r *Room) Touch(player domain.PlayerID) { r.visit(player, 0) }

// Watch is [Room.Observe] for a player, who counts as present meanwhile.
func (r *Room) Watch(player domain.PlayerID, bell table.Bell) (stop func()) {
	unwatch := r.Observe(bell)
	r.visit(player, +1)
	return func() {
		unwatch()
		r.visit(player, -1)
	}
}

// NoteArrival records that the invitation has worked for another device.
func (r *Room) NoteArrival() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.reached {
		r.reached = true
		r.ring()
	}
}

func (r *Room) visit(player domain.PlayerID, streams int) {
	if player == 0 {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.visits[player] == nil {
		r.visits[player] = &visit{}
	}
	v := r.visits[player]
	// A dead stream that closes at last is no sign of life.
	if v.streams += streams; v.present || streams >= 0 {
		v.last = time.Now()
	}
	if !v.present && streams >= 0 {
		v.present = true
		r.ring()
	}
}

// Hosts reports whether a player may do what a host does.
func (r *Room) Hosts(player domain.PlayerID) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	i := r.state.IndexOf(player)
	return i >= 0 && (r.state.Members[i].Host || player == r.acting)
}

func (r *Room) holdsRole(player domain.PlayerID) bool {
	room := r.Stored()
	i := room.IndexOf(player)
	return i >= 0 && room.Members[i].Host
}

// keep does what time alone brings about.
func (r *Room) keep(ctx context.Context) {
	r.mu.Lock()
	departed, newHost := r.expire(), r.mindHost()
	r.mu.Unlock()
	if departed || newHost {
		r.ring()
	}
	if newHost {
		r.refreshTables(ctx)
	}
	if r.service.topics.Watched(r.code) {
		r.mindAir(ctx)
	} else {
		r.service.forget(r, idleness)
	}
}

// expire needs mu.
func (r *Room) expire() (changed bool) {
	for player, v := range r.visits {
		switch quiet := time.Since(v.last); {
		case v.present && (quiet >= table.Silence || v.streams == 0 && quiet >= table.Lingering):
			v.present, changed = false, true
		case v.streams == 0 && quiet >= hereFor:
			delete(r.visits, player)
			changed = true
		}
	}
	return changed
}

// mindHost lets the longest-standing member present act as host while the hosts are gone. It needs mu.
func (r *Room) mindHost() (changed bool) {
	present := func(m domain.Member) bool { return r.visits[m.ID] != nil && r.visits[m.ID].present }
	members, acting := r.state.Members, r.acting
	switch heir := slices.IndexFunc(members, present); {
	case slices.ContainsFunc(members, func(m domain.Member) bool { return m.Host && present(m) }):
		r.hostSeen, r.acting = time.Now(), 0
	case slices.ContainsFunc(members, func(m domain.Member) bool { return m.ID == acting && present(m) }):
	case heir >= 0 && time.Since(r.hostSeen) >= table.HostAbsence:
		r.acting = members[heir].ID
	}
	return r.acting != acting
}
