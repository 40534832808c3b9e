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
	// Most of what a move allocates is dead at once. The collector paces itself by
	// the live heap, so ballast, which is never touched and so takes no memory, keeps
	// a small server from collecting often, while a large one grows by little. A fixed
	// limit would do that too, but a crowd just past it would do nothing but collect.
	gcPercent   = 60
	ballastSize = 64 << 20
	// A server that allocates less than quietBytes in quietCheck is idle.
	quietCheck = 30 * time.Second
	quietBytes = 1 << 20
)

// manageMemory tunes the collector for serving, unless the owner has, and gives
// memory back to the system whenever play has ended.
func manageMemory(ctx context.Context) {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetGCPercent(gcPercent)
		defer runtime.KeepAlive(make([]byte, ballastSize))
	}
	allocated := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	var checked, freed uint64
	for ticks := time.Tick(quietCheck); ; {
		select {
		case <-ticks:
		case <-ctx.Done():
			return
		}
		metrics.Read(allocated)
		total := allocated[0].Value.Uint64()
		if total-checked < quietBytes && total-freed > 4*quietBytes {
			debug.FreeOSMemory()
			freed = total
		}
		checked = total
	}
}
