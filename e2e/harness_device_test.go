package e2e

import (
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

// patience bounds every wait. It is long, since it only ends a test that has failed anyway.
const patience = 45 * time.Second

// screen is a kind of device.
type screen struct {
	name          string
	width, height int
	touch         bool
}

var (
	phone     = screen{"phone", 360, 640, true}
	phoneSide = screen{"phone-side", 640, 360, true}
	laptop    = screen{"laptop", 1366, 768, false}
	tv        = screen{"tv", 1920, 1080, false}
)

// device is one person's browser, with cookies of its own. A script error, a
// breach of the content policy or a missing asset on it fails the test.
type device struct {
	t       testing.TB
	server  *parlor
	screen  screen
	context *rod.Browser
	page    *rod.Page
}

func (p *parlor) newDevice(on screen) *device {
	p.t.Helper()
	context, err := browser(p.t).Incognito()
	if err != nil {
		p.t.Fatal(err)
	}
	p.t.Cleanup(func() { _ = context.Close() })
	return (&device{t: p.t, server: p, screen: on, context: context}).newTab()
}

// newTab opens another tab with the same cookies.
func (d *device) newTab() *device {
	d.t.Helper()
	tab := *d
	var err error
	tab.page, err = d.context.Page(proto.TargetCreateTarget{})
	d.check(err)
	tab.resize(d.screen)
	// Every tab is in front of somebody.
	d.check(proto.EmulationSetFocusEmulationEnabled{Enabled: true}.Call(tab.page))
	tab.watchForFaults()
	return &tab
}

func (d *device) watchForFaults() {
	var mu sync.Mutex
	var faults []string
	note := func(fault string) {
		mu.Lock()
		defer mu.Unlock()
		faults = append(faults, fault)
	}
	page, stop := d.page.WithCancel()
	go page.EachEvent(func(e *proto.RuntimeExceptionThrown) {
		details, _ := json.Marshal(e.ExceptionDetails)
		note(string(details))
	}, func(e *proto.LogEntryAdded) {
		missingAsset := strings.Contains(e.Entry.URL, "/static/") && strings.Contains(e.Entry.Text, "404")
		if missingAsset || strings.Contains(e.Entry.Text, "Content Security Policy") {
			note(e.Entry.Text + " " + e.Entry.URL)
		}
	})()
	d.t.Cleanup(func() {
		stop()
		mu.Lock()
		defer mu.Unlock()
		for _, fault := range faults {
			d.t.Errorf("the %s reported: %s", d.screen.name, fault)
		}
	})
}

func (d *device) check(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatalf("on the %s: %v", d.screen.name, err)
	}
}

func (d *device) resize(to screen) {
	d.t.Helper()
	d.screen = to
	d.check(d.page.SetViewport(&proto.EmulationSetDeviceMetricsOverride{Width: to.width, Height: to.height, DeviceScaleFactor: 1, Mobile: to.touch}))
	d.check(proto.EmulationSetTouchEmulationEnabled{Enabled: to.touch}.Call(d.page))
}

// speak sets the browser's language, as "ru".
func (d *device) speak(language string) {
	d.t.Helper()
	d.check(d.page.SetUserAgent(&proto.NetworkSetUserAgentOverride{UserAgent: "Chromium", AcceptLanguage: language}))
}

// visit opens a path of the server, or a whole URL.
func (d *device) visit(target string) {
	d.t.Helper()
	if strings.HasPrefix(target, "/") {
		target = d.server.url(target)
	}
	d.leavePage(func() { d.check(d.page.Timeout(patience).Navigate(target)) })
}

func (d *device) reload() {
	d.t.Helper()
	d.leavePage(func() { d.check(proto.PageReload{}.Call(d.page)) })
}

// leavePage does something that loads a page, and waits until that page's scripts have run.
func (d *device) leavePage(act func()) {
	d.t.Helper()
	d.eval(`() => { window.left = true }`)
	act()
	d.until("the next page", `() => !window.left && document.readyState === "complete"`)
}

// eval calls a JavaScript function in the page.
func (d *device) eval(function string, args ...any) *proto.RuntimeRemoteObject {
	d.t.Helper()
	result, err := d.page.Timeout(patience).Eval(function, args...)
	d.check(err)
	return result
}

// until waits for a JavaScript function to return something true, across page loads.
func (d *device) until(what, function string, args ...any) {
	d.t.Helper()
	var last error
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(25 * time.Millisecond) {
		var result *proto.RuntimeRemoteObject
		result, last = d.page.Timeout(patience).Eval(`async (...args) => Boolean(await (`+function+`)(...args))`, args...)
		if last == nil && result.Value.Bool() {
			return
		}
	}
	d.t.Fatalf("the %s waited in vain for %s (%v). It shows:\n%s", d.screen.name, what, last, d.text("body"))
}

