package quips_test

import (
	"strings"
	"testing"

	"parlor/e2e/internal/harness"
)

func TestFriendsAtOneTableEachReadTheirOwnLanguage(t *testing.T) {
	t.Parallel()
	p := harness.Start(t)
	small := harness.Phone
	small.Width, small.Height = 320, 568
	ines, jonas, lea, set := p.NewDevice(small).SignIn(p.NewClient("Inés")), p.NewDevice(harness.Phone), p.NewDevice(small), p.NewDevice(harness.TV)

	// The host's browser speaks Spanish, and so do her shelf, her file button and her new table.
	ines.Speak("es-MX")
	ines.Visit("/")
	ines.See(".shelved:has(#new-duel) .game-words", "Palabras en inglés")
	ines.See(".shelved:has(#new-tiles) .game-words", "Palabras en inglés y ruso")
	ines.Miss(".shelved:has(#new-quips) .game-words")
	ines.Inspect("languages-shelf")
	ines.Visit("/import")
	ines.See(".file-input", "Elegir archivo")
	ines.ChooseFile("noche.gcg", "#")
	ines.See(".file-input", "noche.gcg")
	ines.Tap(".footer .languages summary")
	ines.Inspect("languages-footer")
	ines.Visit("/")
	ines.Follow("#new-quips button")
	code, host := ines.Code(), ines.Client()

	jonas.Speak("de-AT")
	jonas.Visit("/t/" + code)
	jonas.Fill("#join [name=name]", "Jonas")
	jonas.Follow("#join button")

	// Léa has borrowed an English phone.
	lea.Visit("/t/" + code)
	lea.Tap(".join-actions .languages summary")
	lea.Inspect("languages-join")
	lea.Follow(".join-actions [value=fr]")
	lea.Fill("#join [name=name]", "Léa")
	lea.Follow("#join button")

	set.Visit("/tv")
	set.Follow(".tv-languages [value=de]")
	set.See("html[lang=de] .tv-code")
	set.Inspect("languages-tv")
	host.Act(code, "screens", harness.Fields{"code": strings.Join(strings.Fields(set.Text(".tv-code")), "")})
	set.See("html[lang=de] .tv-guests", "Léa")
	// Once paired, it shows its languages only to somebody at its remote.
	set.Reload()
	set.Miss(".tv-languages")
	set.Keys("Tab")
	set.See("#tv-menu [value=de][aria-pressed=true]")
	set.Inspect("languages-tv-paired")
	set.Keys("Tab")
	set.Follow("#tv-menu [value=fr]")
	set.See("html[lang=fr] .tv-guests", "Léa")

	host.Act(code, "start", nil)
	host.SkipPast(code, "gather")
	if language := viewOf(host, code).Language; language != "es" {
		t.Errorf("the table plays in %s, not in its host's language", language)
	}
	for language, d := range map[string]*harness.Device{"es": ines, "de": jonas, "fr": lea} {
		d.See("html[lang="+language+"] .quips-prompt", viewOf(d.Client(), code).Tasks[0].Prompt.Texts[language])
	}
	ines.See("#quips-form button", "Entregar")

	// Jonas changes his mind in the middle of the game, and nobody else's page follows.
	jonas.Tap("[data-open=menu]")
	jonas.Tap("#menu .languages summary")
	jonas.Inspect("languages-menu")
	jonas.Until("the menu to keep its head in sight", `() => menu.scrollHeight === menu.clientHeight`)
	jonas.Follow("#menu [value=ru]")
	jonas.See("html[lang=ru] .quips-prompt", viewOf(jonas.Client(), code).Tasks[0].Prompt.Texts["ru"])
	lea.Reload()
	lea.See("html[lang=fr] .quips-prompt")
}
