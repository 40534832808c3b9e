package e2e

import (
	"testing"
)

func TestMyGamesIsLiveAndOpensNoStaleBoard(t *testing.T) {
	t.Parallel()
	p := startParlor(t)
	ann, bo := p.newClient("Ann"), p.newClient("Bo")
	older, newer := ann.create("tiles", nil), ann.create("tiles", nil)
	bo.act(older, "join", nil)
	bo.act(newer, "join", nil)
	home := p.newDevice(phone).signIn(bo)
	first := func(code string) {
		t.Helper()
		home.until(code+" to lead", `(code) => document.querySelector(".games li").id === "game-" + code`, code)
	}
	home.visit("/")
	first(newer)
	ann.playHint(older)
	first(older)
	home.inspect("home-awaiting")

	home.follow("#game-" + older + " a")
	home.see(".turn.mine")
	ann.play(newer, "pass")
	home.see(".elsewhere")
	home.follow(".elsewhere")
	bo.play(older, "pass")
	ann.playHint(older)
	home.eval(`() => history.back()`)
	home.until("the older table", `(code) => location.pathname.endsWith(code) && (window.neverReloaded = true)`, older)
	home.showsThePresent()
}

func TestQuickMatchPairsTwoAndOffersABotToOne(t *testing.T) {
	t.Parallel()
	p := startParlor(t)
	var seekers []*device
	for _, name := range []string{"Ann", "Bo", "Cy"} {
		seeker := p.newDevice(phone).signIn(p.newClient(name))
		seeker.visit("/")
		seeker.tap("[data-open=ways-tiles]")
		seeker.follow(`form[action$="/quick/tiles"] button`)
		seekers = append(seekers, seeker)
	}
	seekers[0].see(".player", "Bo")
	seekers[1].see(".player", "Ann")
	seekers[2].inspect("quick-match")
	seekers[2].tap("#bot-offer button")
	seekers[2].see(".player", "bot")
}

func TestALobbyWithBotsAWatcherAndANudge(t *testing.T) {
	t.Parallel()
	p := startParlor(t)
	host := p.newDevice(laptop).signIn(p.newClient("Sam"))
	host.visit("/new/tiles?seats=4&challenge=double")
	host.inspect("set-up")
	host.follow("main form .primary")
	host.tap(`form[action$="/bots"] button`)
	host.see(".seat", "bot")
	host.tap(`form[action$="/remove"] button`)
	host.miss(`form[action$="/remove"]`)

	guest := p.newDevice(phone)
	guest.visit("/t/" + host.code())
	guest.inspect("join")
	guest.checkFits("join")
	guest.fill("#join [name=name]", "Sam")
	guest.follow("#join button")
	host.see(".seat", "Sam 2")
	host.inspect("lobby")
	guest.inspect("lobby-guest")
	host.tap("#start button")

	guest.tap(`form[action$="/nudge"] button`)
	host.see(".message.nudged")
	guest.tap(`form[action$="/nudge"] button`)
	guest.see("#table-refusal", "just been nudged")

	watcher := p.newDevice(laptop)
	watcher.visit("/t/" + host.code())
	watcher.inspect("full")
	watcher.follow(".join a.primary")
	watcher.fill("#chat-name", "Cy")
	watcher.fill("#chat-text", "Good luck")
	watcher.leavePage(func() { watcher.keys("Enter") })
	host.see(".message", "Good luck")
	watcher.miss("#tiles-rack")
	watcher.inspect("watching")
}

func TestTheStarterOfAnOpenGameMovesBeforeAnyoneJoins(t *testing.T) {
	t.Parallel()
	p := startParlor(t)
	ann := tilesPlayer{p.newDevice(phone).signIn(p.newClient("Ann"))}
	ann.visit("/")
	ann.follow("#new-tiles button")
	ann.tap("#start button")
	ann.takeTurn()
	ann.inspect("open-game")
	ann.checkFits("open-game")
	rack := ann.rack()

	bo := p.newDevice(phone).signIn(p.newClient("Bo"))
	bo.visit("/t/" + ann.code())
	bo.tap("#join button")
	bo.see(".turn.mine")
	ann.see(".player", "Bo")
	ann.holds(rack)
}

func TestPlainPagesInBothLanguages(t *testing.T) {
	t.Parallel()
	p := startParlor(t, "--join-secret", "sesame")
	for language, on := range map[string]screen{"en": laptop, "ru": phone} {
		d := p.newDevice(on)
		d.speak(language)
		d.visit("/me")
		d.see("html[lang=" + language + "]")
		d.inspect("gate-" + language)
		d.fill("[name=secret]", "sesame")
		d.fill("[name=name]", "Ann")
		d.follow("main form .primary")
		d.inspect("profile-" + language)
		for name, path := range map[string]string{"home": "/", "rules": "/rules/tiles", "import": "/import", "about": "/about", "no-table": "/t/gone"} {
			d.visit(path)
			d.inspect(name + "-" + language)
		}
	}
}
