package puzzle

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/a-h/templ"

	"parlor/engine"
	"parlor/engine/puzzle"
	"parlor/engine/puzzle/paper"
	"parlor/internal/domain"
	"parlor/internal/puzzle/career"
	"parlor/views/kit"
	"parlor/views/puzzle/internal/art"
)

// table is a snapshot, with what its parts all need worked out once.
type table struct {
	domain.Snapshot
	kinds puzzle.Kinds
	view  puzzle.View
	// kind, picture and controls are set once there is a puzzle.
	kind     *puzzle.Kind
	picture  paper.Picture
	controls paper.Controls
	// still is set for a replay and a television.
	still bool
}

func (s Screen) table(snapshot domain.Snapshot) table {
	t := table{Snapshot: snapshot, kinds: s.Kinds}
	if t.view, _ = snapshot.View.(puzzle.View); t.view.Puzzle != nil {
		t.kind, t.picture, t.controls = t.view.Puzzle.Kind(), t.view.Picture(), t.view.Puzzle.Controls()
	}
	return t
}

// own is the work on the board that the viewer sees.
func (t table) own() puzzle.SeatView { return t.view.Seats[max(0, t.Seat)] }

func (t table) solo() bool { return t.view.Mode == puzzle.Solo }

func (t table) closed() bool { return t.Save != nil && t.Save.Closed(time.Now()) }

// playable reports whether the viewer can work on the board.
func (t table) playable() bool {
	return !t.still && t.Seated() && t.own().Outcome == puzzle.Playing && !t.closed()
}

func (t table) solved() bool {
	return (t.Seated() || t.view.Mode != puzzle.Race) && t.own().Outcome == puzzle.Solved
}

func (t table) origin() career.Origin {
	if t.Save == nil {
		return career.Origin{}
	}
	return career.OriginOf(*t.Save)
}

func (t table) mode(ctx context.Context) string { return art.Mode(ctx, t.kinds, t.view.Summary()) }

// dense is the number of cells across beyond which a phone's are smaller than a fingertip.
const dense = 10

func (t table) zooms() bool {
	return t.controls.Gesture != paper.Path && max(t.picture.Frame.Width, t.picture.Frame.Height) > dense*paper.Unit
}

// news is the line under the board: a hint, what a check found, that a full
// board is wrong, the picture's own caption, or else how to play.
func (t table) news(ctx context.Context) (text string, announce bool) {
	switch view := t.view; {
	case view.Hint != nil:
		return art.Say(ctx, view.Hint.Why), true
	case view.Checked && len(view.Wrong) == 0:
		return kit.T(ctx, "puzzles.no-mistakes"), true
	case view.Checked:
		return kit.T(ctx, "puzzles.mistakes", "n", len(view.Wrong)), true
	case view.Full:
		return kit.T(ctx, "puzzles.full"), true
	case t.picture.Caption.Key != "":
		return art.Noted(art.Say(ctx, t.picture.Caption), t.wordsNote(ctx)), true
	}
	return art.Noted(kit.T(ctx, "puzzles.touch."+string(t.controls.Gesture)), t.wordsNote(ctx)), false
}

func (t table) wordsNote(ctx context.Context) string {
	return art.EnglishNote(ctx, art.InEnglish(t.view.Kind, t.picture))
}

// verdict says how the work on the viewer's board ended.
func (t table) verdict(ctx context.Context) string {
	if t.own().Outcome == puzzle.Solved {
		return kit.T(ctx, "puzzles.solved-in", "time", art.Time(t.own().Elapsed))
	}
	return kit.T(ctx, "puzzles.outcome."+string(t.own().Outcome))
}

// standings lists the seats, the furthest first.
func (t table) standings() []engine.Seat {
	seats := make([]engine.Seat, len(t.view.Seats))
	for i := range seats {
		seats[i] = engine.Seat(i)
	}
	slices.SortStableFunc(seats, func(a, b engine.Seat) int {
		first, second := t.view.Seats[a], t.view.Seats[b]
		if first.Outcome == puzzle.Solved && second.Outcome == puzzle.Solved {
			return int((first.Elapsed - second.Elapsed) / time.Millisecond)
		}
		return second.Progress - first.Progress
	})
	return seats
}

// pieceAttributes tell the script what it needs to play a piece, and a screen reader what it holds.
func pieceAttributes(ctx context.Context, piece paper.Piece) templ.OrderedAttributes {
	label := art.Say(ctx, piece.Label)
	if piece.Wrong {
		label = kit.T(ctx, "puzzles.wrong", "piece", label)
	}
	var attributes templ.OrderedAttributes
	add := func(wanted bool, name string, value any) {
		if wanted {
			attributes = append(attributes, templ.KV(name, value))
		}
	}
	add(true, "id", pieceID(piece.ID))
	add(label != "", "role", "img")
	add(label != "", "aria-label", label)
	add(true, "data-piece", fmt.Sprint(piece.Slot, piece.Cell, piece.Mark, " ", art.BoxText(piece.Box)))
	add(piece.Notes != 0, "data-notes", strconv.FormatUint(uint64(piece.Notes), 10))
	add(piece.Locked, "data-locked", true)
	add(piece.On, "data-on", true)
	add(piece.Ends != nil, "data-ends", numbers(piece.Ends))
	add(piece.Flips != nil, "data-flips", numbers(piece.Flips))
	return attributes
}

func pieceID(id string) string { return "piece-" + id }

func numbers(list []int) string { return strings.Trim(fmt.Sprint(list), "[]") }

// cursor is where a friend is on a shared board.
type cursor struct {
	seat engine.Seat
	box  paper.Box
}

func (t table) cursors() (cursors []cursor) {
	for seat, snapshot := range t.Seats {
		if t.view.Mode != puzzle.Together || t.view.Over || engine.Seat(seat) == t.Seat {
			continue
		}
		if i := slices.IndexFunc(t.picture.Pieces, func(piece paper.Piece) bool { return pieceID(piece.ID) == snapshot.Cursor }); i >= 0 {
			cursors = append(cursors, cursor{engine.Seat(seat), t.picture.Pieces[i].Box})
		}
	}
	return cursors
}
