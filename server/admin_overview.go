package server

import (
	"net/http"
	"slices"
	"time"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/packaging"
	"parlor/views"
)

var errRetention = engine.NewError(engine.Malformed, "bad-retention", "“{field}” must be one of {choices} days.")

func (c *call) adminOverview() error {
	usage, err := c.server.config.Store.Usage(c.ctx)
	if err != nil {
		return err
	}
	policy, err := c.server.config.Store.Policy(c.ctx)
	if err != nil {
		return err
	}
	return c.page(http.StatusOK, views.AdminOverviewPage(views.AdminOverview{
		Usage: usage, Policy: policy, Version: packaging.Version, Now: time.Now(), Saved: c.r.URL.Query().Has("saved"),
	}))
}

func (c *call) savePolicy() error {
	policy := domain.Policy{OrganisersOnly: c.body.text("organisers_only") == "true"}
	for field, days := range map[string]*int{"game_days": &policy.GameDays, "guest_days": &policy.GuestDays} {
		given, err := c.body.count(field)
		if err != nil {
			return err
		}
		if *days = int(given); int64(*days) != given || !slices.Contains(domain.Retentions(), *days) {
			return errRetention.With("field", field, "choices", domain.Retentions())
		}
	}
	if err := c.server.config.Store.SavePolicy(policy); err != nil {
		return c.cannotStore(err)
	}
	c.server.config.Log.Info("the owner changed the policy", "organisers_only", policy.OrganisersOnly, "game_days", policy.GameDays, "guest_days", policy.GuestDays)
	return c.redirect("/admin?saved#policy")
}