// findVisible is a JavaScript function: the first visible element for a selector that holds a text.
const findVisible = `(selector, text = "") => [...document.querySelectorAll(selector)].find(
	(e) => e.checkVisibility({ visibilityProperty: true }) && (e.textContent + " " + (e.ariaLabel ?? "")).includes(text))`

// see waits for a visible element, optionally one that holds a text.
func (d *device) see(selector string, text ...string) {
	d.t.Helper()
	d.until(fmt.Sprint(selector, text), findVisible, selector, strings.Join(text, ""))
}

// miss waits until no such element is visible.
func (d *device) miss(selector string, text ...string) {
	d.t.Helper()
	d.until(fmt.Sprint("the end of ", selector, text), `(...args) => !(`+findVisible+`)(...args)`, selector, strings.Join(text, ""))
}

func (d *device) text(selector string) string {
	d.t.Helper()
	return d.eval(`(selector) => document.querySelector(selector)?.innerText ?? ""`, selector).Value.Str()
}

func (d *device) count(selector string) int {
	d.t.Helper()
	return d.eval(`(selector) => document.querySelectorAll(selector).length`, selector).Value.Int()
}

// centre waits until an element is enabled, at rest and uncovered, and returns its middle.
func (d *device) centre(selector string, text ...string) proto.Point {
	d.t.Helper()
	d.until(fmt.Sprint("a reachable ", selector, text), `async (...args) => {
		const element = (`+findVisible+`)(...args);
		if (!element || element.disabled) return false;
		const middle = () => { const r = element.getBoundingClientRect(); return [r.x + r.width / 2, r.y + r.height / 2] };
		const hit = () => { const top = document.elementFromPoint(...middle()); return element.contains(top) || [...(element.labels ?? [])].some((l) => l.contains(top)) };
		if (!hit()) element.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
		const before = String(middle());
		await new Promise(requestAnimationFrame);
		window.middle = middle();
		return before === String(window.middle) && hit();
	}`, selector, strings.Join(text, ""))
	middle := d.eval(`() => window.middle`).Value.Arr()
	return proto.Point{X: middle[0].Num(), Y: middle[1].Num()}
}

// tap touches or clicks an element, as the device would.
func (d *device) tap(selector string, text ...string) {
	d.t.Helper()
	d.stroke(d.centre(selector, text...))
}

// follow taps something that loads another page.
func (d *device) follow(selector string, text ...string) {
	d.t.Helper()
	d.leavePage(func() { d.tap(selector, text...) })
}

func (d *device) drag(from, to string) {
	d.t.Helper()
	start, end := d.centre(from), d.centre(to)
	d.stroke(start, start.Add(end).Scale(0.5), end)
}

// stroke puts a finger or the mouse down, moves it through the points and lifts it.
func (d *device) stroke(points ...proto.Point) {
	d.t.Helper()
	d.press(points[0])
	for _, point := range points[1:] {
		d.slide(point)
	}
	d.lift()
}

func (d *device) press(at proto.Point) {
	d.t.Helper()
	if d.screen.touch {
		d.check(d.page.Touch.Start(&proto.InputTouchPoint{X: at.X, Y: at.Y}))
		return
	}
	d.slide(at)
	d.check(d.page.Mouse.Down(proto.InputMouseButtonLeft, 1))
}

func (d *device) slide(to proto.Point) {
	d.t.Helper()
	if d.screen.touch {
		d.check(d.page.Touch.Move(&proto.InputTouchPoint{X: to.X, Y: to.Y}))
		return
	}
	d.check(d.page.Mouse.MoveTo(to))
}

func (d *device) lift() {
	d.t.Helper()
	if d.screen.touch {
		d.check(d.page.Touch.End())
		return
	}
	d.check(d.page.Mouse.Up(proto.InputMouseButtonLeft, 1))
}

// fill replaces what a field holds.
func (d *device) fill(selector, text string) {
	d.t.Helper()
	d.tap(selector)
	d.eval(`() => document.activeElement.select()`)
	d.check(d.page.InsertText(text))
}

func (d *device) keys(keys ...input.Key) {
	d.t.Helper()
	d.check(d.page.Keyboard.Type(keys...))
}

// code is the code of the table whose page is open.
func (d *device) code() string {
	d.t.Helper()
	return d.eval(`() => location.pathname.match(/\/t\/(\w+)/)?.[1] ?? ""`).Value.Str()
}

// client returns an API client for the device's own guest.
func (d *device) client() *client {
	d.t.Helper()
	cookies, err := d.page.Cookies(nil)
	d.check(err)
	for _, cookie := range cookies {
		if cookie.Name == "parlor" {
			return &client{server: d.server, token: cookie.Value}
		}
	}
	d.t.Fatalf("the %s has no guest", d.screen.name)
	return nil
}

// signIn makes the device a client's, for a test that is not about joining.
func (d *device) signIn(as *client) *device {
	d.t.Helper()
	d.check(d.page.SetCookies([]*proto.NetworkCookieParam{{Name: "parlor", Value: as.token, Domain: hostName, Path: "/", HTTPOnly: true}}))
	return d
}
