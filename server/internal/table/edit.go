package table

import (
	"maps"
	"reflect"
	"slices"
	"time"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/internal/store"
)

// edit is a command's private copy of a table, with a note of what to store.
type edit struct {
	state
	table  *Table
	change store.Change
	// staged holds the edits before this one that are to be stored with it.
	staged []*edit
	// uptime is the one moment at which the whole command happens.
	uptime time.Duration
	// finished is the job whose result this is.
	finished *job
}

func (t *Table) newEdit(before *state) *edit {
	e := &edit{state: *before, table: t, uptime: t.service.store.Uptime()}
	e.Seats = slices.Clone(e.Seats)
	return e
}

// now is the table time.
func (e *edit) now() time.Duration { return e.Terms.Clock.At(e.uptime) }

// begin opens the next round and deals.
func (e *edit) begin(setup engine.Setup) error {
	match, err := e.table.game.Start(setup)
	if err != nil {
		return err
	}
	e.open(match.After(e.table.dealtBefore))
	return e.log(e.match.Settle(e.now(), e.table.service.random))
}

// open makes a match without lines the table's next round.
func (e *edit) open(match engine.Match) {
	if e.begun() {
		e.round += spanOf(e.match)
	}
	e.after, e.match, e.Status, e.Terms.Rematch = e.seq(), match, domain.Playing, nil
	e.Terms.Uncovered = nil // Everyone may be looking at how the last round ended.
	e.change.Begun = append(e.change.Begun, store.Round{Number: e.round, After: e.after, Setup: match.Setup()})
	for seat := range e.drafts {
		e.setDraft(seat, "")
	}
}

// log makes a later match the table's, unless playing it failed.
func (e *edit) log(next engine.Match, err error) error {
	if err != nil {
		return err
	}
	lines := next.Lines(e.match.Len())
	if err := e.noteMissed(lines); err != nil {
		return err
	}
	for i, line := range lines {
		e.change.Lines = append(e.change.Lines, store.Line{Line: line, Seq: e.seq() + int64(i) + 1})
	}
	e.match = next
	for seat, draft := range e.drafts {
		e.setDraft(seat, e.table.game.Revise(next.View(seat), draft))
	}
	return nil
}

// play makes the move of whoever plays a seat: its person, or a bot.
func (e *edit) play(seat engine.Seat, text string) error {
	if e.stoodInFor(seat) != 0 {
		return e.playBy(engine.ByStandIn, seat, text)
	}
	return e.playBy("", seat, text)
}

func (e *edit) playBy(proxy engine.Proxy, seat engine.Seat, text string) error {
	occupant := e.Seats[seat]
	move := engine.Move{Seat: seat, Text: text, At: e.now(), Bot: occupant.Bot != "", By: proxy}
	move.Host = !move.Bot && e.table.Hosts(occupant.Person().Device())
	return e.log(e.match.Play(move, e.table.service.random))
}

func (e *edit) setDraft(seat engine.Seat, draft string) {
	if e.drafts[seat] != draft {
		e.drafts, e.change.Drafts = withEntry(e.drafts, seat, draft), withEntry(e.change.Drafts, seat, draft)
		maps.DeleteFunc(e.drafts, func(_ engine.Seat, draft string) bool { return draft == "" })
	}
}

// withEntry leaves its map as it was, since a published state shares it.
func withEntry[V any](old map[engine.Seat]V, seat engine.Seat, value V) map[engine.Seat]V {
	all := map[engine.Seat]V{}
	maps.Copy(all, old)
	all[seat] = value
	return all
}

// finish sets the table's clock going or not, and completes what to store.
func (e *edit) finish(before *state) {
	e.coverPassedDevices()
	e.Terms.Clock = e.Terms.Clock.Run(e.ticks(), e.uptime)
	e.keepDays()
	e.change.Table, e.change.Pending = e.Table, e.pending()
	e.change.Reports, e.change.Dealt, e.change.Notices = e.reports(), e.dealt(), e.notices(before)
	e.change.Rearranged = e.change.Rearranged || !reflect.DeepEqual(&e.Table, &before.Table)
	if e.change.Rearranged {
		e.change.Leavers = e.countedLeavers()
	}
}

// result is a copy, so that a published state does not keep its edit and the edits before it in memory.
func (e *edit) result() *state {
	after := e.state
	return &after
}
