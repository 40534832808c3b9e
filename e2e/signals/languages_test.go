package signals_test

import (
	"slices"
	"strings"
	"testing"

	"parlor/e2e/internal/harness"
	"parlor/engine/signals"
)

func TestEachReadsTheCardsInTheirLanguageAndIsHeldToIt(t *testing.T) {
	t.Parallel()
	p := harness.Start(t, "--no-rate-limit")
	room, phone := p.NewDevice(harness.TV), p.NewDevice(harness.Phone)
	code, crowd := seat(p, 4, harness.Fields{"language": "de"})
	_ = crowd[0].Try("POST", "/tables/"+code+"/moves", harness.Fields{"move": "next " + viewOf(crowd[0], code).Step, "seq": 0}, nil) // The timer may come first.
	signaller := crowd[viewOf(crowd[0], code).Awaited[0]]
	cards := viewOf(signaller, code).Cards
	card := cards[slices.IndexFunc(cards, func(c signals.Card) bool { return c.In("fr") != c.Text && !strings.Contains(c.In("fr"), " ") })]
	room.Speak("de")
	room.Visit("/t/" + code + "/tv")
	room.See(".signals-face", card.In("de"))
	phone.SignIn(signaller)
	for _, language := range []string{"es", "fr"} {
		phone.Speak(language)
		phone.Visit("/t/" + code)
		phone.See(".signals-face", card.In(language))
		look("signals-in-"+language, phone)
	}
	phone.Fill("[name=word]", card.In("fr"))
	phone.Keys("Enter")
	phone.See(".signals-form .refusal", "est sur la table")
	phone.Fill("[name=word]", "Bœuf")
	phone.Keys("Enter")
	room.See(".signals-clue", "Bœuf")
	look("signals-in-two-languages", room, phone)
}
