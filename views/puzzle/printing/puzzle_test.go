package printing

import (
	"strings"
	"testing"

	"parlor/engine/puzzle"
	"parlor/engine/puzzle/pack"
	"parlor/internal/i18n"
	"parlor/views/kit"
)

func TestAPageSaysWhenItsWordsAreEnglish(t *testing.T) {
	for _, c := range []struct {
		language, kind, own string
		noted               bool
	}{
		{"de", "wordsearch", "", true}, {"de", "spell", "", true}, {"en", "wordsearch", "", false},
		{"de", "sudoku", "", false}, {"de", "wordsearch", "2x2:EIXU,EI", false},
	} {
		ctx := kit.WithVisit(t.Context(), kit.Visit{Language: i18n.Choose(c.language)})
		kind, err := puzzle.All().Find(c.kind)
		if err != nil {
			t.Fatal(err)
		}
		var entry pack.Entry
		if c.own == "" {
			entry.Generated, err = kind.Generate(ctx, "seed", 300)
		} else {
			entry.Puzzle, err = kind.Read(c.own)
		}
		var book Book
		if err == nil {
			err = book.Add(ctx, entry)
		}
		if err != nil {
			t.Fatal(err)
		}
		if got := book.Puzzles[0].Instructions; strings.Contains(got, "Engli") != c.noted {
			t.Errorf("%+v has %q", c, got)
		}
	}
}
