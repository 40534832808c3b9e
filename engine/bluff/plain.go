package bluff

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// styleless spells alike what people type in different ways.
var styleless = strings.NewReplacer("ё", "е", "’", "'", "ʼ", "'", "`", "'")

// plain takes from a definition all that could tell a dictionary from a thumb:
// capitals, punctuation, spacing and emoji. An apostrophe or hyphen inside a
// word stays.
func plain(text string) string {
	words := strings.FieldsFunc(styleless.Replace(strings.ToLower(norm.NFKC.String(text))), func(r rune) bool {
		return !unicode.In(r, unicode.L, unicode.N, unicode.M) && r != '\'' && r != '-' || unicode.Is(unicode.Variation_Selector, r)
	})
	kept := words[:0]
	for _, word := range words {
		if word = strings.Trim(word, "'-"); strings.ContainsFunc(word, func(r rune) bool { return unicode.In(r, unicode.L, unicode.N) }) {
			kept = append(kept, word)
		}
	}
	return strings.Join(kept, " ")
}
