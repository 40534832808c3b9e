package views

import (
	"context"
	"slices"
	"strconv"

	"parlor/engine"
)

// setting is one option of one game, with its present value.
type setting struct {
	engine.Option
	game  string
	value string
}

func settingsOf(game *engine.Game, values map[string]string) []setting {
	settings := make([]setting, len(game.Options))
	for i, option := range game.Options {
		value, given := values[option.Name]
		if !given {
			value = option.Default
		}
		settings[i] = setting{Option: option, game: game.ID, value: value}
	}
	return settings
}

// foldSettings parts what a set-up form shows at once, the seats and the game's
// first few options, from the rest, where the game's own come before the common ones.
func foldSettings(settings []setting, few int) (shown, folded []setting) {
	var own, common []setting
	for _, s := range settings {
		switch {
		case s.Kind == engine.Number && s.Min == s.Max:
		case s.Name == "seats":
			shown = append(shown, s)
		case s.common():
			common = append(common, s)
		default:
			own = append(own, s)
		}
	}
	first := min(few, len(own))
	return append(shown, own[:first]...), slices.Concat(own[first:], common)
}

func (s setting) common() bool { return s.Name == "seats" || s.Name == "clock" || s.Name == "pace" }

func (s setting) changed() bool { return s.value != s.Default }

// notable reports whether a guest should be told of the setting.
func (s setting) notable() bool { return s.changed() && s.Name != "seats" && s.Kind != engine.Text }

func (s setting) key(last string) string {
	if s.common() {
		return "option.common." + s.Name + "." + last
	}
	return "option." + s.game + "." + s.Name + "." + last
}

func (s setting) label(ctx context.Context) string { return T(ctx, s.key("label")) }

func (s setting) help(ctx context.Context) string {
	if !VisitOf(ctx).Language.Has(s.key("help")) {
		return ""
	}
	return T(ctx, s.key("help"))
}

// mostSegments is the longest range of numbers that is offered as buttons.
const mostSegments = 8

// choices lists the values to offer as buttons; it is nil for one that is typed.
func (s setting) choices() []string {
	switch s.Kind {
	case engine.Flag:
		return []string{"true", "false"}
	case engine.Text:
		return nil
	case engine.Choice:
		return s.Choices
	}
	choices := slices.Clone(s.Choices)
	if len(choices) == 0 && s.Max-s.Min < mostSegments {
		for n := s.Min; n <= s.Max; n++ {
			choices = append(choices, strconv.Itoa(n))
		}
	}
	// A link may hold a number that the form does not suggest.
	n, err := strconv.Atoi(s.value)
	if len(choices) > 0 && err == nil && n >= s.Min && n <= s.Max && !slices.Contains(choices, s.value) {
		choices = append(choices, s.value)
	}
	return choices
}

// chosen is the button to press: the default, if the value is none of them.
func (s setting) chosen() string {
	if slices.Contains(s.choices(), s.value) {
		return s.value
	}
	return s.Default
}

func (s setting) valueText(ctx context.Context, value string) string {
	switch named := s.game + "." + value + ".name"; {
	case s.Kind == engine.Choice && VisitOf(ctx).Language.Has(named):
		return T(ctx, named)
	case s.Kind == engine.Choice || VisitOf(ctx).Language.Has(s.key(value)):
		return T(ctx, s.key(value))
	case s.Kind == engine.Flag:
		return T(ctx, "option.flag."+value)
	case s.Name == "clock":
		seconds, _ := strconv.Atoi(value)
		return durationText(ctx, seconds)
	}
	return value
}

func durationText(ctx context.Context, seconds int) string {
	const minute, hour, day = 60, 60 * 60, 24 * 60 * 60
	switch {
	case seconds%day == 0:
		return T(ctx, "duration.days", "n", seconds/day)
	case seconds%hour == 0:
		return T(ctx, "duration.hours", "n", seconds/hour)
	case seconds%minute == 0:
		return T(ctx, "duration.minutes", "n", seconds/minute)
	}
	return T(ctx, "duration.seconds", "n", seconds)
}
