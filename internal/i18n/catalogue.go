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
	"sync"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"parlor/engine"
)

//go:embed messages
var files embed.FS

// Language is one translation of the catalogue.
type Language struct {
	// Code is as in HTML's lang, and Name is in the language itself.
	Code, Name string
	tag        language.Tag
	// forms is the order of a message's plural forms; the last is the fallback.
	forms    []plural.Form
	messages func() map[string][]string
}

// The languages. Each is read when it is first used.
var (
	English = newLanguage(language.English, "English", plural.One, plural.Other)
	Russian = newLanguage(language.Russian, "Русский", plural.One, plural.Few, plural.Many)
)

// Languages lists the translations, the default first.
func Languages() []*Language { return []*Language{English, Russian} }

func newLanguage(tag language.Tag, name string, forms ...plural.Form) *Language {
	return &Language{Code: tag.String(), Name: name, tag: tag, forms: forms, messages: sync.OnceValue(func() map[string][]string {
		messages, err := readMessages(tag.String())
		if err != nil {
			panic(err) // The files are embedded, and a test reads them all.
		}
		return messages
	})}
}

// Choose picks the first translation that one of the preferences names. Each
// is a language code or an Accept-Language header.
func Choose(preferences ...string) *Language {
	for _, preference := range preferences {
		tags, _, _ := language.ParseAcceptLanguage(preference)
		for _, tag := range tags {
			base, _ := tag.Base()
			for _, candidate := range Languages() {
				if candidate.Code == base.String() {
					return candidate
				}
			}
		}
	}
	return English
}

// Has reports whether there is a message for a key.
func (l *Language) Has(key string) bool { return l.messages()[key] != nil }

// Text returns a message, filled with details given as pairs of name and
// value. A key without a message comes back marked, so that tests notice.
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
	return fill(message, details)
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
	if forms := l.messages()["error."+refusal.Code]; forms != nil {
		details := slices.Clone(refusal.Details)
		for i, detail := range details {
			if cause, ok := detail.(*engine.Error); ok {
				details[i] = &engine.Error{Template: l.Refusal(cause)}
			}
		}
		return refusal.With(details...).In(forms[0])
	}
	return refusal.Error()
}

// fill replaces placeholders in one pass, so that a player's name is never
// read as one.
func fill(message string, details []any) string {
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
		} else if found {
			filled = fmt.Append(filled, value)
		} else {
			filled = append(filled, "{"+name+"}"...)
		}
	}
}

func (l *Language) formOf(count any) int {
	var n int64
	switch count := count.(type) {
	case int:
		n = int64(count)
	case int64:
		n = count
	}
	form := plural.Cardinal.MatchPlural(l.tag, int(max(n, -n)%1_000_000), 0, 0, 0, 0)
	for i, known := range l.forms {
		if known == form {
			return i
		}
	}
	return len(l.forms) - 1
}

func readMessages(code string) (map[string][]string, error) {
	paths, err := fs.Glob(files, "messages/"+code+"/*.toml")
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
