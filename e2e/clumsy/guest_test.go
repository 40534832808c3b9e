package clumsy_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"

	"parlor/e2e/internal/harness"
)

// guest is a device, behind a proxy of its own.
type guest struct {
	*harness.Device
	night *night
	name  string
	proxy *harness.BadProxy
	api   *harness.Client
	// people use it, its owner first. The holder last tapped its cover, and is nil while that shows.
	people []*person
	holder *person
	// place is the page that it belongs on.
	place string
	// broken is a request that the server failed at.
	broken atomic.Value
	pages  int
}

type person struct {
	name  string
	guest *guest
	// companion is their id, if the device is another's.
	companion string
}

func (n *night) newGuest(name string, on harness.Screen) *guest {
	g := &guest{Device: n.server.NewDevice(on), night: n, name: name, proxy: n.server.NewBadProxy()}
	g.proxy.Delay = func(answer *http.Response) {
		if answer.StatusCode >= http.StatusInternalServerError {
			g.broken.Store(answer.Request.URL.Path + " got " + answer.Status)
		}
	}
	if on.Name != "tv" {
		g.holder = &person{name: name, guest: g}
		g.people = []*person{g.holder}
	}
	return g
}

func (g *guest) signIn() {
	g.api = g.Server.NewClient(g.name)
	g.SignIn(g.api)
}

func (g *guest) seatCompanion(name string) {
	g.api.Act(g.night.code, "companions", harness.Fields{"companion": name})
	g.people = append(g.people, &person{name, g, g.night.idOf(name)})
}

func (n *night) idOf(name string) string {
	for _, player := range n.table(n.guests[0].people[0]).Players {
		if player.Name == name {
			return player.ID
		}
	}
	return ""
}

func (g *guest) shared() bool { return len(g.people) > 1 }

// ask calls a JavaScript function, again if the page was just giving way to another.
func (g *guest) ask(reply any, function string, args ...any) {
	g.night.await("error pages", func() string {
		result, err := g.Tab.Eval(function, args...)
		if err == nil {
			err = json.Unmarshal(result, reply)
		}
		if err != nil {
			return fmt.Sprintf("%s's page does not answer: %v", g.name, err)
		}
		return ""
	})
}

// await waits until a JavaScript function has no complaint.
func (g *guest) await(check, function string, args ...any) {
	g.T.Helper()
	g.night.await(check, func() (complaint string) {
		if g.ask(&complaint, function, args...); complaint != "" {
			return g.name + "'s page " + complaint
		}
		return ""
	})
}

func (g *guest) has(selector string) (visible bool) {
	g.ask(&visible, `(selector) => Boolean((`+harness.FindVisible+`)(selector))`, selector)
	return visible
}

// oneOf picks one of the visible elements, and selects it by an attribute.
func (g *guest) oneOf(selector, attribute string) string {
	g.See(selector)
	var values []string
	g.ask(&values, `(selector, name) => [...document.querySelectorAll(selector)].filter((e) => e.checkVisibility()).map((e) => e.getAttribute(name))`, selector, attribute)
	return fmt.Sprintf(":is(%s)[%s=%q]", selector, attribute, pick(g.night, values...))
}

// leave does something that brings another page, even one that the browser had kept.
func (g *guest) leave(do func()) {
	g.T.Helper()
	g.pages++
	g.ask(new(int), `(number) => window.leaving = number`, g.pages)
	do()
	g.await("error pages", `(number) => window.leaving !== number && document.readyState === "complete" ? "" : "stays at " + location.href`, g.pages)
}

func (g *guest) visit(path string) {
	g.leave(func() { g.Check(g.Tab.Navigate(g.proxy.URL + path)) })
}

func (g *guest) reload() { g.leave(func() { g.Check(g.Tab.Reload()) }) }

// travel presses the browser's Back or Forward.
func (g *guest) travel(steps int) {
	g.ask(new(int), `(steps) => setTimeout(() => history.go(steps), 30)`, steps)
}

// aim waits until a control can be tapped, and has the page note whether the next tap reaches it.
func (g *guest) aim(control string) harness.Point {
	g.T.Helper()
	at := g.Centre(control)
	g.ask(new(string), `(control) => {
		addEventListener("click", () => window.tap = "ignored", { capture: true, once: true });
		document.addEventListener("click", ({ target }) => window.tap = target.closest(control) ? "taken" : "ignored", { capture: true, once: true });
		return window.tap = "coming";
	}`, control)
	return at
}

// landed reports whether the tap reached its control. One that had just moved rightly ignores it.
func (g *guest) landed() (taken bool) {
	g.await("taps", `() => window.tap === "coming" ? "felt no tap" : ""`)
	g.ask(&taken, `() => window.tap !== "ignored"`)
	return taken
}

// tapWith repeats a way of tapping until it lands.
func (g *guest) tapWith(control string, touch func(harness.Point)) {
	g.T.Helper()
	g.night.await("taps", func() string {
		if touch(g.aim(control)); !g.landed() {
			return g.name + "'s page ignores taps on " + control
		}
		return ""
	})
}

func (g *guest) once(at harness.Point) { g.Stroke(at) }

func (g *guest) tap(control string) { g.tapWith(g.pastQuestion(control), g.once) }

func (g *guest) follow(control string) { g.leave(func() { g.tap(control) }) }

// pastQuestion taps a control that asks first, and gives the one that then acts.
func (g *guest) pastQuestion(control string) string {
	if g.See(control); !g.has(":is(" + control + ")[data-confirm]") {
		return control
	}
	g.tapWith(control, g.once)
	return "#confirm-yes"
}

// write types a word that is the holder's secret until the game tells it.
func (g *guest) write(field string) (draft string) {
	word := g.night.word()
	g.night.typed[word] = g.holder
	g.Fill(field, word)
	return fmt.Sprintf("document.querySelector(%q)?.value", field)
}

func (g *guest) chat() act {
	word := g.night.word()
	return act{
		what: "chats", control: ".composer .joined button",
		reach: func() {
			if !g.has("#chat-text") {
				g.tap("[data-open=chat]")
			}
			g.Fill("#chat-text", word)
		},
		times: func() int {
			return len(slices.DeleteFunc(g.night.table(g.people[0]).Chat, func(said struct{ Text string }) bool { return said.Text != word }))
		},
	}
}

func (g *guest) returnToPlace() {
	var there bool
	path, _, _ := strings.Cut(g.place, "?")
	if g.ask(&there, `(path) => location.pathname === path`, path); !there {
		g.visit(g.place)
	}
}

// comeBack returns to where the device belongs, with nothing lying over it.
func (g *guest) comeBack() {
	g.returnToPlace()
	g.settle()
	g.closeDialogs()
}

func (g *guest) closeDialogs() {
	g.ask(new(int), `() => [...document.querySelectorAll("dialog:modal:not(#result-card)")].map((dialog) => dialog.close()).length`)
}

// cover passes the phone on, unless its cover shows already.
func (g *guest) cover() {
	if !g.has("[data-cover]") {
		g.tap("[data-open=menu]")
		g.tap(`#controls [action$="/cover"] button`)
		g.See("[data-cover]")
	}
	g.holder = nil
}

// handTo puts the device in a person's hands.
func (g *guest) handTo(p *person) {
	if g.closeDialogs(); g.holder == p && !g.has("[data-cover]") {
		return
	}
	g.cover()
	g.follow(takerButton(p))
	g.holder = p
	g.settle()
}

func takerButton(p *person) string {
	return fmt.Sprintf("[data-cover] button[value=%q]", p.guest.night.idOf(p.name))
}
