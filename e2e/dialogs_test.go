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

func TestWhatLiesOverAGameLeavesItsBoardInPlace(t *testing.T) {
	t.Parallel()
	p := startParlor(t)
	ann := p.newClient("Ann")
	code := ann.create("tiles", nil)
	p.newClient("Bo").act(code, "join", nil)
	ann.play(code, "pass")
	d := p.newDevice(phone).signIn(ann)
	d.visit("/t/" + code)
	const board = `() => JSON.stringify(document.getElementById("board").getBoundingClientRect())`
	for _, on := range []screen{phone, phoneSide, laptop} {
		d.resize(on)
		d.settle()
		before := d.eval(board).Value.Str()
		for cover, uncover := range map[string]string{"pause": "resume", "stand-in": "come-back"} {
			ann.act(code, cover, fields{"seat": 0})
			d.see(".curtain")
			if covered := d.eval(board).Value.Str(); covered != before {
				t.Errorf("%s on the %s moved the board from %s to %s", cover, on.name, before, covered)
			}
			ann.act(code, uncover, nil)
			d.miss(".curtain")
		}
	}
}
