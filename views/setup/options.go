// Package setup draws a game's options as a form, and its rules page.
package setup

import (
	"context"
	"slices"
	"strconv"

	"parlor/engine"
	"parlor/views/kit"
)

// Setting is one option of one game, with its present value.
type Setting struct {
	engine.Option
	game  string
	Value string
	// part is set where a form shows the usual choices apart from the rare ones.
	part part
	// takesTurns is the game's, if it has a tempo.
	takesTurns func(engine.Options) bool
}

type part int

const (
	usual part = iota + 1
	rare
)

// SettingsOf pairs a game's options with the given values, or with their defaults.
func SettingsOf(game *engine.Game, values map[string]string) []Setting {
	settings := make([]Setting, len(game.Options))
	for i, option := range game.Options {
		value, given := values[option.Name]
		if !given {
			value = option.Default
		}
		settings[i] = Setting{Option: option, game: game.ID, Value: value, takesTurns: game.TakesTurns}
	}
	return settings
}

// FirstOption is the first of a game's own, which says most about how it is played.
func FirstOption(game *engine.Game) engine.Option {
	for _, option := range game.Options {
		if !(Setting{Option: option}).common() {
			return option
		}
	}
	return engine.Option{}
}

// Fold splits the settings into those that a form shows at once, which are the seats, the game's first few and the tempo,
// and those that it folds away.
func Fold(settings []Setting, few int) (shown, folded []Setting) {
	var own, common, tempo []Setting
	for _, s := range settings {
		switch {
		case s.Kind == engine.Number && s.Min == s.Max:
		case s.Name == "seats":
			shown = append(shown, s)
		case s.Name == "tempo":
			tempo = append(tempo, s)
		case s.common():
			common = append(common, s)
		default:
			own = append(own, s)
		}
	}
	first := min(few, len(own))
	// A word list stays beside the language that it decides.
	if first < len(own) && own[first].List {
		first++
	}
	for _, s := range own[:first] {
		if len(s.Usual) > 0 {
			s.part = rare
			folded, s.part = append(folded, s), usual
		}
		shown = append(shown, s)
	}
	return append(shown, tempo...), slices.Concat(folded, own[first:], common)
}

func (s Setting) common() bool {
	return s.Name == "seats" || s.Name == "clock" || s.Name == "pace" || s.Name == "tempo"
}

func (s Setting) changed() bool {
	return s.Value != s.Default && (s.part != rare || slices.Contains(s.choices(), s.Value))
}

// endsTurns reports whether one choice leaves a game for several without turns.
func (s Setting) endsTurns(choice string) bool {
	return s.takesTurns != nil && !s.takesTurns(engine.Options{"seats": "2"}.With(s.Name, choice))
}

// LiveOnly reports whether the setting does nothing over days.
func (s Setting) LiveOnly() bool { return s.Name == "clock" || s.Clock }

// Notable reports whether a guest should be told of the setting.
func (s Setting) Notable() bool {
	return s.changed() && s.Name != "seats" && (s.Kind != engine.Text || s.List || s.Name == "price")
}

// key names one of the setting's texts. An option that several games have may leave them to "option.shared".
func (s Setting) key(ctx context.Context, last string) string {
	own, shared := "option."+s.game+"."+s.Name+"."+last, "option.shared."+s.Name+"."+last
	switch language := kit.VisitOf(ctx).Language; {
	case s.common():
		return "option.common." + s.Name + "." + last
	case !language.Has("option."+s.game+"."+s.Name+".label") && language.Has(shared):
		return shared
	}
	return own
}

// Label is the setting's name in the visitor's language.
func (s Setting) Label(ctx context.Context) string {
	if s.part == rare {
		return kit.T(ctx, s.key(ctx, "rare"))
	}
	return kit.T(ctx, s.key(ctx, "label"))
}

func (s Setting) help(ctx context.Context) string {
	if !kit.VisitOf(ctx).Language.Has(s.key(ctx, "help")) {
		return ""
	}
	return kit.T(ctx, s.key(ctx, "help"))
}

// mostSegments is the longest range of numbers that is offered as buttons.
const mostSegments = 8

// choices lists the values to offer as buttons; it is nil for one that is typed.
func (s Setting) choices() []string {
	switch s.Kind {
	case engine.Flag:
		return []string{"true", "false"}
	case engine.Text:
		return nil
	case engine.Choice:
		return slices.DeleteFunc(slices.Clone(s.Choices), func(choice string) bool {
			return s.part != 0 && slices.Contains(s.Usual, choice) != (s.part == usual)
		})
	}
	choices := slices.Clone(s.Choices)
	if len(choices) == 0 && s.Max-s.Min < mostSegments {
		for n := s.Min; n <= s.Max; n++ {
			choices = append(choices, strconv.Itoa(n))
		}
	}
	// A link may hold a number that the form does not suggest.
	n, err := strconv.Atoi(s.Value)
	if len(choices) > 0 && err == nil && n >= s.Min && n <= s.Max && !slices.Contains(choices, s.Value) {
		choices = append(choices, s.Value)
	}
	return choices
}

// chosen is the button to press: the default, if the value is none of them.
func (s Setting) chosen() string {
	if slices.Contains(s.choices(), s.Value) || slices.Contains(s.Choices, s.Value) {
		return s.Value
	}
	return s.Default
}

// ValueText words one of the setting's values.
func (s Setting) ValueText(ctx context.Context, value string) string {
	switch named := s.game + "." + value + ".name"; {
	case s.List:
		return s.listName(ctx, value)
	case s.Name == "language":
		return kit.LanguageName(ctx, value)
	case s.Kind == engine.Choice && kit.VisitOf(ctx).Language.Has(named):
		return kit.T(ctx, named)
	case s.Kind == engine.Choice || kit.VisitOf(ctx).Language.Has(s.key(ctx, value)):
		return kit.T(ctx, s.key(ctx, value))
	case s.Kind == engine.Flag:
		return kit.T(ctx, "option.flag."+value)
	case s.Name == "price":
		return kit.Money(ctx, engine.Options{s.Name: value}.Price())
	case s.Name == "clock":
		seconds, _ := strconv.Atoi(value)
		return durationText(ctx, seconds)
	case s.Kind == engine.Number:
		return kit.VisitOf(ctx).Language.Numeral(value)
	}
	return value
}

func durationText(ctx context.Context, seconds int) string {
	const minute, hour, day = 60, 60 * 60, 24 * 60 * 60
	switch {
	case seconds%day == 0:
		return kit.T(ctx, "duration.days", "n", seconds/day)
	case seconds%hour == 0:
		return kit.T(ctx, "duration.hours", "n", seconds/hour)
	case seconds%minute == 0:
		return kit.T(ctx, "duration.minutes", "n", seconds/minute)
	}
	return kit.T(ctx, "duration.seconds", "n", seconds)
}
