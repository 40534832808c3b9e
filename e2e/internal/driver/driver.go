// Package driver works a real browser for the tests. Chromium, Firefox and WebKit
// speak different protocols, and stand behind the same three interfaces.
// What one of them cannot do is an [errors.ErrUnsupported].
package driver

import (
	"encoding/json"
	"net/http"
	"time"
)

// Patience bounds every wait. It is long, since it only ends a test that has failed anyway.
const Patience = 90 * time.Second

// Browser is a running program. It reaches nothing but loopback.
type Browser interface {
	NewProfile() (Profile, error)
	Close()
}

// Profile is one person's cookies and storage.
type Profile interface {
	// NewTab opens a tab that stays visible. It reports script and console
	// errors, a crash, breaches of the content policy and missing assets.
	NewTab(report func(fault string)) (Tab, error)
	Close() error
}

// Tab is an open page.
type Tab interface {
	Surroundings
	Hands
	// Navigate and Reload need not wait for the page.
	Navigate(url string) error
	Reload() error
	// Eval calls a JavaScript function and awaits its result. Values travel as JSON.
	Eval(function string, args ...any) (json.RawMessage, error)
	Screenshot() (png []byte, err error)
	Cookies() ([]http.Cookie, error)
	SetCookie(http.Cookie) error
	Close() error
}

// Surroundings are what a page can learn about its device.
type Surroundings interface {
	Resize(width, height int, touch bool) error
	// Prefer sets prefers-color-scheme or prefers-reduced-motion.
	Prefer(feature, value string) error
	SetLanguage(tag string) error
	SetTimezone(name string) error
	SetOffline(offline bool) error
}

// Hands give a page real input: fingers on a touch screen, else the mouse, which is one point.
type Hands interface {
	Press(at ...Point) error
	Slide(to ...Point) error
	Lift() error
	// Pan pulls whatever scrolls under a point.
	Pan(from, to Point) error
	Type(Key) error
	// Insert puts text in the focused field.
	Insert(text string) error
	ChooseFile(selector, path string) error
}

// Point is a place in the viewport, in CSS pixels.
type Point struct{ X, Y float64 }

// Halfway is the middle between two points.
func (p Point) Halfway(to Point) Point { return Point{(p.X + to.X) / 2, (p.Y + to.Y) / 2} }
