package harness

import (
	"errors"
	"net/http"
	"strings"
	"sync"
	"testing"

	"parlor/e2e/internal/driver"
)

// Patience bounds every wait.
const Patience = driver.Patience

// GuestCookie holds a guest's token over plain HTTP.
const GuestCookie = "parlor_http"

// Screen is a kind of device.
type Screen struct {
	Name          string
	Width, Height int
	Touch         bool
}

// The screens that every page must suit.
var (
	Phone     = Screen{"phone", 360, 640, true}
	PhoneSide = Screen{"phone-side", 640, 360, true}
	Laptop    = Screen{"laptop", 1366, 768, false}
	TV        = Screen{"tv", 1920, 1080, false}
)

// Device is one person's browser, with cookies of its own. A script error, a
// breach of the content policy or a missing asset on it fails the test.
type Device struct {
	T       testing.TB
	Server  *Server
	Screen  Screen
	Profile driver.Profile
	Tab     driver.Tab
	// Faults lists what the tab has reported so far.
	Faults func() []string
}

// NewDevice opens a blank tab in a new profile.
func (p *Server) NewDevice(on Screen) *Device {
	p.T.Helper()
	profile, err := Browser(p.T).NewProfile()
	if err != nil {
		p.T.Fatal(err)
	}
	p.T.Cleanup(func() { _ = profile.Close() })
	return (&Device{T: p.T, Server: p, Screen: on, Profile: profile}).NewTab()
}

// NewTab opens another tab with the same cookies.
func (d *Device) NewTab() *Device {
	d.T.Helper()
	other := *d
	var err error
	other.Tab, err = d.Profile.NewTab(other.collectFaults())
	d.Check(err)
	other.Resize(d.Screen)
	// Few tests run in WebKit, so it can afford to draw what an iPhone draws.
	if _, measuring := d.T.(*testing.B); !measuring && Gallery == "" && browserName() != "webkit" {
		other.KeepStill()
	}
	return &other
}

func (d *Device) collectFaults() (report func(string)) {
	var mu sync.Mutex
	var faults []string
	d.Faults = func() []string {
		mu.Lock()
		defer mu.Unlock()
		return faults
	}
	d.T.Cleanup(func() {
		for _, fault := range d.Faults() {
			d.T.Errorf("the %s reported: %s", d.Screen.Name, fault)
		}
	})
	return func(fault string) {
		mu.Lock()
		defer mu.Unlock()
		faults = append(faults, fault)
	}
}

// CloseTab closes the device's tab.
func (d *Device) CloseTab() {
	d.T.Helper()
	d.Check(d.Tab.Close())
}

// Check fails the test on an error, and names the device. It skips a test that asks too much of its browser.
func (d *Device) Check(err error) {
	d.T.Helper()
	if errors.Is(err, errors.ErrUnsupported) {
		d.T.Skip(err)
	}
	if err != nil {
		d.T.Fatalf("on the %s: %v", d.Screen.Name, err)
	}
}

// Resize changes the device's screen.
func (d *Device) Resize(to Screen) {
	d.T.Helper()
	d.Screen = to
	d.Check(d.Tab.Resize(to.Width, to.Height, to.Touch))
}

// Speak sets the browser's language, as "ru".
func (d *Device) Speak(language string) {
	d.T.Helper()
	d.Check(d.Tab.SetLanguage(language))
}

// MoveTo sets the time zone, as "Pacific/Honolulu".
func (d *Device) MoveTo(zone string) {
	d.T.Helper()
	d.Check(d.Tab.SetTimezone(zone))
}

// Prefer sets prefers-color-scheme or prefers-reduced-motion.
func (d *Device) Prefer(feature, value string) {
	d.T.Helper()
	d.Check(d.Tab.Prefer(feature, value))
}

// KeepStill turns animations off. Tests start so, since drawing them takes half of a browser's time.
func (d *Device) KeepStill() {
	d.T.Helper()
	d.Prefer("prefers-reduced-motion", "reduce")
}

// Animate turns animations on.
func (d *Device) Animate() {
	d.T.Helper()
	d.Prefer("prefers-reduced-motion", "no-preference")
}

// SetOffline makes new requests fail. A stream that is open may live on.
func (d *Device) SetOffline(offline bool) {
	d.T.Helper()
	d.Check(d.Tab.SetOffline(offline))
}

// Visit opens a path of the server, or a whole URL.
func (d *Device) Visit(target string) {
	d.T.Helper()
	if strings.HasPrefix(target, "/") {
		target = d.Server.URL(target)
	}
	d.LeavePage(func() { d.Check(d.Tab.Navigate(target)) })
}

// Reload loads the page again, and waits for it.
func (d *Device) Reload() {
	d.T.Helper()
	d.LeavePage(func() { d.Check(d.Tab.Reload()) })
}

// Travel goes back or forward in the history, without waiting.
func (d *Device) Travel(steps int) {
	d.T.Helper()
	// A page that left at once might not answer.
	d.Eval(`(steps) => { setTimeout(() => history.go(steps), 50) }`, steps)
}

// LeavePage does something that loads a page, and waits until that page's scripts have run.
func (d *Device) LeavePage(act func()) {
	d.T.Helper()
	d.Eval(`() => { window.left = true }`)
	act()
	d.Until("the next page", `() => !window.left && document.readyState === "complete"`)
}

// Code is the code of the table whose page is open.
func (d *Device) Code() string {
	d.T.Helper()
	return d.Eval(`() => location.pathname.match(/\/t\/(\w+)/)?.[1] ?? ""`).Value.Str()
}

// Cookies lists the cookies of the open page.
func (d *Device) Cookies() []http.Cookie {
	d.T.Helper()
	cookies, err := d.Tab.Cookies()
	d.Check(err)
	return cookies
}

// Client returns an API client for the device's own guest.
func (d *Device) Client() *Client {
	d.T.Helper()
	for _, cookie := range d.Cookies() {
		if cookie.Name == GuestCookie {
			return &Client{Server: d.Server, Token: cookie.Value}
		}
	}
	d.T.Fatalf("the %s has no guest", d.Screen.Name)
	return nil
}

// SignIn makes the device a client's, for a test that is not about joining.
func (d *Device) SignIn(as *Client) *Device {
	d.T.Helper()
	d.Check(d.Tab.SetCookie(http.Cookie{Name: GuestCookie, Value: as.Token, Domain: HostName, Path: "/", HttpOnly: true}))
	return d
}
