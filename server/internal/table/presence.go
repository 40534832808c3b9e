package table

import (
	"time"

	"parlor/internal/domain"
)

// lingering is how long someone counts as present after their last request or
// stream. It bridges a reload, and the gap between two polls.
const lingering = 6 * time.Second

// presence is who has the table open. It is never stored.
type presence struct {
	visits map[domain.PlayerID]*visit
	// nameless counts the streams of visitors without a name.
	nameless int
}

type visit struct {
	streams int
	last    time.Time
	expiry  *time.Timer
	cursor  cursor
}

func (p *presence) has(player domain.PlayerID) bool { return p.visits[player] != nil }

// Watch rings a bell at every change, and counts the player as present, until stop is called.
func (t *Table) Watch(player domain.PlayerID, bell Bell) (stop func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.bells[bell] = struct{}{}
	t.visit(player, +1)
	return func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		delete(t.bells, bell)
		t.visit(player, -1)
	}
}

// Observe rings a bell at every change until stop is called, and counts nobody as present.
func (t *Table) Observe(bell Bell) (stop func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.bells[bell] = struct{}{}
	return func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		delete(t.bells, bell)
	}
}

// Touch counts a player as present for a moment.
func (t *Table) Touch(player domain.PlayerID) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.visit(player, 0)
}

func (t *Table) isPresent(player domain.PlayerID) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.presence.has(player)
}

// visit notes a sign of life that opened or closed some streams. It needs mu.
func (t *Table) visit(player domain.PlayerID, streams int) {
	if player == 0 {
		if t.presence.nameless += streams; streams != 0 {
			t.announce()
		}
		return
	}
	v := t.presence.visits[player]
	if v == nil {
		v = &visit{expiry: time.AfterFunc(lingering, func() { t.expire(player) })}
		if t.presence.visits == nil {
			t.presence.visits = map[domain.PlayerID]*visit{}
		}
		t.presence.visits[player] = v
		t.announce()
	}
	v.last = time.Now()
	if v.streams += streams; v.streams == 0 {
		v.expiry.Reset(lingering)
	}
}

func (t *Table) expire(player domain.PlayerID) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if v := t.presence.visits[player]; v != nil && v.streams == 0 && time.Since(v.last) >= lingering {
		delete(t.presence.visits, player)
		t.announce()
	}
}
