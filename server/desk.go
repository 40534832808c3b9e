package server

import (
	"parlor/internal/domain"
	"parlor/server/internal/table"
)

// desk is the views.Desk of one request.
type desk struct {
	call *call
	game string
}

func (d desk) Saves(prefix string) ([]domain.Save, error) {
	return d.call.server.config.Store.Saves(d.call.ctx, d.game, d.call.player.ID, prefix)
}

func (d desk) SavesUnder(key string) ([]domain.Save, error) {
	return d.call.server.config.Store.SavesUnder(d.call.ctx, d.game, key)
}

func (d desk) File(filing domain.Filing, options map[string]string) (string, error) {
	c := d.call
	if err := c.chargeTable(); err != nil {
		return "", err
	}
	return codeOf(c.server.tables.File(c.ctx, c.player, table.Plan{Game: d.game, Options: options}, filing))
}

func (d desk) Host(options map[string]string) (string, error) {
	return codeOf(d.call.create(table.Plan{Game: d.game, Options: options}))
}

func codeOf(made *table.Table, err error) (string, error) {
	if err != nil {
		return "", err
	}
	return made.Code(), nil
}

func (d desk) Abandon(code string, abandoned bool) error {
	return d.at(code, func(t *table.Table) error { return t.Abandon(d.call.ctx, d.call.player.ID, abandoned) })
}

func (d desk) Reset(code, restart string) error {
	return d.at(code, func(t *table.Table) error { return t.Reset(d.call.ctx, d.call.player.ID, restart) })
}

func (d desk) Cancel(code string) error {
	return d.at(code, func(t *table.Table) error { return t.Cancel(d.call.ctx, d.call.player.ID) })
}

func (d desk) at(code string, act func(*table.Table) error) error {
	found, err := d.call.server.tables.Open(code)
	if err != nil {
		return err
	}
	if found.Game().ID != d.game {
		return table.ErrNoTable
	}
	return act(found)
}

func (d desk) Generate(work func() error) error {
	return d.call.server.tables.Generate(d.call.ctx, work)
}
