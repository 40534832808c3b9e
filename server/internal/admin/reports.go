package admin

import (
	"context"
	"strconv"

	"github.com/a-h/templ"

	"parlor/engine"
	"parlor/server/internal/owner"
	"parlor/server/internal/web"
	adminview "parlor/views/admin"
	"parlor/views/screen"
)

// gamePage is the page on which the owner answers one game's reports.
type gamePage struct {
	adminview.Section
	game   *engine.Game
	screen screen.WithAdminPage
	owner  *owner.Service
}

func (f Face) gamePages() (pages []gamePage) {
	for _, game := range f.Shelf {
		if page, ok := game.Screen.(screen.WithAdminPage); ok {
			name, icon := page.AdminSection()
			pages = append(pages, gamePage{adminview.Section{Name: name, Path: "admin/" + name, Icon: icon}, game.Game, page, f.Owner})
		}
	}
	return pages
}

// withGamePages adds the routes of the games' pages, and puts those pages in every route's menu.
func (f Face) withGamePages(routes []web.Route) []web.Route {
	var sections []adminview.Section
	for _, page := range f.gamePages() {
		sections = append(sections, page.Section)
		routes = append(routes, web.Get("/"+page.Path, web.Admin, page.show), web.Post("/"+page.Path, web.Admin, page.answer))
		routes = append(routes, page.listRoutes()...)
	}
	for i, route := range routes {
		routes[i].Handle = func(r *web.Request) error {
			r.Ctx = adminview.WithGameSections(r.Ctx, sections)
			return route.Handle(r)
		}
	}
	return routes
}

func (p gamePage) show(r *web.Request) error {
	lists := adminview.WordLists{Added: r.Query().Get("added")}
	// A number that cannot be read is not shown.
	lists.Titles, _ = strconv.Atoi(r.Query().Get("titles"))
	lists.Unplayable, _ = strconv.Atoi(r.Query().Get("unplayable"))
	page, err := p.draw(r, lists)
	if err != nil {
		return err
	}
	return r.Page(page)
}

// draw returns a page even with an error.
func (p gamePage) draw(r *web.Request, lists adminview.WordLists) (templ.Component, error) {
	reports, err := p.owner.Reports(r.Ctx, p.game.ID)
	if err != nil || !p.game.UsesLists() {
		return adminview.GamePage(p.Name, p.screen.AdminPage(reports)), err
	}
	lists.Megabytes = web.LargestUpload >> 20
	lists.Offered, err = p.owner.WordLists()
	return adminview.GamePageWithLists(p.Name, p.screen.AdminPage(reports), lists), err
}

func (p gamePage) answer(r *web.Request) error {
	subject, answer := p.screen.AdminAnswer(r.Body.Form())
	if err := p.owner.AnswerReport(r.Ctx, p.game, subject, answer); err != nil {
		return err
	}
	return r.Redirect("/" + p.Path)
}

func (f Face) countOpenReports(ctx context.Context) (map[string]int, error) {
	counts := map[string]int{}
	for _, page := range f.gamePages() {
		reports, err := f.Owner.Reports(ctx, page.game.ID)
		if err != nil {
			return nil, err
		}
		for _, report := range reports {
			counts[page.Name] += min(report.Count, 1)
		}
	}
	return counts, nil
}
