package server

import (
	"net/http"
	"strconv"
	"time"

	"github.com/a-h/templ"

	"parlor/engine"
	"parlor/views"
)

// zoneCookie holds the minutes by which the visitor's clock is ahead of UTC. A page's script keeps it true.
const zoneCookie = "parlor_zone"

// annex serves one of a game's own pages or forms.
func (c *call) annex() error {
	game, err := c.shelved()
	if err != nil {
		return err
	}
	annex, ok := game.Screen.(views.Annex)
	if !ok {
		return errNotFound
	}
	reply, err := annex.Serve(c.ctx, c.annexRequest(game.ID))
	switch {
	case err != nil && reply.Page != nil:
		return inForm(err, func(*engine.Error) templ.Component { return reply.Page })
	case err != nil:
		return err
	case reply.Download != nil:
		c.w.Header().Set("Content-Disposition", `attachment; filename="`+reply.Download.Name+`"`)
		c.write(http.StatusOK, reply.Download.ContentType, reply.Download.Content)
		return nil
	case reply.Location != "":
		return c.redirect(reply.Location)
	case reply.Page == nil:
		return errNotFound
	}
	return c.page(http.StatusOK, reply.Page)
}

func (c *call) annexRequest(game string) views.Request {
	request := views.Request{
		Page: c.r.PathValue("page"), Posted: c.r.Method == post, Fields: c.r.URL.Query(), File: c.body.file,
		Now: c.localNow(), Address: c.publicURL(), Desk: desk{c, game},
	}
	if request.Posted {
		request.Fields = c.body.form()
	}
	if request.Address == "" {
		request.Address = c.ownURL()
	}
	return request
}

// localNow goes by the server's own zone until the visitor's is known: at home they are one.
func (c *call) localNow() time.Time {
	minutes, err := strconv.Atoi(c.cookie(zoneCookie))
	if err != nil || minutes < -12*60 || minutes > 14*60 {
		return time.Now()
	}
	return time.Now().In(time.FixedZone("", minutes*60))
}

// teasers are the cards that games with pages of their own put above the shelf.
func (c *call) teasers() (teasers []templ.Component, err error) {
	for _, game := range c.server.config.Shelf {
		if annex, ok := game.Screen.(views.Annex); ok {
			teaser, err := annex.Teaser(c.ctx, c.annexRequest(game.ID))
			if err != nil {
				return nil, err
			}
			teasers = append(teasers, teaser)
		}
	}
	return teasers, nil
}
