package home_test

import (
	"testing"

	"github.com/a-h/templ"

	"parlor/views/home"
	"parlor/views/internal/scene"
	"parlor/views/kit"
)

func TestPages(t *testing.T) {
	scene.CheckPages(t, func(c scene.Cast) map[string]templ.Component {
		return map[string]templ.Component{
			"home-empty": home.Page(home.Home{Shelf: scene.Shelf}, nil),
			"home":       home.Page(home.Home{Shelf: scene.Shelf, Games: scene.Summaries(c)}, kit.Live{"data-feed": "inbox"}),
			"about":      home.AboutPage("1.2.3", []home.Credit{{Name: "Words", Use: "en-words", Licence: "Free to use."}}),
		}
	})
}
