package frame

import (
	"context"
	"math"
	"time"
)

// Work is a budget of counted effort, so that what a generator makes never
// depends on the clock. A unit is very roughly 100 ns.
type Work struct {
	done <-chan struct{}
	left int64
	// unchecked is what was spent since done was last looked at.
	unchecked int64
	cancelled bool
	// deadline, if set, ends the work too. It costs less than a context's timer.
	deadline time.Time
}

const checkEvery = 2000

// NewWork returns a budget that ends only with the context.
func NewWork(ctx context.Context) *Work { return newWork(ctx, math.MaxInt64) }

func newWork(ctx context.Context, units int64) *Work {
	return &Work{done: ctx.Done(), left: units, cancelled: ctx.Err() != nil}
}

// Spend counts effort, and reports whether to go on.
func (w *Work) Spend(units int) bool {
	w.left -= int64(units)
	if w.unchecked += int64(units); w.unchecked >= checkEvery {
		w.unchecked = 0
		select {
		case <-w.done:
			w.cancelled = true
		default:
			w.cancelled = !w.deadline.IsZero() && time.Now().After(w.deadline)
		}
	}
	return !w.Out()
}

// GiveUp spends all that is left.
func (w *Work) GiveUp() { w.left = 0 }

// Out reports whether the budget is spent or the work was cancelled.
func (w *Work) Out() bool { return w.left <= 0 || w.cancelled }
