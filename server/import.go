package server

import (
	"errors"
	"net/http"

	"github.com/a-h/templ"

	"parlor/engine"
	"parlor/internal/recordfile"
	"parlor/views"
)

// mostImported bounds the games of one upload.
const mostImported = 1000

var (
	errBadFile   = engine.NewError(engine.Illegal, "bad-file", "The file cannot be replayed: {cause}")
	errManyGames = engine.NewError(engine.TooLarge, "too-many-games", "A file can hold at most {max} games.")
)

func (c *call) importPage(problem *engine.Error) templ.Component {
	return views.ImportPage(c.server.config.Shelf, problem)
}

func (c *call) importForm() error { return c.page(http.StatusOK, c.importPage(nil)) }

func (c *call) importFile() error {
	records, err := c.readRecords()
	if err != nil {
		return inForm(err, c.importPage)
	}
	imported, err := c.server.tables.Import(c.ctx, c.player, records)
	if err != nil {
		return inForm(err, c.importPage)
	}
	return c.redirect("/t/" + imported.Code() + "/replay?round=0")
}

func (c *call) readRecords() (records []engine.Record, err error) {
	if c.body.file == nil {
		return nil, errNoFile
	}
	if !c.server.limits.newTables.Allow(c.playerKey()) {
		return nil, errTooOften
	}
	for reading := range recordfile.Read(c.server.games, c.body.file, engine.ReadOptions{}) {
		var tooLarge *http.MaxBytesError
		switch {
		case errors.As(reading.Err, &tooLarge):
			return nil, unreadable(tooLarge)
		case reading.Err != nil:
			return nil, errBadFile.With("cause", reading.Err)
		case len(records) == mostImported:
			return nil, errManyGames.With("max", mostImported)
		}
		records = append(records, reading.Record)
	}
	if len(records) == 0 {
		return nil, errNoFile
	}
	return records, nil
}
