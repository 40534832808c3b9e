package wordsearch

import (
	"slices"
	"testing"

	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/paper"
	"parlor/internal/i18n"
	"parlor/internal/words"
)

func TestEveryThemeIsNamedPoliteAndLongEnough(t *testing.T) {
	for _, theme := range themes() {
		for _, language := range i18n.Languages() {
			if !language.Has("puzzle.wordsearch.theme." + theme.name) {
				t.Errorf("%s has no name in %s", theme.name, language.Code)
			}
		}
		if i := slices.IndexFunc(theme.words, words.Of("en").Rude); i >= 0 {
			t.Errorf("%s holds %s", theme.name, theme.words[i])
		}
		for elo := 0; elo <= paper.MaxElo; elo += 50 {
			r := recipeFor(frame.Order{Size: frame.Nearest(Kind().Presets, elo).Size, Elo: elo})
			fitting := slices.DeleteFunc(slices.Clone(theme.words), func(word string) bool { return len(word) < r.shortest || len(word) > r.longest })
			if len(fitting) < r.words+4 {
				t.Fatalf("%s has %d words for %+v", theme.name, len(fitting), r)
			}
		}
	}
}
