// Package i18n is the message catalogue. Each language has a folder of TOML
// files under messages/; a message is a string with {name} placeholders, or a
// list of plural forms that the placeholder {n} chooses among.
package i18n

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"parlor/engine"
)

//go:embed messages
var files embed.FS

// Has reports whether there is a message for a key.
func (l *Language) Has(key string) bool { return l.messages()[key] != nil }

// Text returns a message, filled with details given as pairs of name and
// value. Whole numbers get the language's separators. A key without a message
// comes back marked, so that tests notice.
func (l *Language) Text(key string, details ...any) string {
	forms := l.messages()[key]
	if forms == nil {
		return Missing + key
	}
	if len(details) == 0 {
		return forms[0]
	}
	message := forms[0]
	if count, counted := detail(details, "n"); counted && len(forms) > 1 {
		message = forms[l.formOf(count)]
	}
	return l.fill(message, details)
}

func detail(details []any, name string) (value any, found bool) {
	for i := 0; i+1 < len(details); i += 2 {
		if given, _ := details[i].(string); given == name {
			return details[i+1], true
		}
	}
	return nil, false
}

// Missing starts the text of a key that has no message.
const Missing = "⟦missing⟧"

// Refusal words an error. English is in the error itself; the other languages
// have it under "error." and its code.
func (l *Language) Refusal(refusal *engine.Error) string {
	details := slices.Clone(refusal.Details)
	for i := 1; i < len(details); i += 2 {
		name, _ := details[i-1].(string)
		if cause, ok := details[i].(*engine.Error); ok {
			details[i] = &engine.Error{Template: l.Refusal(cause)}
		} else if text, ok := l.amount(name, details[i]); ok {
			details[i] = text
		}
	}
	template := refusal.Template
	if forms := l.messages()["error."+refusal.Code]; forms != nil {
		template = forms[0]
	}
	return refusal.With(details...).In(template)
}

// fill replaces placeholders in one pass, so that a player's name is never
// read as one.
func (l *Language) fill(message string, details []any) string {
	filled := make([]byte, 0, 256)
	for {
		before, rest, opened := strings.Cut(message, "{")
		name, after, closed := strings.Cut(rest, "}")
		if !opened || !closed {
			return string(append(filled, message...))
		}
		filled, message = append(filled, before...), after
		value, found := detail(details, name)
		if text, isText := value.(string); isText {
			filled = append(filled, text...)
		} else if text, isAmount := l.amount(name, value); isAmount {
			filled = append(filled, text...)
		} else if found {
			filled = fmt.Append(filled, value)
		} else {
			filled = append(filled, "{"+name+"}"...)
		}
	}
}

func readMessages(pattern string) (map[string][]string, error) {
	paths, err := fs.Glob(files, pattern)
	if err != nil {
		return nil, err
	}
	messages := map[string][]string{}
	for _, path := range paths {
		text, err := files.ReadFile(path)
		if err != nil {
			return nil, err
		}
		var tree map[string]any
		if err := toml.Unmarshal(text, &tree); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		if err := flatten(messages, "", tree); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	return messages, nil
}

func flatten(messages map[string][]string, prefix string, tree map[string]any) error {
	for name, value := range tree {
		key := prefix + name
		if branch, ok := value.(map[string]any); ok {
			if err := flatten(messages, key+".", branch); err != nil {
				return err
			}
			continue
		}
		if messages[key] != nil {
			return fmt.Errorf("%s is defined twice", key)
		}
		forms, ok := value.([]any)
		if !ok {
			forms = []any{value}
		}
		for _, form := range forms {
			messages[key] = append(messages[key], fmt.Sprint(form))
		}
	}
	return nil
}
