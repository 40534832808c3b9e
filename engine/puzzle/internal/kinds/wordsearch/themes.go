package wordsearch

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
)

// themeList is model-written. Each line has a theme's name, which is the end of its message's key, and then its words.
//
//go:embed themes.txt
var themeList string

type theme struct {
	name  string
	words []string
}

var themes = sync.OnceValue(func() (all []theme) {
	for line := range strings.Lines(themeList) {
		name, list, _ := strings.Cut(line, ":")
		all = append(all, theme{name, strings.Fields(strings.ToUpper(list))})
	}
	return all
})

// theme names the list that holds all of the puzzle's words, if one does.
func (g *grid) theme() (name string, found bool) {
	for _, theme := range themes() {
		if !slices.ContainsFunc(g.words, func(word []rune) bool { return !slices.Contains(theme.words, string(word)) }) {
			return theme.name, true
		}
	}
	return "", false
}
