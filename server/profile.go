package server

import (
	"net/http"

	"github.com/a-h/templ"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/internal/i18n"
	"parlor/views"
)

func (c *call) profile() error {
	form, err := c.profileForm()
	if err != nil {
		return err
	}
	return c.page(http.StatusOK, form(nil))
}

func (c *call) profileForm() (func(*engine.Error) templ.Component, error) {
	careers, err := c.server.config.Store.Careers(c.ctx, c.player.ID)
	return func(problem *engine.Error) templ.Component {
		return views.ProfilePage(c.server.config.Shelf, careers, problem)
	}, err
}

func (c *call) rename() error {
	form, err := c.profileForm()
	if err != nil {
		return err
	}
	name, err := domain.ParseName(c.body.text("name"))
	if err != nil {
		return inForm(err, form)
	}
	renamed := c.player
	renamed.Name = name
	if err := c.server.guests.Save(renamed); err != nil {
		return inForm(c.cannotStore(err), form)
	}
	c.server.tables.Rename(c.ctx, renamed)
	return c.redirect("/me")
}

func (c *call) chooseLanguage() error {
	c.setCookie(languageCookie, i18n.Choose(c.body.text("language")).Code)
	return c.goBack()
}

// enter lets a stranger in by the join secret.
func (c *call) enter() error {
	err := c.checkSecret()
	if err == nil && !c.player.Known() {
		_, err = c.register()
	}
	if err != nil {
		return inForm(err, func(problem *engine.Error) templ.Component { return views.GatePage(c.back(), problem) })
	}
	return c.goBack()
}
