package words

import (
	"slices"
	"strings"
	"testing"
)

func TestLookUps(t *testing.T) {
	for _, c := range []struct {
		language, word string
		has, rude      bool
		level          Level
	}{
		{"en", "House", true, false, Commonest},
		{"en", "AA", true, false, Rare},
		{"en", "wop", true, true, Rare},
		{"en", "OK", true, false, Familiar},
		{"en", "zen", true, false, Familiar},
		{"en", "EMOJIS", true, false, Familiar},
		{"ru", "САЙТ", true, false, Familiar},
		{"ru", "блог", true, false, Familiar},
		{"en", "hous", false, false, Rare},
		{"en", "", false, false, Rare},
		{"en", "aa\naah", false, false, Rare},
		{"en", "дом", false, false, Rare},
		{"ru", "ДОМ", true, false, Familiar},
		{"ru", "Ёж", true, false, Familiar},
		{"ru", "еж", false, false, Rare},
		{"ru", "ЖИД", true, true, Familiar},
	} {
		list := Of(c.language)
		has, rude, level := list.Has(c.word), list.Rude(c.word), list.Level(c.word)
		if has != c.has || rude != c.rude || !c.rude && level != c.level {
			t.Errorf("%s %q: has %v, rude %v, level %d", c.language, c.word, has, rude, level)
		}
	}
}

func TestEveryRowIsFound(t *testing.T) {
	for _, list := range []*List{Of("en"), Of("ru")} {
		for _, rows := range append([]table{list.words, list.extra}, list.rude...) {
			for word, want := range rows.rows() {
				if got, found := rows.find(word); !found || got != want || word != strings.ToLower(strings.TrimSpace(word)) {
					t.Fatalf("%q is out of order or misspelled", word)
				}
			}
		}
	}
}

func TestPoliteFiltersAll(t *testing.T) {
	for language, count := range map[string]int{"en": 194_152 + 522, "ru": 49_462 + 428} {
		list := Of(language)
		all := slices.Collect(list.All())
		if !slices.IsSorted(all) || len(slices.Compact(all)) != count {
			t.Errorf("%s has %d words, or has them twice or out of order", language, len(all))
		}
		for _, level := range []Level{Familiar, Rare} {
			want := slices.DeleteFunc(slices.Clone(all), func(word string) bool { return list.Level(word) > level || list.Rude(word) })
			if got := slices.Collect(list.Polite(level)); !slices.Equal(got, want) {
				t.Errorf("%s up to %d: %d words, want %d", language, level, len(got), len(want))
			}
		}
	}
}

func TestAnOwnListBorrowsLevelsAndManners(t *testing.T) {
	list := New("en", "aa\nhouse\nwop\nzzyzx\n")
	if !list.Has("ZZYZX") || list.Has("cat") || list.Level("house") != Commonest || list.Level("cat") != Rare {
		t.Error("the list does not keep to its own words")
	}
	for level, want := range map[Level][]string{Everyday: {"house"}, Rare: {"aa", "house", "zzyzx"}} {
		if got := slices.Collect(list.Polite(level)); !slices.Equal(got, want) {
			t.Errorf("up to %d: %v, want %v", level, got, want)
		}
	}
}

func TestCreditsCarryTheirLicences(t *testing.T) {
	for _, credit := range Credits() {
		if !strings.Contains(credit.Licence, "Copyright") {
			t.Errorf("%s has no licence text", credit.Name)
		}
	}
}
