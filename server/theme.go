package server

import (
	"net/http"
	"strings"

	"parlor/internal/theme"
	"parlor/views"
)

// themeCookie holds a theme's name and, after a space, the deck. It belongs to
// the device: a phone at night and a laptop by day want different ones.
const themeCookie = "parlor_theme"

func (c *call) readTheme() {
	if cookie := c.cookie(themeCookie); cookie != "" {
		name, deck, _ := strings.Cut(cookie, " ")
		visit := views.VisitOf(c.ctx)
		visit.Theme, _ = theme.Find(name)
		visit.FourColours = deck == "four"
	}
}

func (c *call) chooseTheme() error {
	chosen, known := theme.Find(c.body.text("theme"))
	if !known {
		return errNotFound
	}
	if c.body.text("deck") == "four" {
		chosen.Name += " four"
	}
	c.setCookie(themeCookie, chosen.Name)
	c.w.WriteHeader(http.StatusNoContent)
	return nil
}

func (c *call) themeSheet() error {
	chosen, known := theme.Find(c.r.PathValue("name"))
	if !known {
		return errNotFound
	}
	c.w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	c.send(http.StatusOK, assetTypes[".css"], []byte(chosen.CSS()))
	return nil
}
