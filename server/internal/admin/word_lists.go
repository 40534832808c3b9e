package admin

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path"
	"runtime/debug"
	"strings"

	"github.com/a-h/templ"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/server/internal/web"
	adminview "parlor/views/admin"
)

var errNoListFile = engine.NewError(engine.Malformed, "list-no-file", "Choose a file with the words.")

// listRoutes are those of a game that can be played with the owner's word lists.
func (p gamePage) listRoutes() []web.Route {
	if !p.game.UsesLists() {
		return nil
	}
	return []web.Route{web.Post("/"+p.Path+"/lists", web.Admin, p.addList), web.Post("/"+p.Path+"/remove", web.Admin, p.removeList)}
}

func (p gamePage) addList(r *web.Request) error {
	outcome, err := p.readList(r)
	_, _ = io.Copy(io.Discard, r.HTTP.Body) // A browser reads no answer until its upload is taken.
	// Reading takes ten times the file's size, which an idle server would keep for minutes.
	debug.FreeOSMemory()
	if err != nil {
		return web.InForm(err, func(problem *engine.Error) templ.Component {
			page, _ := p.draw(r, adminview.WordLists{Problem: problem}) // The refusal matters more.
			return page
		})
	}
	return r.Redirect("/" + p.Path + outcome)
}

// readList returns the query that tells the next page how it went.
func (p gamePage) readList(r *web.Request) (outcome string, err error) {
	if r.Body.File == nil {
		return "", errNoListFile
	}
	stem := []rune(strings.ReplaceAll(strings.TrimSuffix(r.Body.FileName, path.Ext(r.Body.FileName)), "@", " "))
	name := cmp.Or(strings.TrimSpace(r.Body.Text("name")), string(stem[:min(len(stem), domain.LongestListName)]))
	list, err := p.owner.AddWordList(name, upload{r.Body.File})
	return fmt.Sprintf("?added=%s&titles=%d&unplayable=%d", list.Sum, list.Titles, list.Unplayable), err
}

// upload turns a failure to read into a refusal.
type upload struct{ io.Reader }

func (u upload) Read(p []byte) (int, error) {
	n, err := u.Reader.Read(p)
	if !errors.Is(err, io.EOF) {
		err = web.Unreadable(err)
	}
	return n, err
}

func (p gamePage) removeList(r *web.Request) error {
	if err := p.owner.RemoveWordList(r.Body.Text("list")); err != nil {
		return err
	}
	return r.Redirect("/" + p.Path)
}
