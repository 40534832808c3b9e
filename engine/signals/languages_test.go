package signals

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"parlor/engine"
	"parlor/engine/deck"
)

func TestAClueIsHeldAgainstTheWordsThatItsSignallerSees(t *testing.T) {
	cards := []deck.Entry{
		{Texts: map[string]string{"en": "Bread", "fr": "Pain"}},
		{Texts: map[string]string{"en": "Poison", "de": "Gift"}},
		{Texts: map[string]string{"en": "Bear", "de": "Bär"}},
		{Texts: map[string]string{"en": "Foot", "de": "Fuß"}},
		{Texts: map[string]string{"en": "Heart", "fr": "Cœur"}},
		{Texts: map[string]string{"en": "Wall", "fr": "Mur", "ru": "Край"}},
		{Texts: map[string]string{"en": "Rod", "es": "Caña", "fr": "Épée"}},
		{Texts: map[string]string{"en": "Penguin", "es": "Pingüino"}},
	}
	for i := range cards {
		cards[i].Text = cards[i].Texts["en"]
	}
	s := state{options: engine.Options{"language": "en"}, cards: cards}
	for _, clue := range []string{"pain 1", "gift 1 en", "gift 1 fr", "Bar 1 de", "mûr 1 fr", "cana 1 es", "краи 1 ru"} {
		if line, err := s.checkClue(clue); err != nil || line != "clue "+strings.Join(strings.Fields(clue)[:2], " ") {
			t.Errorf("%q gives %q, %v", clue, line, err)
		}
	}
	for _, clue := range []string{
		"bread 1", "bread 1 fr", "pain 1 fr", "GIFT 1 de", "BÄR 1 de", "Ba\u0308r 1 de", "Baer 1 de", "Fuss 1 de", "FUẞ 1 de",
		"coeur 1 fr", "CŒUR 1 fr", "epee 1 fr", "CAÑA 1 es", "pinguino 1 es", "край 1 ru",
	} {
		if _, err := s.checkClue(clue); !errors.Is(err, errOnTable) {
			t.Errorf("%q gives %v", clue, err)
		}
	}
}

func TestCardsAreShortAndReadDifferentlyInEveryLanguage(t *testing.T) {
	const longestWord = 11
	if !slices.Equal(stock.Languages(), themes.Languages()) {
		t.Errorf("there are cards in %v, and themes in %v", stock.Languages(), themes.Languages())
	}
	for _, language := range stock.Languages() {
		for _, card := range stock.Cards() {
			text := stock.Entry(card, language).Text
			if twin := cardsByWord()[language][fold(text)]; twin != card {
				t.Errorf("in %s, %s reads like %s", language, text, stock.Entry(twin, language).Text)
			}
			if slices.ContainsFunc(strings.Fields(text), func(word string) bool { return utf8.RuneCountInString(word) > longestWord }) {
				t.Errorf("%s is too wide for a phone's card", text)
			}
		}
	}
}

func TestBotsSpeakEveryLanguage(t *testing.T) {
	for _, language := range stock.Languages() {
		for _, theme := range themes.Cards() {
			word := themes.Entry(theme, language).Text
			if _, err := (state{}).checkClue(word + " 1"); err != nil || !slices.Equal(themesMeant(word, language), []string{theme}) {
				t.Errorf("in %s, %q is taken for %v, not %s: %v", language, word, themesMeant(word, language), theme, err)
			}
		}
		p := dealt(t, engine.Options{"language": language}, 4, 1)
		for p.state().phase != Over {
			p.play(rules{}.Bot(t.Context(), p.view(p.Turns()[0].Seat), engine.Medium, p.random))
		}
	}
	for language, word := range map[string]string{"en": "Gift", "de": "Poison"} {
		if got, want := themesMeant("gift", language), themesOf()[cardsByWord()["en"][fold(word)]]; !slices.Equal(got, want) {
			t.Errorf("in %s, a gift suggests %v, not %v", language, got, want)
		}
	}
}
