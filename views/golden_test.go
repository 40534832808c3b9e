package views_test

import (
	"context"
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/a-h/templ"

	"parlor/internal/domain"
	"parlor/internal/i18n"
	"parlor/static"
	"parlor/views"
)

var update = flag.Bool("update", false, "rewrite the golden files")

var friends = castOf("Ann", "Bo", "Cy")

func render(t *testing.T, language *i18n.Language, viewer domain.Player, component templ.Component) string {
	t.Helper()
	visit := views.Visit{Language: language, Prefix: "/parlor", Path: "/here", Player: viewer}
	var html strings.Builder
	if err := component.Render(views.WithVisit(context.Background(), visit), &html); err != nil {
		t.Fatal(err)
	}
	return html.String()
}

// noise is what would change every golden file when one icon or fragment does.
var noise = regexp.MustCompile(`(?s)<svg class="sprite".*?</svg>\n|<link rel="modulepreload"[^>]*/live/[^>]*>| data-hash="\w+"|` + static.Hash() + `/|` + i18n.Missing)

var picture = regexp.MustCompile(`<svg class="(?:icon|avatar)[^>]*><use href="#([\w-]+)"></use></svg>`)

func compareGolden(t *testing.T, name, html string) {
	t.Helper()
	html = picture.ReplaceAllString(noise.ReplaceAllString(html, ""), "[$1]")
	html = strings.ReplaceAll(html, "><", ">\n<") + "\n"
	path := filepath.Join("testdata", name+".html")
	if *update {
		if err := os.WriteFile(path, []byte(html), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if html != string(want) {
		t.Errorf("%s differs. Run `go test ./views -update` and read the diff. Got:\n%s", path, html)
	}
}

func TestPagesMatchTheirGoldenFiles(t *testing.T) {
	for name, page := range pageScenes(fakeGame, friends) {
		t.Run(name, func(t *testing.T) { compareGolden(t, "page-"+name, render(t, i18n.English, friends.ann, page)) })
	}
}

func TestTableStatesMatchTheirGoldenFiles(t *testing.T) {
	for name, table := range tableScenes(fakeGame, friends) {
		t.Run(name, func(t *testing.T) {
			var slots []templ.Component
			fragments := views.TableFragments(table)
			for _, fragment := range fragments {
				if fragment.Content != nil {
					slots = append(slots, fragments.Slot(fragment.ID))
				}
			}
			compareGolden(t, name, render(t, i18n.English, table.Viewer, templ.Join(slots...)))
		})
	}
}
