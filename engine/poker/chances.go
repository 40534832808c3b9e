package poker

import (
	"strings"
	"sync"

	"parlor/engine/poker/hand"
)

// mostMemos is more than the all-ins that a server shows at one time.
const mostMemos = 256

// chanceMemo works out an all-in's chances once for all who watch it.
type chanceMemo struct {
	mu    sync.Mutex
	known map[string]func() []hand.Chance
}

func (m *chanceMemo) of(public *hand.Hand) []hand.Chance {
	if m == nil {
		return public.Chances()
	}
	var key strings.Builder
	key.WriteString(string(public.Setup().Game))
	for _, action := range public.Actions() {
		key.WriteString(action.String())
	}
	m.mu.Lock()
	chances := m.known[key.String()]
	if chances == nil {
		if m.known == nil || len(m.known) == mostMemos {
			m.known = map[string]func() []hand.Chance{}
		}
		chances = sync.OnceValue(public.Chances)
		m.known[key.String()] = chances
	}
	m.mu.Unlock()
	return chances()
}
