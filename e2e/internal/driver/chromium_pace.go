package driver

import "github.com/go-rod/rod/lib/proto"

// Slower is a [Tab] that can stand in for a slow phone. Only Chromium's can.
type Slower interface {
	SlowDown(times float64) error
}

func (t *chromiumTab) SlowDown(times float64) error {
	return proto.EmulationSetCPUThrottlingRate{Rate: times}.Call(t.page)
}
