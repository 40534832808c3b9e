package server

import (
	"encoding/json"
	"net/http"

	"parlor/views"
)

// manifest lets a phone put Parlor on its home screen.
func (c *call) manifest() error {
	var icons []map[string]string
	for _, size := range []string{"192", "512"} {
		for _, purpose := range []string{"any", "maskable"} {
			icons = append(icons, map[string]string{
				"src": views.Asset(c.ctx, "art/icon-"+size+".png"), "sizes": size + "x" + size, "type": "image/png", "purpose": purpose,
			})
		}
	}
	home, name := views.URL(c.ctx), views.T(c.ctx, "site.name")
	content, err := json.Marshal(map[string]any{
		"id": home, "start_url": home, "scope": home, "name": name, "short_name": name,
		"description": views.T(c.ctx, "site.tagline"), "lang": views.VisitOf(c.ctx).Language.Code,
		"display": "standalone", "background_color": "#17503b", "theme_color": "#4b2e1c", "icons": icons,
	})
	if err == nil {
		c.send(http.StatusOK, "application/manifest+json", content)
	}
	return err
}
