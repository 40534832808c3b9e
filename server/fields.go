package server

import (
	"encoding/json"
	"net/url"
	"strconv"
	"strings"

	"parlor/engine"
)

var (
	errField       = engine.NewError(engine.Malformed, "field-missing", "The request needs “{field}”.")
	errFieldText   = engine.NewError(engine.Malformed, "field-not-text", "“{field}” must be a string.")
	errFieldInt    = engine.NewError(engine.Malformed, "field-not-number", "“{field}” must be a whole number, 0 or more.")
	errFieldMap    = engine.NewError(engine.Malformed, "field-not-object", "“{field}” must be an object of strings, numbers and booleans.")
	errFieldFlag   = engine.NewError(engine.Malformed, "field-not-flag", "“{field}” must be true or false.")
	errUnconfirmed = engine.NewError(engine.Malformed, "unconfirmed", "That cannot be undone, so it must be confirmed.")
)

func (b body) has(name string) bool { return b.fields[name] != nil }

// text returns a field that may be left out; a number counts as its digits.
func (b body) text(name string) string {
	text, _ := scalar(b.fields[name])
	return text
}

// required returns a string that must be there, though it may be empty.
func (b body) required(name string) (string, error) {
	if !b.has(name) {
		return "", errField.With("field", name)
	}
	text, ok := b.fields[name].(string)
	if !ok {
		return "", errFieldText.With("field", name)
	}
	return text, nil
}

// count returns a whole number that must be there.
func (b body) count(name string) (int64, error) {
	if !b.has(name) {
		return 0, errField.With("field", name)
	}
	return parseCount(name, b.text(name))
}

// flag returns a true or false that must be there.
func (b body) flag(name string) (bool, error) {
	if text := b.text(name); text != "true" && text != "false" {
		return false, errFieldFlag.With("field", name)
	}
	return b.text(name) == "true", nil
}

// confirmed guards what cannot be undone against a stray request.
func (c *call) confirmed() error {
	if c.body.text("confirm") != "true" {
		return errUnconfirmed
	}
	return nil
}

func parseCount(name, text string) (int64, error) {
	n, err := strconv.ParseInt(strings.TrimSpace(text), 10, 64)
	if err != nil || n < 0 {
		return 0, errFieldInt.With("field", name)
	}
	return n, nil
}

// object returns an optional JSON object of plain values.
func (b body) object(name string) (map[string]string, error) {
	fields, ok := b.fields[name].(map[string]any)
	if !ok && b.has(name) {
		return nil, errFieldMap.With("field", name)
	}
	values := make(map[string]string, len(fields))
	for key, value := range fields {
		if values[key], ok = scalar(value); !ok {
			return nil, errFieldMap.With("field", name)
		}
	}
	return values, nil
}

// form returns the fields as a form would post them again.
func (b body) form() url.Values {
	values := url.Values{}
	for name := range b.fields {
		values.Set(name, b.text(name))
	}
	return values
}

func scalar(value any) (string, bool) {
	switch value := value.(type) {
	case string:
		return value, true
	case json.Number:
		return value.String(), true
	case bool:
		return strconv.FormatBool(value), true
	}
	return "", false
}

// queryCount reads an optional whole number from the URL.
func (c *call) queryCount(name string, fallback int64) (int64, error) {
	if text := c.r.URL.Query().Get(name); text != "" {
		return parseCount(name, text)
	}
	return fallback, nil
}
