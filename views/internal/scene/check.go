package scene

import (
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/a-h/templ"

	"parlor/internal/domain"
	"parlor/internal/i18n"
	"parlor/packaging"
	"parlor/static"
	"parlor/views/internal/golden"
	"parlor/views/kit"
)

// CheckPages runs [CheckGolden] and [CheckHTML] on each page, as Ann sees it.
func CheckPages(t *testing.T, pages func(Cast) map[string]templ.Component) {
	t.Helper()
	for name, page := range pages(Friends) {
		t.Run(name, func(t *testing.T) {
			CheckGolden(t, "page-"+name, Friends.Ann, page)
			CheckHTML(t, func(c Cast) (domain.Player, templ.Component) { return c.Ann, pages(c)[name] })
		})
	}
}

// Render draws a component for a viewer, under the sub-path /parlor.
func Render(t *testing.T, language *i18n.Language, viewer domain.Player, component templ.Component) string {
	t.Helper()
	visit := kit.Visit{Language: language, Prefix: "/parlor", Path: "/here", Player: viewer}
	var html strings.Builder
	if err := component.Render(kit.WithVisit(t.Context(), visit), &html); err != nil {
		t.Fatal(err)
	}
	return html.String()
}

// noise is what would change every golden file when one icon or fragment does.
var noise = regexp.MustCompile(`(?s)<svg class="sprite".*?</svg>\n|<link rel="modulepreload"[^>]*/live/[^>]*>| data-hash="\w+"|` + static.Hash() + `/|` + regexp.QuoteMeta(packaging.Version) + `/|` + i18n.Missing)

var picture = regexp.MustCompile(`<svg class="(?:icon|avatar)[^>]*><use href="#([\w-]+)"></use></svg>`)

// CheckGolden compares a component's English HTML with testdata/NAME.html.
func CheckGolden(t *testing.T, name string, viewer domain.Player, component templ.Component) {
	t.Helper()
	html := noise.ReplaceAllString(Render(t, i18n.English, viewer, component), "")
	golden.Check(t, name, picture.ReplaceAllString(html, "[$1]")+"\n")
}

// CheckHTML checks a whole page in each language: its messages exist, its ids
// and links are sound, and players' names stay text.
func CheckHTML(t *testing.T, draw func(Cast) (viewer domain.Player, page templ.Component)) {
	t.Helper()
	const markup = `"><marquee>`
	for _, language := range i18n.Languages() {
		t.Run(language.Code, func(t *testing.T) {
			viewer, page := draw(Friends)
			html := Render(t, language, viewer, page)
			checkMessages(t, html)
			checkIDs(t, html)
			checkLinks(t, html)
		})
	}
	if viewer, page := draw(castOf(markup, markup, markup)); strings.Contains(Render(t, i18n.English, viewer, page), "<marquee") {
		t.Error("a name became markup")
	}
}

// Captures lists what a pattern's first group matches.
func Captures(pattern, html string) []string {
	var found []string
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(html, -1) {
		found = append(found, match[1])
	}
	return found
}

func checkMessages(t *testing.T, html string) {
	for _, key := range Captures(i18n.Missing+`([\w.-]+)`, html) {
		if !strings.Contains(key, ".fake.") {
			t.Errorf("no message for %s", key)
		}
	}
	if unfilled := Captures(`>[^<]*(\{\w+\})`, html); unfilled != nil {
		t.Errorf("unfilled placeholders: %v", unfilled)
	}
}

func checkIDs(t *testing.T, html string) {
	ids := Captures(` id="([^"]+)"`, html)
	for i, id := range ids {
		if slices.Contains(ids[:i], id) {
			t.Errorf("two elements have the id %s", id)
		}
	}
	for _, id := range Captures(` (?:href="#|(?:form|data-open|data-live|aria-labelledby)=")([^"]+)"`, html) {
		if !slices.Contains(ids, id) {
			t.Errorf("nothing has the id %s", id)
		}
	}
}

func checkLinks(t *testing.T, html string) {
	given := []string{"/qr.svg", "/new/fake"}
	if strings.Contains(html, string(templ.FailedSanitizationURL)) {
		t.Error("templ refused an address")
	}
	for _, link := range Captures(` (?:href|src|action)="(/[^"]*)"`, html) {
		if !strings.HasPrefix(link, "/parlor/") && !slices.Contains(given, link) {
			t.Errorf("%s leaves the sub-path", link)
		}
		asset, isAsset := strings.CutPrefix(link, "/parlor/static/"+static.Hash()+"/")
		if _, err := fs.Stat(static.Files, asset); isAsset && err != nil && !slices.Contains(fakeScreen{}.Assets(), asset) {
			t.Error(err)
		}
	}
}
