package kit

import (
	"testing"

	"parlor/engine"
	"parlor/internal/i18n"
)

func TestFiguresAndListsFollowTheReader(t *testing.T) {
	for code, want := range map[string][5]string{
		"en": {"21st", "1,234", "50%", "Ann and Inés", ""},
		"de": {"Platz 21", "1.234", "50\u00A0%", "Ann und Inés", "Wörter auf Englisch und Russisch"},
		"es": {"21.º", "1\u00A0234", "50\u00A0%", "Ann e Inés", "Palabras en inglés y ruso"},
		"fr": {"21e place", "1\u00A0234", "50\u00A0%", "Ann et Inés", "Mots en anglais et russe"},
		"ru": {"21-е место", "1\u00A0234", "50%", "Ann и Inés", ""},
	} {
		ctx := WithVisit(t.Context(), Visit{Language: i18n.Choose(code)})
		got := [5]string{
			PlaceText(ctx, 21), Grouped(ctx, 1234), StatText(ctx, engine.Stat{Kind: engine.Share, Value: 1, Of: 2}),
			ListNames(ctx, []string{"Ann", "Inés"}), WordsNote(ctx, "en", "ru"),
		}
		if got != want {
			t.Errorf("%s has %q, want %q", code, got, want)
		}
	}
}
