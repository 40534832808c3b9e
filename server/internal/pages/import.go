package pages

import (
	"context"
	"errors"
	"net/http"

	"github.com/a-h/templ"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/internal/recordfile"
	"parlor/server/internal/command"
	"parlor/server/internal/table"
	"parlor/server/internal/web"
	"parlor/server/internal/work"
	"parlor/views/imports"
	"parlor/views/kit"
	"parlor/views/screen"
)

const (
	// Every game of a file is checked and counted, and the first mostKept are stored.
	mostKept          = 10_000
	mostFaultsListed  = 100
	mostPlayersListed = 200
	// mostFaults is where a file is given up on.
	mostFaults = 10_000
)

var (
	errNoFile        = engine.NewError(engine.Malformed, "no-file", "Choose a file first.")
	errBadFile       = engine.NewError(engine.Illegal, "bad-file", "The file cannot be replayed: {cause}")
	errManyFaults    = engine.NewError(engine.Illegal, "too-many-faults", "After {max} faults, the rest of the file was not read.")
	errNothingPlayed = engine.NewError(engine.Illegal, "nothing-played", "No game in this file was played.")
	errManyImports   = engine.NewError(engine.TooOften, "too-many-imports", "Other files are being imported. Try again in a minute.")
)

var importLimits = imports.Limits{Megabytes: web.LargestImport >> 20, Kept: mostKept}

type importPages struct {
	shelf  screen.Shelf
	tables *table.Service
}

func (p importPages) routes() []web.Route {
	form := func(problem *engine.Error) templ.Component { return imports.Page(p.shelf, importLimits, problem) }
	return []web.Route{
		web.Get("/import", web.Anyone, func(r *web.Request) error { return r.Page(form(nil)) }),
		web.Post("/import", web.Player, func(r *web.Request) error { return web.InForm(p.upload(r), form) }).With(web.LargeUpload),
		web.Get("/t/{code}/report", web.Anyone, importReport),
		web.Post("/t/{code}/discard", web.Host, p.discard),
	}
}

func (p importPages) upload(r *web.Request) error {
	if r.Body.File == nil {
		return errNoFile
	}
	if err := r.Spend(web.NewTables, 1); err != nil {
		return err
	}
	if !r.TakeImport() {
		return errManyImports
	}
	u := upload{Request: r, shelf: p.shelf.Games(), games: p.tables.Import(r.Player), tally: recordfile.NewTally(p.shelf.Games())}
	defer u.games.Close()
	if err := u.games.CheckRoom(r.Ctx); err != nil {
		return err
	}
	if err := u.read(); err != nil {
		return err
	}
	if u.report.Read == 0 {
		return u.refusal()
	}
	totals := u.tally.Totals()
	u.report.Players, u.report.PlayerCount = totals[:min(len(totals), mostPlayersListed)], len(totals)
	// What arrived before a connection broke is kept.
	imported, err := u.games.Finish(context.WithoutCancel(r.Ctx), u.report)
	if err != nil {
		return err
	}
	if u.report.Read == 1 && u.report.Faulty == 0 && len(u.report.Miscounts) == 0 && u.report.Stopped == "" {
		return r.Redirect("/t/" + imported.Code() + "/replay?round=0")
	}
	return r.Redirect("/t/" + imported.Code() + "/report")
}

// upload is a file on its way into a table.
type upload struct {
	*web.Request
	shelf      engine.Games
	games      *table.Import
	tally      *recordfile.Tally
	report     domain.ImportReport
	firstFault error
}

func (u *upload) read() error {
	var pace work.Pace
	options := engine.ReadOptions{Stats: true, Bounded: true, Brief: func() bool { return u.report.Read >= mostKept }}
	for reading := range recordfile.Read(u.shelf, u.Body.File, options) {
		if stopped, err := u.stopIfFull(); stopped || err != nil {
			return err
		}
		if u.take(reading); u.report.Faulty == mostFaults {
			stop := domain.Fault{Cause: kit.RefusalText(u.Ctx, errManyFaults.With("max", mostFaults))}
			u.report.Faults = append([]domain.Fault{stop}, u.report.Faults[:mostFaultsListed-1]...)
			break
		}
		if err := u.games.StoreIfDue(context.WithoutCancel(u.Ctx)); err != nil {
			return err
		}
		pace.Step()
	}
	return nil
}

// stopIfFull ends an upload for which there is no more room. What it has stored is kept.
func (u *upload) stopIfFull() (stopped bool, err error) {
	if u.report.Read == 0 || u.report.Read >= mostKept {
		return false, nil
	}
	err = u.games.CheckRoom(context.WithoutCancel(u.Ctx))
	if refusal, ok := errors.AsType[*engine.Error](err); ok {
		u.report.Stopped = kit.RefusalText(u.Ctx, refusal)
		return true, nil
	}
	return false, err
}

func (u *upload) take(reading engine.Reading) {
	if reading.Void {
		return
	}
	err := reading.Err
	if reading.Miscounted {
		err = nil
	}
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		err = web.Unreadable(tooLarge)
	}
	if err == nil && u.report.Read < mostKept {
		err = u.games.Add(reading.Record)
	}
	if err == nil {
		u.report.Read++
		u.tally.Add(reading)
		if reading.Miscounted && len(u.report.Miscounts) < mostFaultsListed {
			u.report.Miscounts = append(u.report.Miscounts, domain.Fault{ID: domain.FitName(reading.ID), Cause: u.word(reading.Err)})
		}
		return
	}
	if u.report.Faulty++; u.firstFault == nil {
		u.firstFault = err
	}
	if len(u.report.Faults) < mostFaultsListed {
		u.report.Faults = append(u.report.Faults, domain.Fault{ID: domain.FitName(reading.ID), Cause: u.word(err)})
	}
}

// word says a fault in the reader's language, if it is a refusal.
func (u *upload) word(fault error) string {
	if refusal, ok := errors.AsType[*engine.Error](fault); ok && refusal.Error() == fault.Error() {
		return kit.RefusalText(u.Ctx, refusal)
	}
	return fault.Error()
}

// refusal says why a file gave no game at all.
func (u *upload) refusal() error {
	switch {
	case u.firstFault == nil:
		return errNothingPlayed
	case errors.Is(u.firstFault, web.ErrTooLarge):
		return u.firstFault
	default:
		return errBadFile.With("cause", engine.RefusalOr(u.firstFault))
	}
}

func importReport(r *web.Request) error {
	if !r.Table.Stored().Terms.Imported {
		return web.ErrNotFound
	}
	report, err := r.Table.ImportReport(r.Ctx)
	if err != nil {
		return err
	}
	return r.Page(imports.ReportPage(imports.Report{ImportReport: report, Code: r.Table.Code(), Game: r.Table.Game().ID, Kept: r.Table.Rounds(), Own: r.Hosts()}))
}

// discard deletes an imported table, whether or not its games can still be read.
func (p importPages) discard(r *web.Request) error {
	if !r.Table.Stored().Terms.Imported {
		return web.ErrNotFound
	}
	if _, err := command.Confirmed(func(r *web.Request) (any, error) { return nil, p.tables.Delete(r.Ctx, r.Table.Code()) })(r); err != nil {
		return err
	}
	return r.Redirect("/")
}
