package cli

import (
	"context"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const (
	// Most of what a move allocates is dead at once, so a server with room to
	// spare collects rarely. Near memoryCap it collects as often as it must.
	gcPercent = 400
	memoryCap = 320 << 20
	// A server that allocates less than quietBytes in quietCheck is idle.
	quietCheck = 30 * time.Second
	quietBytes = 1 << 20
)

// manageMemory tunes the collector for serving, unless the owner has, and gives
// memory back to the system whenever play has ended.
func manageMemory(ctx context.Context) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(memoryCap)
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
