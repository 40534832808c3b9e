package web

import (
	"fmt"
	"net/http"
	"net/url"
	"time"

	"parlor/engine"
)

// The cookies, by their names before the scheme's mark is added.
const (
	GuestCookie = "parlor"
	// PassCookie is the token of a browser that friends have vouched for. It is
	// apart from the guest's, so that elsewhere the browser stays whoever it was.
	PassCookie  = "parlor_pass"
	AdminCookie = "parlor_admin"
	// OwnerCookie marks a browser in which the owner has signed in, and lets it through the door while that lasts.
	OwnerCookie    = "parlor_owner"
	TVCookie       = "parlor_tv"
	LanguageCookie = "parlor_language"
	// ThemeCookie is a theme's name and, after a space, the deck. A phone at night and a laptop by day want different ones.
	ThemeCookie = "parlor_theme"
	// ZoneCookie is the minutes by which the visitor's clock is ahead of UTC. A page's script sets it.
	ZoneCookie    = "parlor_zone"
	AddressCookie = "parlor_address"
	WiFiCookie    = "parlor_wifi"
	// LaterCookie is set once a browser has turned down the offer of a personal link.
	LaterCookie = "parlor_link_later"
	// NoticesLaterCookie is set once it has turned down notices, or turned them off.
	NoticesLaterCookie = "parlor_notices_later"
	// ProbeCookie shows, by coming back, that a browser keeps cookies.
	ProbeCookie = "parlor_probe"
)

// cookieLife is the longest that browsers allow. Opening a page renews a guest's.
const cookieLife = 400 * 24 * time.Hour

// ErrNoCookies refuses a browser that keeps none.
var ErrNoCookies = engine.NewError(engine.Malformed, "no-cookies",
	"This browser does not keep Parlor's cookies, so it would forget you at once. Allow cookies for this site, or open the link in another browser.")

// errUnprobed has a form posted once more, to see whether the probe comes with it.
var errUnprobed = fmt.Errorf("no probe came: %w", ErrNoCookies)

// cookieNames lists the names that a cookie can come under, first the one that is
// set. A browser lets no plain page replace a Secure cookie, so each scheme has its
// own; browsers may also hold the bare name. Whoever is known over HTTP is known over HTTPS too.
func (r *Request) cookieNames(name string) []string {
	if r.Arrival.Scheme == "https" {
		return []string{"__Secure-" + name, name, name + "_http"}
	}
	return []string{name + "_http", name}
}

// Cookie is empty if the browser sent none of that name.
func (r *Request) Cookie(name string) string {
	for _, stored := range r.cookieNames(name) {
		if cookie, err := r.HTTP.Cookie(stored); err == nil {
			value, _ := url.QueryUnescape(cookie.Value)
			return value
		}
	}
	return ""
}

// SetCookie sets one for the whole site, for as long as browsers allow.
func (r *Request) SetCookie(name, value string) { r.SetCookieAt("/", name, value, cookieLife) }

// SetCookieAt sets one for a path under the prefix.
func (r *Request) SetCookieAt(path, name, value string, life time.Duration) {
	r.writeCookie(path, r.cookieNames(name)[0], url.QueryEscape(value), int(life.Seconds()))
	// Over HTTPS the bare name stays, since it may be all that plain pages know the guest by.
	if _, err := r.HTTP.Cookie(name); err == nil && r.Arrival.Scheme != "https" {
		r.writeCookie(path, name, "", -1)
	}
}

// DropCookie removes a path's cookie under all its names.
func (r *Request) DropCookie(path, name string) {
	for _, stored := range r.cookieNames(name) {
		r.writeCookie(path, stored, "", -1)
	}
}

// writeCookie gives programs none. It uses Lax, so that a guest who follows a link from a chat app is known.
func (r *Request) writeCookie(path, name, value string, seconds int) {
	if !r.IsAPI() {
		http.SetCookie(r.w, &http.Cookie{
			Name: name, Value: value, Path: r.Arrival.Prefix + path, MaxAge: seconds,
			HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: r.Arrival.Scheme == "https",
		})
	}
}

// keepsCookies goes by this scheme's name alone, since that is the one that must stick.
func (r *Request) keepsCookies() bool {
	_, err := r.HTTP.Cookie(r.cookieNames(ProbeCookie)[0])
	return err == nil
}

// renewCookies keeps a guest signed in, and sends a probe to a visitor who may become one.
func (r *Request) renewCookies() {
	switch {
	case !r.Player.Known() && !r.keepsCookies():
		r.SetCookie(ProbeCookie, "1")
	case r.Device.ID != 0 && !r.Device.Limited() && r.HTTP.Method == http.MethodGet:
		r.SetCookie(GuestCookie, r.Cookie(GuestCookie))
	}
}

// CheckCookies refuses a browser that would forget the guest whom it is about to become.
func (r *Request) CheckCookies() error {
	switch {
	case r.IsAPI() || r.keepsCookies():
		return nil
	case r.Query().Has("probed"):
		return ErrNoCookies
	}
	return errUnprobed
}

// probe has a form sent again with the probe, which its page did not bring.
func (r *Request) probe() {
	r.SetCookie(ProbeCookie, "1")
	r.postAgain("probed", "1")
}
