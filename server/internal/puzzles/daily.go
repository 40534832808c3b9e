package puzzles

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/a-h/templ"

	"parlor/engine"
	"parlor/engine/duel"
	"parlor/engine/puzzle"
	"parlor/internal/domain"
	"parlor/internal/puzzle/calendar"
	"parlor/internal/puzzle/career"
	"parlor/server/internal/table"
	"parlor/server/internal/web"
	"parlor/views/puzzle/pages"
)

var errNoDate = engine.NewError(engine.Malformed, "puzzle-no-date", "The archive has the dates from the year {year} until today.")

type dailyInput struct {
	// Kind is the featured one if it is empty.
	Kind string `field:"kind"`
	Date string `field:"date"`
}

// startToday reads no date: the server's clock alone says which dailies count.
func (f Face) startToday(r *web.Request, in dailyInput) error {
	return f.startDaily(r, calendar.DateOf(r.Now()), in.Kind, false)
}

func (f Face) startFromArchive(r *web.Request, in dailyInput) error {
	today := calendar.DateOf(r.Now())
	date, err := archiveDate(in.Date, today)
	if err != nil {
		return err
	}
	return f.startDaily(r, date, in.Kind, date != today)
}

func archiveDate(text string, today calendar.Date) (calendar.Date, error) {
	date, ok := calendar.ParseDate(text)
	if !ok || today.Before(date) || date.Year() < career.FirstYear {
		return date, errNoDate.With("year", career.FirstYear)
	}
	return date, nil
}

func (f Face) startDaily(r *web.Request, date calendar.Date, id string, late bool) error {
	terms := domain.SaveTerms{Common: true, Late: late}
	if id == career.Mini && f.hasMini() {
		terms.Key = career.DailyOf(date, id).Key()
		return f.startMini(r, date, terms)
	}
	kind, err := f.kinds().Find(cmp.Or(id, career.Featured(date, f.kinds())))
	if err != nil {
		return err
	}
	daily := career.DailyOf(date, kind.ID)
	terms.Key = daily.Key()
	return f.start(r, puzzle.Solo, terms, map[string]string{"kind": kind.ID, "elo": strconv.Itoa(career.Target(date)), "seed": daily.Seed()})
}

// startMini makes the whole week's, since they are dealt out from the easiest to the hardest.
func (f Face) startMini(r *web.Request, date calendar.Date, terms domain.SaveTerms) error {
	if err := r.Spend(web.NewTables, 1); err != nil {
		return err
	}
	var week []string
	if err := f.Tables.Generate(r.Ctx, r.Sender(), func() (err error) {
		week, err = duel.Minis(r.Ctx, career.DailyPrefix+date.Week().String(), 7)
		return err
	}); err != nil {
		return err
	}
	plan := table.Plan{Game: miniGame, Options: duel.SoloMini().With("crossword", week[date.Weekday()-1])}
	started, err := f.Tables.OpenSave(r.Ctx, r.Player, plan, terms)
	if err != nil {
		return err
	}
	return r.Redirect("/t/" + started.Code())
}

type archiveInput struct {
	Date string `field:"date"`
}

// archive opens at yesterday.
func (f Face) archive(r *web.Request, in archiveInput) error {
	progress, err := f.progress(r, career.DailyPrefix)
	if err != nil {
		return err
	}
	today := calendar.DateOf(progress.Now)
	date, err := archiveDate(cmp.Or(in.Date, today.Add(-1).String()), today)
	if err != nil {
		return err
	}
	return r.Page(pages.Archive(progress, date))
}

// ended lists everyone's saves that have ended, of the dailies whose keys have a prefix.
func (f Face) ended(r *web.Request, prefix string) (saves []career.Save, err error) {
	for _, id := range f.games() {
		stored, err := f.Tables.EndedSaves(r.Ctx, id, prefix)
		if err != nil {
			return nil, err
		}
		saves = append(saves, career.Read(stored)...)
	}
	return saves, nil
}

// times ranks everyone's wins of one daily.
func (f Face) times(r *web.Request, daily career.Origin) ([]career.Save, error) {
	saves, err := f.ended(r, daily.Key())
	return career.TimesByKind(saves)[daily.Daily], err
}

// RoomCards gives a room's members the card of their times for today. At the door it is empty, and ready for when they join.
func (f Face) RoomCards(r *web.Request) ([]templ.Component, error) {
	if len(f.kinds()) == 0 {
		return nil, nil
	}
	times, err := f.roomTimes(r)
	return []templ.Component{pages.RoomCard(r.Room.Code(), times)}, err
}

// roomTimesAgain is what that card's script fetches.
func (f Face) roomTimesAgain(r *web.Request) error {
	times, err := f.roomTimes(r)
	if err != nil {
		return err
	}
	return r.Page(times)
}

func (f Face) roomTimes(r *web.Request) (templ.Component, error) {
	room, today := r.Room.Stored(), calendar.DateOf(r.Now())
	if room.IndexOf(r.Player.ID) < 0 {
		return templ.NopComponent, nil
	}
	saves, err := f.ended(r, career.DatePrefix(today))
	saves = slices.DeleteFunc(saves, func(save career.Save) bool { return room.IndexOf(save.Player.ID) < 0 })
	return pages.RoomTimes(career.TimesByKind(saves), career.Featured(today, f.kinds())), err
}
