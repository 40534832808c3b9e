package engine_test

import (
	"errors"
	"strings"
	"testing"

	"parlor/engine"
)

func TestOptionsAreCheckedAndSpelledOneWay(t *testing.T) {
	description := engine.Description{Options: []engine.Option{
		{Name: "variant", Kind: engine.Choice, Default: "NT", Choices: []string{"NT", "PO"}},
		{Name: "size", Kind: engine.Number, Default: "5", Min: 2, Max: 9},
		{Name: "wild", Kind: engine.Flag, Default: "false"},
		{Name: "title", Kind: engine.Text, Max: 4},
	}}
	equal(t, "defaults", must(description.ParseOptions(nil)), engine.Options{"variant": "NT", "size": "5", "wild": "false", "title": ""})
	equal(t, "given",
		must(description.ParseOptions(map[string]string{"variant": " po", "size": "09 ", "wild": "ON", "title": " я "})),
		engine.Options{"variant": "PO", "size": "9", "wild": "true", "title": " я "})
	for _, c := range [][3]string{
		{"colour", "red", "unknown-option"}, {"variant", "", "option-choice"},
		{"size", "1", "option-number"}, {"size", "10", "option-number"}, {"size", "2.5", "option-number"},
		{"wild", "maybe", "option-flag"}, {"title", "яяя", "option-text"}, {"title", "\xff", "option-text"},
	} {
		_, err := description.ParseOptions(map[string]string{c[0]: c[1]})
		equal(t, c[0]+"="+c[1], errors.Is(err, &engine.Error{Code: c[2]}), true)
	}
}

func TestATextIsReadOnceAndStoredAsRead(t *testing.T) {
	errEmpty := engine.NewError(engine.Malformed, "no-words", "There are no words.")
	description := engine.Description{Options: []engine.Option{{Name: "words", Kind: engine.Text, Max: 8, Read: func(text string) (string, error) {
		if strings.TrimSpace(text) == "" {
			return "", errEmpty
		}
		return strings.Join(strings.Fields(text), ", "), nil
	}}}}
	equal(t, "none", must(description.ParseOptions(nil)), engine.Options{"words": ""})
	equal(t, "read", must(description.ParseOptions(map[string]string{"words": " a\r\nb "})), engine.Options{"words": "a, b"})
	for given, code := range map[string]string{" ": "no-words", "a b c d": "option-text"} {
		_, err := description.ParseOptions(map[string]string{"words": given})
		equal(t, given, errors.Is(err, &engine.Error{Code: code}), true)
	}
}
