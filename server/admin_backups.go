package server

import (
	"errors"
	"net/http"
	"time"

	"parlor/engine"
	"parlor/internal/store"
	"parlor/views"
)

var errBackup = engine.NewError(engine.Unavailable, "backup-failed", "The backup was not made: {cause}.")

func (c *call) adminBackups() error {
	backups, err := c.server.config.Store.Backups()
	if err != nil {
		return err
	}
	return c.page(http.StatusOK, views.AdminBackupsPage(backups))
}

func (c *call) makeBackup() error {
	if err := c.server.backUp(c.ctx, store.Manual, time.Now()); err != nil {
		return errBackup.With("cause", err)
	}
	return c.redirect("/admin/backups")
}

func (c *call) downloadBackup() error {
	name := c.r.PathValue("name")
	file, err := c.server.config.Store.OpenBackup(name)
	if errors.Is(err, store.ErrNotFound) {
		return errNotFound
	}
	if err != nil {
		return err
	}
	defer file.Close()
	c.committed = true
	c.w.Header().Set("Content-Type", "application/vnd.sqlite3")
	c.w.Header().Set("Content-Disposition", `attachment; filename="parlor_`+name+`"`)
	http.ServeContent(c.w, c.r, name, time.Time{}, file)
	return nil
}
