package main

import (
	"fmt"
	"slices"
	"sync"
	"time"
)

// delays collects how long things took.
type delays struct {
	mu  sync.Mutex
	all []time.Duration
}

func (d *delays) add(delay time.Duration) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.all = append(d.all, delay)
}

// take describes the delays since it was last called.
func (d *delays) take() string {
	d.mu.Lock()
	all := d.all
	d.all = nil
	d.mu.Unlock()
	if len(all) == 0 {
		return "nothing happened"
	}
	slices.Sort(all)
	millis := func(percent int) float64 { return all[len(all)*percent/100].Seconds() * 1000 }
	return fmt.Sprintf("half within %.2f ms, 99%% within %.1f ms, of %d", millis(50), millis(99), len(all))
}

// over describes the delays of a window, after a warm-up.
func (d *delays) over(window time.Duration) string {
	time.Sleep(window / 2)
	d.take()
	time.Sleep(window)
	return d.take()
}
