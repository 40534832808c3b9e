package crossfile

import (
	"html"
	"slices"
	"strings"
	"unicode"

	markup "golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// Longer texts are cut, in characters.
const (
	longestTitle = 200
	longestText  = 2000
)

// Only these tags are dropped, so that a clue such as "<cough>" survives.
var (
	breakingTags = []atom.Atom{atom.Br, atom.Div, atom.Hr, atom.Li, atom.P}
	codeTags     = []atom.Atom{atom.Script, atom.Style}
	otherTags    = []atom.Atom{
		atom.A, atom.B, atom.Big, atom.Center, atom.Code, atom.Del, atom.Em, atom.Font, atom.H1, atom.H2, atom.H3,
		atom.H4, atom.H5, atom.H6, atom.I, atom.Iframe, atom.Img, atom.Ins, atom.Mark, atom.Ol, atom.S, atom.Small,
		atom.Span, atom.Strike, atom.Strong, atom.Sub, atom.Sup, atom.Svg, atom.Tt, atom.U, atom.Ul,
	}
)

// plain turns a file's text into one line without tags or entities.
func plain(text string, longest int) string {
	if strings.Contains(text, "<") {
		text = withoutTags(text)
	}
	text = strings.Map(func(r rune) rune {
		if !unicode.IsSpace(r) && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			return -1
		}
		return r
	}, html.UnescapeString(text))
	var letters []rune
	for word := range strings.FieldsSeq(text) {
		if len(letters) > 0 {
			letters = append(letters, ' ')
		}
		if letters = append(letters, []rune(word)...); len(letters) > longest {
			return string(letters[:longest-1]) + "…"
		}
	}
	return string(letters)
}

func withoutTags(text string) string {
	var kept strings.Builder
	tokens := markup.NewTokenizer(strings.NewReader(text))
	for inCode := false; ; {
		kind := tokens.Next()
		raw := string(tokens.Raw())
		name, _ := tokens.TagName()
		switch tag := atom.Lookup(name); {
		case kind == markup.ErrorToken:
			return kept.String() + raw // What is left is no whole tag, as in "a<b".
		case slices.Contains(codeTags, tag):
			inCode = kind == markup.StartTagToken
		case slices.Contains(breakingTags, tag):
			kept.WriteByte(' ')
		case !inCode && !slices.Contains(otherTags, tag) && !strings.HasPrefix(raw, "<!--"):
			kept.WriteString(raw)
		}
		if !inCode {
			tokens.NextIsNotRawText()
		}
	}
}
