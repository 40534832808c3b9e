package server

import (
	"net/http"

	"parlor/internal/domain"
	"parlor/server/internal/stream"
	"parlor/views"
)

// tableTV shows one table to a room. A laptop on the television's cable has a
// player's cookie, so the page goes by no cookie at all.
func (c *call) tableTV() error {
	update, fragments, err := c.tableTVFeed().read()
	if err != nil {
		return err
	}
	live, err := c.live(c.tablePath()+"/tv", update)
	if err != nil {
		return err
	}
	return c.page(http.StatusOK, views.TVPage(fragments, []views.Screen{c.screen()}, live))
}

func (c *call) streamTableTV() error { return c.streamFeeds(c.tableTVFeed()) }

func (c *call) pollTableTV() error { return c.sendUpdates(c.tableTVFeed()) }

func (c *call) tableTVFeed() feed {
	c.become(domain.Player{})
	invitation := c.invitation()
	return feed{
		read: func() (stream.Update, views.Fragments, error) {
			update := stream.Update{Feed: "tv", Version: c.server.tables.NextVersion()}
			clock, fragments, err := c.tableOnTV(invitation)
			update.Clock = clock
			return update, fragments, err
		},
		watch: c.table.Observe,
	}
}

func (c *call) tableOnTV(invitation views.Invitation) (*stream.Clock, views.Fragments, error) {
	glance, err := c.table.Glance(domain.Player{})
	if err != nil {
		return nil, nil, err
	}
	return clockOf(glance), views.TableOnTV(views.Table{Sight: glance.Sight, Screen: c.screen(), Invitation: invitation}), nil
}
