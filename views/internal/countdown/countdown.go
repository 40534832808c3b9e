// Package countdown words the time that is left of a turn over days.
package countdown

import (
	"context"
	"time"

	"parlor/views/kit"
)

const day = 24 * time.Hour

// Text gives it to the hour, and near its end to the minute.
func Text(ctx context.Context, left time.Duration) string {
	rounded := left.Round(time.Hour)
	if rounded <= day {
		return Brief(ctx, left)
	}
	days := kit.T(ctx, "duration.days", "n", int(rounded/day))
	if rounded%day == 0 {
		return days
	}
	return kit.T(ctx, "days.days-hours", "days", days, "hours", kit.T(ctx, "duration.hours", "n", int(rounded%day/time.Hour)))
}

// Brief is [Text] in one unit, for the face of a clock.
func Brief(ctx context.Context, left time.Duration) string {
	switch n, inHours := Count(left); {
	case !inHours:
		return kit.T(ctx, "duration.minutes", "n", n)
	case left < 2*day:
		return kit.T(ctx, "duration.hours", "n", n)
	}
	return kit.T(ctx, "duration.short-days", "n", int(left.Round(day)/day))
}

// Count rounds it to hours, or near its end to minutes, so that pages and notices name the same figure.
func Count(left time.Duration) (n int, inHours bool) {
	if left < 2*time.Hour {
		return int((left + time.Minute - 1) / time.Minute), false
	}
	return int(left.Round(time.Hour) / time.Hour), true
}
