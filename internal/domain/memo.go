package domain

import (
	"hash/maphash"
	"sync"
)

const (
	// memoStates is for how many states an unused entry stays at least: long enough for a turn to go to and fro.
	memoStates = 2
	// mostMemos is several times what the largest room needs.
	mostMemos = 8192
)

// Memo keeps what was made for the last few states of a table or a room. A key must hold all that its value
// was made from, so that whoever can ask for a value could have made it.
type Memo struct {
	mu    sync.Mutex
	state int
	// entries go by their keys' hashes, since a map would hash a long key again to move or drop it.
	entries map[uint64]*memoEntry
}

type memoEntry struct {
	key, value any
	// used is the last state that needed it.
	used int
}

var memoSeed = maphash.MakeSeed()

// Recall returns what was made under a key, and makes it if it is not kept. Two who ask at once may both make it.
func Recall[Key comparable, Value any](m *Memo, key Key, create func() Value) Value {
	hash := maphash.Comparable(memoSeed, key)
	if entry := m.use(hash); entry != nil && entry.key == any(key) {
		return entry.value.(Value)
	}
	value := create()
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.entries == nil || len(m.entries) >= mostMemos {
		m.entries = map[uint64]*memoEntry{}
	}
	m.entries[hash] = &memoEntry{key, value, m.state}
	return value
}

func (m *Memo) use(hash uint64) *memoEntry {
	m.mu.Lock()
	defer m.mu.Unlock()
	entry := m.entries[hash]
	if entry != nil {
		entry.used = m.state
	}
	return entry
}

// Age begins a new state, and forgets what the last few did not use.
func (m *Memo) Age() {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.state++; m.state%memoStates != 0 {
		return
	}
	for hash, entry := range m.entries {
		if m.state-entry.used > memoStates {
			delete(m.entries, hash)
		}
	}
}
