package table

import "sync"

// Topics rings the bells of those who watch a subject, such as a room. Its zero value is ready.
type Topics struct {
	mu    sync.Mutex
	bells map[string]map[Bell]struct{}
}

// Watch rings a bell at every [Topics.Ring] of a topic, until stop is called.
func (t *Topics) Watch(topic string, bell Bell) (stop func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.bells == nil {
		t.bells = map[string]map[Bell]struct{}{}
	}
	if t.bells[topic] == nil {
		t.bells[topic] = map[Bell]struct{}{}
	}
	t.bells[topic][bell] = struct{}{}
	return func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		if delete(t.bells[topic], bell); len(t.bells[topic]) == 0 {
			delete(t.bells, topic)
		}
	}
}

// Ring tells a topic's watchers that there is something new.
func (t *Topics) Ring(topic string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for bell := range t.bells[topic] {
		bell.Ring()
	}
}

// Watched reports whether anyone watches a topic.
func (t *Topics) Watched(topic string) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return len(t.bells[topic]) > 0
}
