package i18n

import (
	"slices"
	"sync"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// Language is one translation of the catalogue.
type Language struct {
	// Code is as in HTML's lang, and Name is in the language itself.
	Code, Name string
	tag        language.Tag
	// forms is the order of a message's plural forms.
	forms    []plural.Form
	messages func() map[string][]string
}

// English is the default, and the source of the others.
var English = newLanguage("en")

// Russian is named since it has the most plural forms, and another alphabet.
var Russian = Choose("ru")

var languages = findLanguages()

// Languages lists the translations, the default first. The caller must not change the list.
func Languages() []*Language { return languages }

// findLanguages makes a language of each folder.
func findLanguages() []*Language {
	found := []*Language{English}
	for _, folder := range must(files.ReadDir("messages")) {
		if folder.Name() != English.Code {
			found = append(found, newLanguage(folder.Name()))
		}
	}
	return found
}

// newLanguage reads only the language's name. Its messages are read when it is first used.
func newLanguage(code string) *Language {
	folder, tag := "messages/"+code, language.MustParse(code)
	return &Language{
		Code: code, Name: must(readMessages(folder + "/language.toml"))["language.own"][0], tag: tag, forms: formsOf(tag),
		messages: sync.OnceValue(func() map[string][]string { return must(readMessages(folder + "/*.toml")) }),
	}
}

// must is for the embedded files, all of which a test reads.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// formsOf lists the plural forms that whole numbers take, in Unicode's order.
func formsOf(tag language.Tag) []plural.Form {
	return slices.DeleteFunc([]plural.Form{plural.Zero, plural.One, plural.Two, plural.Few, plural.Many, plural.Other}, func(form plural.Form) bool {
		for n := range 200 {
			if plural.Cardinal.MatchPlural(tag, n, 0, 0, 0, 0) == form {
				return false
			}
		}
		return true
	})
}

func (l *Language) formOf(count any) int {
	n, _ := wholeNumber(count)
	// The rules read only the last digits, but a million must not pass for 0.
	const million = 1_000_000
	if n = max(n, -n); n > million {
		n = million + n%million
	}
	return slices.Index(l.forms, plural.Cardinal.MatchPlural(l.tag, int(n), 0, 0, 0, 0))
}

// Ordinal says which of "first", "second", "third" and "other" a place is spelled like: 21 is "first" in
// English, but "other" in French.
func (l *Language) Ordinal(place int) string {
	switch plural.Ordinal.MatchPlural(l.tag, place, 0, 0, 0, 0) {
	case plural.One:
		return "first"
	case plural.Two:
		return "second"
	case plural.Few:
		return "third"
	default:
		return "other"
	}
}

// Choose picks the first translation that one of the preferences names. Each
// is a language code or an Accept-Language header.
func Choose(preferences ...string) *Language {
	for _, preference := range preferences {
		tags, _, _ := language.ParseAcceptLanguage(preference)
		for _, tag := range tags {
			base, _ := tag.Base()
			for _, candidate := range languages {
				if candidate.Code == base.String() {
					return candidate
				}
			}
		}
	}
	return English
}
