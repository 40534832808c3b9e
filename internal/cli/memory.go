package cli

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const (
	// Most of what a move allocates is dead at once, so the heap may grow by
	// headroom and a quarter between two collections. A fixed limit would serve
	// too, but a crowd just past it would do nothing but collect.
	headroom = 32 << 20
	// smallestHeap is the size below which Go does not collect at its usual pace.
	smallestHeap = 4 << 20
	// A server that allocates less than quietBytes in quietCheck is idle.
	quietCheck = 30 * time.Second
	quietBytes = 1 << 20
)

// manageMemory paces the collector for serving, unless the owner has, and gives
// memory back to the system whenever play has ended.
func manageMemory(ctx context.Context) {
	if os.Getenv("GOGC") == "" {
		paceCollector(ctx)
	}
	var checked, freed uint64
	for ticks := time.Tick(quietCheck); ; {
		select {
		case <-ticks:
		case <-ctx.Done():
			return
		}
		total := measure("/gc/heap/allocs:bytes")
		if total-checked < quietBytes && total-freed > 4*quietBytes {
			debug.FreeOSMemory()
			freed = total
		}
		checked = total
	}
}

// paceCollector runs again after every collection, until the context ends.
func paceCollector(ctx context.Context) {
	live := max(smallestHeap, measure("/gc/heap/live:bytes")+measure("/gc/scan/stack:bytes"))
	debug.SetGCPercent(int(25 + 100*headroom/live))
	if ctx.Err() == nil {
		runtime.AddCleanup(new(*byte), paceCollector, ctx)
	}
}

func measure(name string) uint64 {
	sample := []metrics.Sample{{Name: name}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}
