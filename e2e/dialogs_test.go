package e2e

import "testing"

func TestAStrangerFindsABotOnTheShelfAndEveryDialogInRussian(t *testing.T) {
	t.Parallel()
	d := startParlor(t).newDevice(phone)
	d.speak("ru")
	d.visit("/")
	d.inspect("home-stranger")
	d.tap("[data-open=ways-tiles]")
	d.inspect("home-ways")
	d.follow("#ways-tiles [value=easy]")
	d.inspect("name")
	d.fill("[name=name]", longName)
	d.follow("main .primary")
	d.see(".player", "бот")

	d.tap("[data-open=menu]")
	d.inspect("table-menu")
	for _, dialog := range []string{"seats-dialog", "tv-dialog", "invite"} {
		d.tap("#menu [data-open=" + dialog + "]")
		d.inspect("table-" + dialog)
		d.tap("#" + dialog + " [data-close]")
		d.tap("[data-open=menu]")
	}
	d.tap(`#controls [action$="/stand-in"] button`)
	d.see(".stood-in")
	d.inspect("table-stood-in")
	d.tap(".stood-in button")
	d.miss(".stood-in")
	d.client().play(d.code(), "resign")
	d.see("#result-card")
	d.inspect("table-result")
	d.follow("#result-card a[href*=replay]")
	d.inspect("table-replay")
}
