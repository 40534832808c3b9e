package domain

import "sync"

const (
	// memoStates is for how many states an unused entry stays at least: long enough for a turn to go to and fro.
	memoStates = 2
	// mostMemos is several times what the largest room needs.
	mostMemos = 8192
)

// Memo keeps what was made for the last few states of a table or a room. A key must hold all that its value
// was made from, so that whoever can ask for a value could have made it.
type Memo struct {
	mu      sync.Mutex
	state   int
	entries map[any]*memoEntry
}

type memoEntry struct {
	value any
	// used is the last state that needed it.
	used int
}

// Get returns nil for what is not kept.
func (m *Memo) Get(key any) any {
	m.mu.Lock()
	defer m.mu.Unlock()
	entry := m.entries[key]
	if entry == nil {
		return nil
	}
	entry.used = m.state
	return entry.value
}

// Put keeps a value.
func (m *Memo) Put(key, value any) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.entries == nil || len(m.entries) >= mostMemos {
		m.entries = map[any]*memoEntry{}
	}
	m.entries[key] = &memoEntry{value, m.state}
}

// Age begins a new state, and forgets what the last few did not use.
func (m *Memo) Age() {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.state++; m.state%memoStates != 0 {
		return
	}
	for key, entry := range m.entries {
		if m.state-entry.used > memoStates {
			delete(m.entries, key)
		}
	}
}
