package sketch

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/a-h/templ"

	"parlor/engine"
	stage "parlor/engine/party"
	"parlor/engine/sketch"
	"parlor/internal/domain"
	"parlor/views/kit"
	"parlor/views/party"
)

// table is a snapshot with its view typed.
type table struct {
	domain.Snapshot
	view sketch.View
	// recorded is set in a replay, where nothing can be done.
	recorded bool
}

func tableOf(snapshot domain.Snapshot) table {
	return table{Snapshot: snapshot, view: snapshot.View.(sketch.View)}
}

// What grows with the party is drawn once for all viewers.
var (
	publicTable     = domain.Derive(tableOf)
	sharedStandings = kit.ShareWhole(standings)
	sharedStatus    = kit.ShareWhole(status)
)

// crowdOf has as much of a table as the party games' roster and rail show.
var crowdOf = party.Reader(func(snapshot domain.Snapshot) party.Table {
	crowd, view := party.Table{Snapshot: snapshot}, snapshot.View.(sketch.View)
	switch view.Phase {
	case sketch.Showing:
		crowd.Phase = stage.Revealing
	case sketch.Over:
		crowd.Phase = stage.Over
	default:
		crowd.Phase = stage.Writing
	}
	for _, p := range view.Players {
		crowd.Players = append(crowd.Players, stage.Player{Seated: p.Seated, Playing: p.Playing, Done: p.Done, Score: p.Hearts, StandInWrote: p.StoodIn})
	}
	return crowd
})

func (t table) public() *domain.Common[table] { return publicTable(t.Shared()) }

// id names an element of the present step or page, so that the next one's is new.
func (t table) id(name string) string {
	return fmt.Sprintf("sketch-%s-%s-%d-%s", name, t.Code, t.Round, t.view.Key)
}

func (t table) url(ctx context.Context, action string) string {
	return kit.URL(ctx, "t", t.Code, action)
}

// hostURL takes a host's moves, which need no seat.
func (t table) hostURL(ctx context.Context) string {
	if t.Seated() {
		return t.url(ctx, "moves")
	}
	return t.url(ctx, "direct")
}

func (t table) albumURL(ctx context.Context, book int) string {
	return fmt.Sprintf("%s&part=%d", kit.AlbumURL(ctx, t.Code, t.Round), book)
}

// spread is all that is drawn of a book that lies open, which leaves out its hearts.
type spread struct {
	ID    string
	Pages sketch.Book
	// Length counts the book's pages, shown or not.
	Length int
	Seats  []domain.SeatSnapshot
}

// spread has the last few pages of the book on show, or with 0 all that have been turned.
func (t table) spread(last int) *spread {
	open := len(t.view.Books) - 1
	pages := t.view.Books[open]
	if last > 0 {
		pages = pages[max(len(pages)-last, 0):]
	}
	s := &spread{ID: t.id("spread"), Pages: slices.Clone(pages), Length: t.view.Lengths[open], Seats: make([]domain.SeatSnapshot, len(t.Seats))}
	for i, page := range pages {
		seat := t.Seats[page.Author]
		s.Pages[i].Hearts, s.Seats[page.Author] = nil, domain.SeatSnapshot{Occupant: seat.Occupant, Namesake: seat.Namesake}
	}
	return s
}

// prompt is the page that the viewer has to answer.
type prompt struct {
	ID   string
	Page sketch.Page
}

func (t table) board() templ.Component {
	switch view := t.view; {
	case view.Phase == sketch.Showing:
		return kit.Cached(t.spread(2), turnedPage)
	case view.Phase == sketch.Over:
		return shelfOfBooks(t)
	case view.Task == sketch.Describe:
		return kit.Cached(&prompt{t.id("prompt"), *view.Before}, describing)
	case view.Task == sketch.Draw && !t.recorded:
		return kit.Cached(&prompt{t.id("pad"), *view.Before}, easel)
	case view.Task == sketch.Begin && !t.recorded:
		return beginning(t)
	}
	return waiting(t)
}

// rail reminds the viewer of their task, or else of the show that is to come.
func (t table) rail() templ.Component {
	steps := map[sketch.Task]string{sketch.Begin: "write", sketch.Draw: "draw", sketch.Describe: "guess"}
	return party.Rail(crowdOf(t.Snapshot), cmp.Or(steps[t.view.Task], "show"))
}

// written is the viewer's draft of a phrase.
func (t table) written() string {
	return t.Draft[min(len(t.Draft), len(t.view.Key+" write ")):]
}

func (t table) seatsThat(test func(sketch.Player) bool) (seats []engine.Seat) {
	for seat, player := range t.view.Players {
		if test(player) {
			seats = append(seats, engine.Seat(seat))
		}
	}
	return seats
}

func (t table) playing() []engine.Seat {
	return t.seatsThat(func(p sketch.Player) bool { return p.Playing })
}

// ranked lists the seated, the leader first.
func (t table) ranked() []engine.Seat {
	seats := t.seatsThat(func(p sketch.Player) bool { return p.Seated })
	slices.SortStableFunc(seats, func(a, b engine.Seat) int { return cmp.Compare(t.view.Players[b].Hearts, t.view.Players[a].Hearts) })
	return seats
}

// score is left out until there are hearts to be had.
func (t table) score(seat engine.Seat) templ.Component {
	return kit.When(len(t.view.Lengths) > 0, templ.Raw(strconv.Itoa(t.view.Players[seat].Hearts)))
}

func (t table) mayTakeDown(page sketch.Page) bool {
	return !page.Removed && (t.IsHost || page.Author == t.Seat)
}

func (t table) progress(ctx context.Context) string {
	key := "sketch.status." + string(t.view.Phase)
	if t.view.Hurried {
		key = "sketch.status.hurried"
	}
	done := len(t.seatsThat(func(p sketch.Player) bool { return p.Done }))
	return kit.T(ctx, key, "step", t.view.Step, "steps", t.view.Steps, "done", done, "all", len(t.playing()))
}

// nextLabel says what the host's next tap turns to.
func (t table) nextLabel(ctx context.Context) string {
	switch open := len(t.view.Books); {
	case len(t.view.Books[open-1]) < t.view.Lengths[open-1]:
		return kit.T(ctx, "sketch.next.page")
	case open < len(t.view.Lengths):
		return kit.T(ctx, "sketch.next.book")
	}
	return kit.T(ctx, "sketch.next.result")
}

// phraseOf is a page's words. A phrase of the deck is in the reader's language.
func phraseOf(ctx context.Context, page sketch.Page) string {
	if page.Removed {
		return kit.T(ctx, "sketch.removed")
	}
	return cmp.Or(page.Text, page.Card.In(kit.VisitOf(ctx).Language.Code))
}

func hasLongWord(text string) bool {
	const fits = 14
	return slices.ContainsFunc(strings.Fields(text), func(word string) bool { return utf8.RuneCountInString(word) > fits })
}

func heartsOf(book sketch.Book) (hearts int) {
	for _, page := range book {
		hearts += len(page.Hearts)
	}
	return hearts
}
