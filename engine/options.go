package engine

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

// OptionKind is the type of an option's value.
type OptionKind string

// The kinds of option.
const (
	Choice OptionKind = "choice"
	Number OptionKind = "number"
	Flag   OptionKind = "flag"
	Text   OptionKind = "text"
)

// Option describes one setting of a game.
type Option struct {
	Name string
	Kind OptionKind
	// Default is spelled as [Options] holds it: "7", "true", "void".
	Default string
	// Choices are a Choice's values, or the values that a form suggests for a Number.
	Choices []string
	// Usual, if set, are the only Choices that a form shows at once. It folds the rare ones away.
	Usual []string
	// Min and Max bound a Number. Max is also a Text's greatest length in bytes.
	Min, Max int
	// Clock marks a limit in table time, which stands in a game over days. Pages then leave it out.
	Clock bool
	// Secret keeps a value, such as uploaded answers, from every viewer.
	Secret bool
	// Files lists the extensions, such as ".txt", that a form suggests for
	// uploading a Text. A long Text can be uploaded even without any.
	Files []string
	// Binary marks a Text that is never typed: an upload arrives in base64,
	// where otherwise it is decoded as text.
	Binary bool
	// Deck marks a Text that is stored as an entry on each line, with tabs between
	// its cells. A form shows it as it was read, before play.
	Deck bool
	// List marks a Text that names one of the [WordLists], or is empty for the game's own
	// words. The list decides the option "language".
	List bool
	// Read, if set, turns a Text as people give it, such as a file, into the game's
	// own spelling, which it must take too. Only that is stored, and [Game.Start]
	// does not call Read, so a stricter reader never locks an old game.
	Read func(text string) (string, error)
}

// Options holds a value for each of a game's options, in one spelling.
type Options map[string]string

// Value returns an option's value, or its default at a table that is older than the option.
func (o Options) Value(option Option) string {
	if value, ok := o[option.Name]; ok {
		return value
	}
	return option.Default
}

// Int returns a Number.
func (o Options) Int(name string) int {
	n, _ := strconv.Atoi(o[name])
	return n
}

// Flag returns a Flag.
func (o Options) Flag(name string) bool { return o[name] == "true" }

// Seats is how many seats the game has.
func (o Options) Seats() int { return o.Int("seats") }

// Clock is the limit for a turn; zero turns every timer off.
func (o Options) Clock() time.Duration { return time.Duration(o.Int("clock")) * time.Second }

// Instant reports whether pauses made for people's sake are to be left out.
func (o Options) Instant() bool { return o["pace"] == "instant" }

// With returns a copy with one value changed.
func (o Options) With(name, value string) Options {
	changed := make(Options, len(o)+1)
	maps.Copy(changed, o)
	changed[name] = value
	return changed
}

const longestClock = 30 * 24 * 60 * 60

func commonOptions(d Description) []Option {
	clocks := []string{"0"}
	for _, seconds := range d.Clocks {
		clocks = append(clocks, strconv.Itoa(seconds))
	}
	common := []Option{
		{Name: "seats", Kind: Number, Default: strconv.Itoa(d.Seats.Default), Min: d.Seats.Min, Max: d.Seats.Max},
		{Name: "clock", Kind: Number, Default: "0", Choices: clocks, Max: longestClock},
		{Name: "pace", Kind: Choice, Default: "normal", Choices: []string{"normal", "instant"}},
	}
	if d.HasTempo() {
		common = append(common, TempoOption())
	}
	return common
}

var (
	errOptionName   = NewError(Malformed, "unknown-option", "There is no option “{name}”. This game has: {known}.")
	errOptionChoice = NewError(Malformed, "option-choice", "“{value}” is no choice for {name}. Choose from: {choices}.")
	errOptionNumber = NewError(Malformed, "option-number", "{name} must be a whole number from {min} to {max}, not “{value}”.")
	errOptionFlag   = NewError(Malformed, "option-flag", "{name} must be true or false, not “{value}”.")
	errOptionText   = NewError(Malformed, "option-text", "{name} must be UTF-8 text of at most {max} bytes.")
)

// ParseOptions checks the values that someone gave, reads their files and fills in the defaults.
func (d Description) ParseOptions(given map[string]string) (Options, error) {
	options, err := d.completeOptions(given)
	if err == nil {
		err = d.settleList(options)
	}
	if err != nil {
		return nil, err
	}
	for _, option := range d.Options {
		if option.Read == nil || options[option.Name] == "" {
			continue
		}
		read, err := option.Read(options[option.Name])
		if err == nil {
			options[option.Name], err = option.parse(read)
		}
		if err != nil {
			return nil, err
		}
	}
	return options, nil
}

func (d Description) completeOptions(given map[string]string) (Options, error) {
	options := make(Options, len(d.Options))
	known := 0
	for _, option := range d.Options {
		options[option.Name] = option.Default
		if value, ok := given[option.Name]; ok {
			parsed, err := option.parse(value)
			if err != nil {
				return nil, err
			}
			options[option.Name] = parsed
			known++
		}
	}
	if known < len(given) {
		return nil, d.unknownOption(given)
	}
	return options, nil
}

func (d Description) unknownOption(given map[string]string) error {
	names := make([]string, len(d.Options))
	for i, option := range d.Options {
		names[i] = option.Name
	}
	unknown := slices.DeleteFunc(slices.Collect(maps.Keys(given)), func(name string) bool { return slices.Contains(names, name) })
	return errOptionName.With("name", slices.Min(unknown), "known", strings.Join(names, ", "))
}

// Public returns the options without the secret ones.
func (d Description) Public(options Options) Options {
	for _, option := range d.Options {
		if option.Secret && options[option.Name] != option.Default {
			options = options.With(option.Name, option.Default)
		}
	}
	return options
}

func (o Option) parse(value string) (string, error) {
	word := strings.TrimSpace(value)
	switch o.Kind {
	case Choice:
		i := slices.IndexFunc(o.Choices, func(choice string) bool { return strings.EqualFold(choice, word) })
		if i < 0 {
			return "", errOptionChoice.With("name", o.Name, "value", value, "choices", strings.Join(o.Choices, ", "))
		}
		return o.Choices[i], nil
	case Number:
		n, err := strconv.Atoi(word)
		if err != nil || n < o.Min || n > o.Max {
			return "", errOptionNumber.With("name", o.Name, "value", value, "min", o.Min, "max", o.Max)
		}
		return strconv.Itoa(n), nil
	case Flag:
		switch strings.ToLower(word) {
		case "true", "on", "yes", "1":
			return "true", nil
		case "false", "off", "no", "0":
			return "false", nil
		}
		return "", errOptionFlag.With("name", o.Name, "value", value)
	default:
		if len(value) > o.Max || !utf8.ValidString(value) {
			return "", errOptionText.With("name", o.Name, "max", o.Max)
		}
		return value, nil
	}
}
