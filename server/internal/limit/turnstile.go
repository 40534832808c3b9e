package limit

import (
	"context"
	"sync"
	"time"
)

// Turnstile lets a few of each key's requests in at once, and has the others wait.
type Turnstile struct {
	most     int
	patience time.Duration
	mu       sync.Mutex
	lanes    map[string]*lane
}

type lane struct {
	inside chan struct{}
	// users counts those inside and those waiting.
	users int
}

// NewTurnstile lets so many in for each key. Whoever waits longer than patience is turned away.
func NewTurnstile(most int, patience time.Duration) *Turnstile {
	return &Turnstile{most: most, patience: patience, lanes: map[string]*lane{}}
}

// Enter waits for a place. If it gets one, Leave must follow.
func (t *Turnstile) Enter(ctx context.Context, key string) bool {
	if t == nil {
		return true
	}
	inside := t.count(key, +1)
	select {
	case inside <- struct{}{}:
		return true
	default:
	}
	select {
	case inside <- struct{}{}:
		return true
	case <-ctx.Done():
	case <-time.After(t.patience):
	}
	t.count(key, -1)
	return false
}

// Leave gives a place up.
func (t *Turnstile) Leave(key string) {
	if t != nil {
		<-t.count(key, -1)
	}
}

func (t *Turnstile) count(key string, change int) chan struct{} {
	t.mu.Lock()
	defer t.mu.Unlock()
	l := t.lanes[key]
	if l == nil {
		l = &lane{inside: make(chan struct{}, t.most)}
		t.lanes[key] = l
	}
	if l.users += change; l.users == 0 {
		delete(t.lanes, key)
	}
	return l.inside
}
