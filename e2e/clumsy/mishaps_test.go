package clumsy_test

import (
	"slices"

	"parlor/e2e/internal/harness"
)

// mishap is a clumsy way to do an act.
type mishap struct {
	name   string
	happen func(*step)
	// suits is nil if any act does.
	suits func(*guest, act) bool
}

var mishaps = []mishap{
	{"taps twice", tapTwice, func(_ *guest, a act) bool { return !a.quick }},
	{"goes Back and Forward", calmly(backAndForward), nil},
	{"goes Back and taps again", backAndAgain, func(_ *guest, a act) bool { return a.loads }},
	{"reloads", hastily((*guest).reload), nil},
	{"opens a page of the menu", calmly(browseMenu), live},
	{"is offline", tapOffline, live},
	{"loses the answer", loseAnswer, live},
	{"hides the tab", hastily(hideTab), live},
	{"passes the phone", calmly(passPhone), func(g *guest, _ act) bool { return g.shared() }},
	{"closes the page", hastily(closePage), nil},
	{"leaves the table", leaveTable, func(g *guest, a act) bool { return live(g, a) && g.night.game.dropIn && !g.shared() }},
}

// live is false for a plain form, which the browser itself gives up on without a network.
func live(_ *guest, a act) bool { return !a.loads }

// step is an act under way.
type step struct {
	*guest
	act
	// mayBeLost is set if no page had promised to deliver it.
	mayBeLost, checked bool
}

// commitWith makes the act's last tap.
func (s *step) commitWith(touch func(harness.Point)) {
	if s.reach != nil {
		s.reach()
	}
	control := s.pastQuestion(s.control)
	if s.loads {
		s.leave(func() { s.tapWith(control, touch) })
	} else {
		s.tapWith(control, touch)
	}
}

func (s *step) commit() { s.commitWith(s.once) }

// abandon notes that the page ends while its request may still be on the way.
func (s *step) abandon() { s.mayBeLost = s.unkept }

// interrupt takes a detour before the last tap. What was drawn of the act must outlast it.
func (s *step) interrupt(detour func(*guest)) {
	s.night.note("   before the tap")
	mover, shown := s.holder, s.shownDraft()
	detour(s.guest)
	s.comeBack()
	s.handTo(mover)
	s.checkDraft(shown)
	s.commit()
}

// hastily takes a detour before the last tap, or so soon after it that its answer may not have come.
func hastily(detour func(*guest)) func(*step) {
	return func(s *step) {
		if s.night.chance(2) {
			s.interrupt(detour)
			return
		}
		s.commit()
		s.abandon()
		detour(s.guest)
	}
}

// calmly takes a detour before the last tap, or once the page has shown its result.
func calmly(detour func(*guest)) func(*step) {
	return func(s *step) {
		if s.night.chance(2) {
			s.interrupt(detour)
			return
		}
		s.commit()
		if s.checkDoneOnce(); s.night.code == "" || s.night.table(nil).Status != "over" {
			s.closeDialogs()
			detour(s.guest)
		}
	}
}

// secondTap follows the next tap with another, on whatever is in its place by then. The page makes it, since
// on a busy machine a real one would come so late that it rightly counted. An event keeps the time of its making.
const secondTap = `(pause, afterAnswer) => {
	addEventListener("click", ({ clientX, clientY }) => {
		const how = { clientX, clientY, bubbles: true, cancelable: true, detail: 2, pointerId: 1, isPrimary: true };
		const events = ["pointerdown", "pointerup", "click"].map((type) => new PointerEvent(type, how));
		const tap = () => {
			const target = document.elementFromPoint(clientX, clientY);
			for (const event of events) target?.dispatchEvent(event);
			window.again = false;
		};
		if (afterAnswer) document.addEventListener("parlor:current", () => setTimeout(tap, 50), { once: true });
		else setTimeout(tap, pause);
	}, { capture: true, once: true });
	return window.again = true;
}`

func tapTwice(s *step) {
	s.commitWith(func(at harness.Point) {
		s.ask(new(bool), secondTap, s.night.random.IntN(350), !s.loads && !s.night.chance(3))
		s.Stroke(at)
		s.await("taps", `() => window.again ? "felt no tap" : ""`)
	})
}

