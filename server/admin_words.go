package server

import (
	"net/http"
	"slices"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/views"
)

var (
	errRuling      = engine.NewError(engine.Malformed, "bad-ruling", "A ruling is allow, forbid or dismiss.")
	errManyRulings = engine.NewError(engine.NotNow, "too-many-rulings", "A word list can have {max} rulings. Withdraw one first.")
)

func (c *call) adminWords() error {
	entries, err := c.server.config.Store.Appeals(c.ctx)
	if err != nil {
		return err
	}
	return c.page(http.StatusOK, views.AdminWordsPage(entries))
}

// ruleOnWord takes only words that came from a game, which has checked their spelling.
func (c *call) ruleOnWord() error {
	entries, err := c.server.config.Store.Appeals(c.ctx)
	if err != nil {
		return err
	}
	entries = slices.DeleteFunc(entries, func(e domain.AppealEntry) bool { return e.Game != c.body.text("game") || e.List != c.body.text("list") })
	index := slices.IndexFunc(entries, func(e domain.AppealEntry) bool { return e.Word == c.body.text("word") })
	if index < 0 {
		return c.redirect("/admin/words") // Another tab has settled it.
	}
	entry := entries[index]
	switch ruling := c.body.text("ruling"); ruling {
	case "allow", "forbid":
		rulings := slices.DeleteFunc(entries, func(e domain.AppealEntry) bool { return !e.Ruled })
		if !entry.Ruled && len(rulings) >= engine.MostRulings {
			return errManyRulings.With("max", engine.MostRulings)
		}
		entry.Ruled, entry.Allowed = true, ruling == "allow"
	case "dismiss":
		entry.Ruled = false
	default:
		return errRuling
	}
	if err := c.server.config.Store.Settle(entry); err != nil {
		return c.cannotStore(err)
	}
	return c.redirect("/admin/words")
}
