package cli

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"time"
)

const (
	headroom = 32 << 20
	// mostGrowth is in per cent. Go lets even the smallest heap reach 4 MB times it, which is the headroom.
	mostGrowth = 800

	// A server that has allocated less than stirring in a lull is idle.
	lull, stirring = 3 * time.Second, 64 << 10
	// leastGarbage is the least that is worth a collection of its own.
	leastGarbage = 1 << 20
)

// paceCollector lets the heap grow by the headroom and a third between two collections. The third keeps a
// crowd's memory low, and the headroom keeps a small heap from being collected all the time. A memory limit
// would serve too, but a crowd just past it would do nothing but collect.
var paceCollector = sync.OnceFunc(func() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		setGrowth()
		go releaseWhenIdle()
	}
})

// setGrowth runs again after each collection.
func setGrowth() {
	debug.SetGCPercent(growth(heldBytes()))
	runtime.AddCleanup(new(*byte), func(struct{}) { setGrowth() }, struct{}{})
}

func growth(held uint64) (percent int) { return int(min(33+100*headroom/(held+1), mostGrowth)) }

// releaseWhenIdle gives the headroom back to the system. Go would keep it for as long as nothing happens.
func releaseWhenIdle() {
	var use heapUse
	for range time.Tick(lull) {
		if use.isDue(readMetric("/gc/heap/allocs:bytes"), heldBytes()) {
			runtime.GC() // A pool keeps its buffers through one collection.
			debug.FreeOSMemory()
		}
	}
}

// heapUse is how many bytes had been allocated at the last look, and at the last release.
type heapUse struct{ seen, released uint64 }

// isDue reports whether to release now. A large heap costs more to collect, so it waits for more garbage.
func (u *heapUse) isDue(allocated, held uint64) bool {
	idle := allocated-u.seen < stirring
	u.seen = allocated
	if !idle || allocated-u.released < max(leastGarbage, held/3) {
		return false
	}
	u.released = allocated
	return true
}

// heldBytes is what the last collection found in use.
func heldBytes() uint64 {
	return readMetric("/gc/heap/live:bytes") + readMetric("/gc/scan/stack:bytes")
}

func readMetric(name string) uint64 {
	sample := []metrics.Sample{{Name: name}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}
