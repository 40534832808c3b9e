package crossfile

import (
	"html"
	"regexp"
	"strings"
	"sync"
	"unicode"
)

// Longer texts are cut, in characters.
const (
	longestTitle = 200
	longestText  = 2000
)

// Only HTML's own tags are dropped, so that a clue such as "<cough>" survives.
var markup = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?is)<script\b.*?</script>|<style\b.*?</style>|<!--.*?-->|` +
		`</?(a|b|big|br|center|code|del|div|em|font|h[1-6]|hr|i|iframe|img|ins|li|mark|ol|p|s|script|small|span|strike|strong|sub|sup|svg|tt|u|ul)(\s[^<>]*)?/?>`)
})

// plain turns a file's text into one line without tags or entities.
func plain(text string, longest int) string {
	text = markup().ReplaceAllStringFunc(text, func(tag string) string {
		name, _, _ := strings.Cut(strings.Trim(strings.ToLower(tag), "</>"), " ")
		if name == "br" || name == "p" || name == "div" || name == "li" {
			return " "
		}
		return ""
	})
	text = strings.Map(func(r rune) rune {
		if !unicode.IsSpace(r) && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			return -1
		}
		return r
	}, html.UnescapeString(text))
	letters := []rune(strings.Join(strings.Fields(text), " "))
	if len(letters) > longest {
		letters = append(letters[:longest-1], '…')
	}
	return string(letters)
}
