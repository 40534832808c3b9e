package kit

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"
)

// Grouped writes a number with its thousands set off.
func Grouped[N ~int | ~int64](ctx context.Context, n N) string {
	return VisitOf(ctx).Language.Numeral(strconv.FormatInt(int64(n), 10))
}

// GroupedGain is [Grouped] with a plus before a gain.
func GroupedGain[N ~int | ~int64](ctx context.Context, n N) string {
	if n > 0 {
		return "+" + Grouped(ctx, n)
	}
	return Grouped(ctx, n)
}

// Decimal is [Grouped] with so many decimals.
func Decimal(ctx context.Context, n float64, decimals int) string {
	return VisitOf(ctx).Language.Numeral(strconv.FormatFloat(n, 'f', decimals, 64))
}

// Figure writes a small number with a true minus sign.
func Figure[N ~int | ~int64](n N) string {
	return strings.Replace(strconv.FormatInt(int64(n), 10), "-", "−", 1)
}

// Signed is [Figure] with a plus before a gain.
func Signed(n int) string {
	if n > 0 {
		return "+" + Figure(n)
	}
	return Figure(n)
}

// Duration writes whole seconds as the live script does: m:ss, or h:mm:ss.
func Duration(length time.Duration) string {
	seconds := int64(length / time.Second)
	switch {
	case seconds < 0:
		return "−" + Duration(length.Abs())
	case seconds >= 3600:
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
