package kit

import (
	"context"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"parlor/engine"
)

// GameName is a game's name in the visitor's language.
func GameName(ctx context.Context, id string) string { return T(ctx, "game."+id+".name") }

// GameTagline describes a game in one line.
func GameTagline(ctx context.Context, id string) string { return T(ctx, "game."+id+".tagline") }

// Labelled puts a label and a colon before a text, spaced as the visitor's language does it.
func Labelled(ctx context.Context, label, text string) string {
	return label + T(ctx, "ui.colon") + " " + text
}

// SeatRangeText says how many can play.
func SeatRangeText(ctx context.Context, seats engine.SeatRange) string {
	if seats.Min == seats.Max {
		return T(ctx, "seat.count", "n", seats.Max)
	}
	return T(ctx, "seat.range", "min", seats.Min, "n", seats.Max)
}

// Ago says how long ago something was, in its largest unit.
func Ago(ctx context.Context, then, now time.Time) string {
	switch past := now.Sub(then); {
	case past < time.Minute:
		return T(ctx, "admin.ago.now")
	case past < time.Hour:
		return T(ctx, "admin.ago.minutes", "n", int(past.Minutes()))
	case past < 48*time.Hour:
		return T(ctx, "admin.ago.hours", "n", int(past.Hours()))
	default:
		return T(ctx, "admin.ago.days", "n", int(past.Hours()/24))
	}
}

// DateText writes a day and its month.
func DateText(ctx context.Context, day time.Time) string {
	return DayText(ctx, int(day.Month()), day.Day())
}

// DayText is [DateText] for a date that has no time.
func DayText(ctx context.Context, month, day int) string {
	number := strconv.Itoa(day)
	if day == 1 {
		number = T(ctx, "ui.first-day")
	}
	return T(ctx, "month."+strconv.Itoa(month), "day", number)
}

// BareURL is a link without its scheme, for people to read and type.
func BareURL(link string) string {
	return strings.TrimPrefix(strings.TrimPrefix(link, "http://"), "https://")
}

// LengthClass is the CSS class that sets a long headline smaller.
func LengthClass(text string) string {
	if utf8.RuneCountInString(text) > 18 {
		return "long"
	}
	return "short"
}

// CrowdClass is the CSS class that fits a list of so many people on a screen.
func CrowdClass(count int) string {
	switch {
	case count <= 4:
		return "few"
	case count <= 8:
		return "some"
	case count <= 16:
		return "many"
	}
	return "throng"
}
