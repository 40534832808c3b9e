package i18n

import (
	"strings"
	"testing"

	"parlor/engine"
)

func TestAmountsAreGroupedAndLabelsAreNot(t *testing.T) {
	type chips int64
	refusal := engine.NewError(engine.Illegal, "untranslated", "{line}: {cause}").With("line", 12345,
		"cause", engine.NewError(engine.Illegal, "untranslated", "{max} {typed}").With("max", chips(-1234567), "typed", "1000"))
	for code, want := range map[string]string{
		"en": "999 1,000 −1,234.50 | 12,000 games | 12345: −1,234,567 1000",
		"de": "999 1.000 −1.234,50 | 12.000 Spiele | 12345: −1.234.567 1000",
		"fr": "999 1~000 −1~234,50 | 12~000 parties | 12345: −1~234~567 1000",
	} {
		l := Choose(code)
		got := l.Numeral("999") + " " + l.Numeral("1000") + " " + l.Numeral("-1234.50") + " | " + l.Text("profile.played", "n", 12000) + " | " + l.Refusal(refusal)
		if got = strings.ReplaceAll(got, "\u00A0", "~"); got != want {
			t.Errorf("%s has %q, want %q", code, got, want)
		}
	}
}
