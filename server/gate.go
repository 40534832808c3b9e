package server

import (
	"github.com/a-h/templ"

	"parlor/engine"
	"parlor/views"
)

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
