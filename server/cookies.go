package server

import (
	"net/http"
	"net/url"
	"time"

	"parlor/engine"
)

const (
	guestCookie    = "parlor"
	languageCookie = "parlor_language"
	addressCookie  = "parlor_address"
	wifiCookie     = "parlor_wifi"
	// cookieLife is the longest that browsers allow. Opening a page renews a guest's.
	cookieLife = 400 * 24 * time.Hour
)

var errNoCookies = engine.NewError(engine.Malformed, "no-cookies", "This browser must allow cookies.")

func (c *call) cookie(name string) string {
	cookie, err := c.r.Cookie(name)
	if err != nil {
		return ""
	}
	value, _ := url.QueryUnescape(cookie.Value)
	return value
}

func (c *call) dropCookie(name string) {
	http.SetCookie(c.w, &http.Cookie{Name: name, Path: c.at.prefix + "/", MaxAge: -1})
}

// setCookie uses Lax, so that a guest who follows a link from a chat app is known.
func (c *call) setCookie(name, value string) {
	http.SetCookie(c.w, &http.Cookie{
		Name: name, Value: url.QueryEscape(value), Path: c.at.prefix + "/", MaxAge: int(cookieLife.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: c.at.scheme == "https",
	})
}