func backAndForward(g *guest) {
	g.leave(func() { g.travel(-1) })
	g.checkScreen()
	g.leave(func() { g.travel(1) })
	g.checkScreen()
}

func backAndAgain(s *step) {
	s.commit()
	s.leave(func() { s.travel(-1) })
	if s.checkScreen(); s.has(s.control) {
		s.follow(s.control)
		s.checkScreen()
	}
}

// browseMenu opens one of the menu's sheets or pages, and returns by Back.
func browseMenu(g *guest) {
	g.tap("[data-open=menu]")
	if g.night.chance(2) {
		g.follow(g.oneOf("#menu a[href]:not([download], [target])", "href"))
		g.checkScreen()
		g.leave(func() { g.travel(-1) })
		return
	}
	g.tap(g.oneOf("#menu [data-open]", "data-open"))
	g.checkScreen()
	g.ask(new(bool), `() => window.stays = true`)
	g.travel(-1)
	g.await("Back", `() => !window.stays ? "was left for " + location.href : document.querySelector("dialog:modal") ? "keeps its sheet open" : ""`)
}

// tapOffline taps without a network, and may close the page before there is one again.
func tapOffline(s *step) {
	connect := func(online bool) {
		s.SetOffline(!online)
		s.proxy.Treat(func(event string) []string {
			if online {
				return []string{event}
			}
			return nil
		})
	}
	s.commitWith(func(at harness.Point) {
		connect(false)
		s.Stroke(at)
	})
	s.missSomething()
	if s.night.chance(2) {
		s.night.note("   and closes the page")
		s.abandon()
		closePage(s.guest)
	}
	connect(true)
}

// loseAnswer lets the server do the act without the page hearing of it, which may then be reloaded.
func loseAnswer(s *step) {
	s.commitWith(func(at harness.Point) {
		s.settle()
		s.proxy.LosePosts.Store(1)
		s.Stroke(at)
	})
	s.night.await("taps", func() string {
		if s.proxy.LosePosts.Load() > 0 {
			return s.name + "'s page sent nothing"
		}
		return ""
	})
	if s.night.chance(2) {
		s.night.note("   and reloads")
		s.abandon()
		s.reload()
	}
}

func hideTab(g *guest) {
	g.SetHidden(true)
	g.missSomething()
	g.SetHidden(false)
}

// missSomething changes the table while a device cannot hear of it.
func (g *guest) missSomething() {
	other := g.night.guests[1-slices.Index(g.night.guests, g)]
	other.api.Act(g.night.code, "chat", harness.Fields{"text": "Still there?"})
}

// passPhone gives it to another, who finds the replay in a second tab and tries Back.
func passPhone(g *guest) {
	last := g.holder
	tab := &guest{Device: g.NewTab(), night: g.night, name: g.name, proxy: g.proxy}
	tab.visit("/t/" + g.night.code + "/replay?step=9999")
	g.cover()
	g.checkScreen()
	takers := slices.DeleteFunc(slices.Clone(g.people), func(p *person) bool { return p == last || !g.has(takerButton(p)) })
	if len(takers) > 0 {
		g.handTo(pick(g.night, takers...))
		g.checkScreen()
	}
	tab.holder = g.holder
	g.night.await("secrets", func() string { return tab.leak(tab.look()) })
	tab.CloseTab()
	backAndForward(g)
}

func closePage(g *guest) {
	g.leave(func() { g.Check(g.Tab.Navigate("about:blank")) })
}

// leaveTable gives the seat up after the act, and thinks better of it.
func leaveTable(s *step) {
	s.commit()
	if s.checkDoneOnce(); s.night.table(nil).Status == "over" {
		return
	}
	s.closeDialogs()
	s.tap("[data-open=menu]")
	s.follow(`#tools [action$="/leave"] button`)
	s.comeBack()
	s.checkScreen()
	s.tap(`form[action$="/join"] button.primary`)
	s.comeBack()
	if s.night.table(s.holder).Seat == nil {
		s.night.fail("losses", "%s came back to no seat", s.name)
	}
}
