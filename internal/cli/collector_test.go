package cli

import "testing"

func TestMemoryIsReleasedOnceAfterWorkAndNeverDuringIt(t *testing.T) {
	const kB, MB = 1 << 10, 1 << 20
	var use heapUse
	var allocated uint64
	for _, step := range []struct {
		name        string
		added, held uint64
		due         bool
	}{
		{"the start", 5 * MB, 0, false},
		{"the lull after it", 0, 0, true},
		{"a second lull", 10 * kB, 2 * MB, false},
		{"one move", 200 * kB, 2 * MB, false},
		{"the lull after one move", 0, 2 * MB, false},
		{"a page", 3 * MB, 2 * MB, false},
		{"steady play", 200 * kB, 2 * MB, false},
		{"a lull with a large heap", 0, 90 * MB, false},
		{"a crowd's work", 30 * MB, 90 * MB, false},
		{"the lull after that", 10 * kB, 90 * MB, true},
	} {
		allocated += step.added
		if due := use.isDue(allocated, step.held); due != step.due {
			t.Errorf("%s: due is %v", step.name, due)
		}
	}
}
