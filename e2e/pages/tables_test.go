package pages_test

import (
	"testing"

	"parlor/e2e/internal/harness"
)

func TestMyGamesIsLiveAndOpensNoStaleBoard(t *testing.T) {
	t.Parallel()
	p := harness.Start(t)
	ann, bo := p.NewClient("Ann"), p.NewClient("Bo")
	older, newer := ann.Create("tiles", nil), ann.Create("tiles", nil)
	bo.Act(older, "join", nil)
	bo.Act(newer, "join", nil)
	home := p.NewDevice(harness.Phone).SignIn(bo)
	first := func(code string) {
		t.Helper()
		home.Until(code+" to lead", `(code) => document.querySelector(".games li").id === "game-" + code`, code)
	}
	home.Visit("/")
	first(newer)
	ann.PlayHint(older)
	first(older)
	home.Inspect("home-awaiting")

	home.Follow("#game-" + older + " a")
	home.See(".turn.mine")
	ann.Play(newer, "pass")
	home.See(".elsewhere")
	home.Follow(".elsewhere")
	bo.Play(older, "pass")
	ann.PlayHint(older)
	home.Travel(-1)
	home.Until("the older table", `(code) => location.pathname.endsWith(code) && (window.neverReloaded = true)`, older)
	home.ShowsThePresent()
}

func TestQuickMatchPairsTwoAndOffersABotToOne(t *testing.T) {
	t.Parallel()
	p := harness.Start(t)
	var seekers []*harness.Device
	for _, name := range []string{"Ann", "Bo", "Cy"} {
		seeker := p.NewDevice(harness.Phone).SignIn(p.NewClient(name))
		seeker.Visit("/")
		seeker.Tap("[data-open=ways-tiles]")
		seeker.Follow(`form[action$="/quick/tiles"] button`)
		seekers = append(seekers, seeker)
	}
	seekers[0].See(".player", "Bo")
	seekers[1].See(".player", "Ann")
	seekers[2].Inspect("quick-match")
	seekers[2].Tap("#bot-offer button")
	seekers[2].See(".player", "bot")
}

func TestALobbyWithBotsAWatcherAndANudge(t *testing.T) {
	t.Parallel()
	p := harness.Start(t)
	host := p.NewDevice(harness.Laptop).SignIn(p.NewClient("Sam"))
	host.Visit("/new/tiles?seats=4&challenge=double")
	host.Inspect("set-up")
	host.Follow("main form .primary")
	host.Tap(`form[action$="/bots"] button`)
	host.See(".seat", "bot")
	host.Tap(`form[action$="/remove"] button`)
	host.Miss(`form[action$="/remove"]`)

	guest := p.NewDevice(harness.Phone)
	guest.Visit("/t/" + host.Code())
	guest.Inspect("join")
	guest.CheckFits("join")
	guest.Fill("#join [name=name]", "Sam")
	guest.Follow("#join button")
	host.See(".seat", "Sam 2")
	host.Inspect("lobby")
	guest.Inspect("lobby-guest")
	host.Tap("#start button")

	guest.Tap(`form[action$="/nudge"] button`)
	host.See(".message.nudged")
	guest.Tap(`form[action$="/nudge"] button`)
	guest.See("#table-refusal", "just been nudged")

	watcher := p.NewDevice(harness.Laptop)
	watcher.Visit("/t/" + host.Code())
	watcher.Inspect("full")
	watcher.Follow(".join a.primary")
	watcher.Fill("#chat-name", "Cy")
	watcher.Fill("#chat-text", "Good luck")
	watcher.LeavePage(func() { watcher.Keys("Enter") })
	host.See(".message", "Good luck")
	watcher.Miss("#tiles-rack")
	watcher.Inspect("watching")
}

func TestTheStarterOfAnOpenGameMovesBeforeAnyoneJoins(t *testing.T) {
	t.Parallel()
	p := harness.Start(t)
	ann := harness.TilesPlayer{Device: p.NewDevice(harness.Phone).SignIn(p.NewClient("Ann"))}
	ann.Visit("/")
	ann.Follow("#new-tiles button")
	ann.Tap("#start button")
	ann.TakeTurn()
	ann.Inspect("open-game")
	ann.CheckFits("open-game")
	rack := ann.Rack()

	bo := p.NewDevice(harness.Phone).SignIn(p.NewClient("Bo"))
	bo.Visit("/t/" + ann.Code())
	bo.Tap("#join button")
	bo.See(".turn.mine")
	ann.See(".player", "Bo")
	ann.Holds(rack)
}

func TestPlainPagesInBothLanguages(t *testing.T) {
	t.Parallel()
	p := harness.Start(t, "--join-secret", "sesame")
	for language, on := range map[string]harness.Screen{"en": harness.Laptop, "ru": harness.Phone} {
		d := p.NewDevice(on)
		d.Speak(language)
		d.Visit("/me")
		d.See("html[lang=" + language + "]")
		d.Inspect("gate-" + language)
		d.Fill("[name=secret]", "sesame")
		d.Fill("[name=name]", "Ann")
		d.Follow("main form .primary")
		d.Inspect("profile-" + language)
		for name, path := range map[string]string{"home": "/", "rules": "/rules/tiles", "import": "/import", "about": "/about", "no-table": "/t/gone"} {
			d.Visit(path)
			d.Inspect(name + "-" + language)
		}
	}
}
