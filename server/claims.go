package server

import (
	"net/http"

	"parlor/internal/domain"
	"parlor/server/internal/claim"
	"parlor/server/internal/stream"
	"parlor/server/internal/table"
	"parlor/views"
)

const claimCookie = "parlor_claim"

func (c *call) circleCode() string {
	if c.room != nil {
		return c.room.Code()
	}
	return c.table.Code()
}

// circle is the room's people, or a lone table's.
func (c *call) circle() (claim.Circle, error) {
	if c.room != nil {
		sight, err := c.room.Sight(c.ctx, c.player)
		return claim.Circle{Code: sight.Code, People: sight.Seats()}, err
	}
	glance, err := c.table.Glance(domain.Player{})
	return claim.Circle{Code: glance.Code, People: glance.Seats}, err
}

func (c *call) makeClaim() (made domain.Claim, secret string, err error) {
	player, err := c.postedPlayer()
	if err != nil {
		return made, "", err
	}
	circle, err := c.circle()
	if err != nil {
		return made, "", err
	}
	if !c.server.limits.claims.Allow(c.at.addressKey()) {
		return made, "", errTooOften
	}
	return c.server.claims.Make(circle, player, c.player, c.pagePath())
}

// claim is "I'm Sam": it leaves the visitor on a page that waits for the answer.
func (c *call) claim() error {
	_, secret, err := c.makeClaim()
	if err != nil {
		return err
	}
	c.setCookie(claimCookie, secret)
	return c.redirect("/claim")
}

func (c *call) vouch() (any, error) {
	approve, err := c.body.flag("approve")
	if err != nil {
		return nil, err
	}
	circle, err := c.circle()
	if err != nil {
		return nil, err
	}
	return nil, c.server.claims.Judge(circle, c.body.text("number"), c.player.Device(), approve, c.grant)
}

// grant gives no more than the approvers have a say in. The new device becomes
// the player only if all that they have is here; else it gets what is here.
func (c *call) grant(request claim.Request) error {
	lost, heir := request.Person.Person(), request.Claimant
	if !heir.Known() {
		whole, err := c.server.config.Store.KnownOnlyAt(c.ctx, lost.ID, request.Circle)
		if err != nil {
			return err
		}
		if whole {
			return c.restore(lost, request.Token())
		}
		if heir, err = c.server.guests.RegisterAs(lost, request.Token()); err != nil {
			return c.cannotStore(err)
		}
	}
	if c.room != nil {
		return c.room.Transfer(c.ctx, lost.ID, heir)
	}
	return c.table.Transfer(c.ctx, lost.ID, heir)
}

func (c *call) restore(lost domain.Player, token string) error {
	if err := c.server.guests.Bind(lost.ID, token); err != nil {
		return c.cannotStore(err)
	}
	if lost.Keeper != 0 {
		lost.Keeper = 0
		c.showEverywhere(lost)
	}
	return nil
}

func (c *call) claimPage() error {
	update, fragments, err := c.claimFeed().read()
	if err != nil {
		return err
	}
	live, err := c.live("/claim", update)
	if err != nil {
		return err
	}
	return c.page(http.StatusOK, views.ClaimPage(fragments, live))
}

func (c *call) streamClaim() error { return c.streamFeeds(c.claimFeed()) }

func (c *call) pollClaim() error { return c.sendUpdates(c.claimFeed()) }

func (c *call) claimFeed() feed {
	// A request that has lapsed is shown as one that was refused.
	find := func() claim.Request {
		request, err := c.server.claims.Find(c.cookie(claimCookie))
		if err != nil {
			return claim.Request{Claim: domain.Claim{Outcome: domain.Refused}, Back: "/"}
		}
		return request
	}
	return feed{
		read: func() (stream.Update, views.Fragments, error) {
			update, request := stream.Update{Feed: "claim", Version: c.server.tables.NextVersion()}, find()
			return update, views.ClaimFragments(request.Claim, request.Back), nil
		},
		watch: func(bell table.Bell) func() { return c.server.claims.Watch(find().Circle, bell) },
	}
}

// collectClaim lets an approved device in.
func (c *call) collectClaim() error {
	request, err := c.server.claims.Find(c.cookie(claimCookie))
	if err != nil {
		return err
	}
	if request.Outcome != domain.Approved {
		return claim.ErrNoClaim
	}
	if !request.Claimant.Known() {
		c.setCookie(guestCookie, request.Token())
	}
	c.dropCookie(claimCookie)
	return c.redirect(request.Back)
}
