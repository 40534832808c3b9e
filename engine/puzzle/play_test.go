package puzzle_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/engine"
	"parlor/engine/puzzle"
	"parlor/engine/puzzle/internal/frame"
)

// The first row of this Sudoku's solution is 534678912.
const classic = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

type table struct {
	t testing.TB
	engine.Match
	now time.Duration
}

func sit(t testing.TB, options engine.Options) *table {
	t.Helper()
	match, err := puzzle.New().Start(engine.Setup{Options: options})
	if err != nil {
		t.Fatal(err)
	}
	text, err := match.Roll(t.Context(), frame.Seeded(t.Name()))
	if err == nil {
		match, err = match.Apply(engine.Line{Seat: engine.House, Text: text})
	}
	if err != nil {
		t.Fatal(err)
	}
	return &table{t: t, Match: match}
}

func (b *table) try(seat engine.Seat, move string) (err error) {
	b.Match, err = b.Play(engine.Move{Seat: seat, Text: move, At: b.now, Host: seat == 0}, nil)
	return err
}

func (b *table) play(seat engine.Seat, moves ...string) puzzle.View {
	b.t.Helper()
	for _, move := range moves {
		if err := b.try(seat, move); err != nil {
			b.t.Fatalf("%s: %v", move, err)
		}
	}
	return b.View(seat).(puzzle.View)
}

func TestUndoOutlivesAReloadAndBringsNotesBack(t *testing.T) {
	b := sit(t, engine.Options{"puzzle": classic})
	noted := b.play(0, "note 2=1,4 3=1,6")
	if view := b.play(0, "set 2=1"); view.Board[3].Notes != 1<<6 {
		t.Fatalf("the neighbour's notes are %b", view.Board[3].Notes)
	}
	b.play(0, "restart")
	b.Match, _ = b.Game().Replay(b.Setup(), b.Lines(0))
	if view := b.play(0, "undo", "undo"); !slices.Equal(view.Board, noted.Board) {
		t.Error("two undos did not bring the notes back")
	}
	if view := b.play(0, "undo"); !slices.Equal(view.Board, view.Puzzle.Start()) || view.CanUndo {
		t.Error("undo did not go back to the start")
	}
	if view := b.play(0, "redo", "redo", "set 3=6"); view.Board[2].Mark != 1 || view.CanRedo {
		t.Error("redo did not bring the entry back, or outlived a new move")
	}
}

func TestRefusedMoves(t *testing.T) {
	b := sit(t, engine.Options{"puzzle": classic, "seats": "2"})
	for move, code := range map[string]string{
		"set 0=1": "puzzle-given", "note 0=1": "puzzle-given", "set 2=10": "puzzle-slot", "set 81=1": "puzzle-slot", "note 2=0": "puzzle-slot",
		"undo": "puzzle-no-undo", "redo": "puzzle-no-redo", "apply": "puzzle-no-hint", "end": "host-only",
		"found 2=4": "unknown-move", "hidden move ; 100": "unknown-move", "note 2=1 ; 100": "unknown-move", "trace 1 2": "unknown-move",
	} {
		if refusal, _ := errors.AsType[*engine.Error](b.try(1, move)); refusal == nil || refusal.Code != code {
			t.Errorf("%s: got %v, want %s", move, refusal, code)
		}
	}
}

func TestAHintPointsOutAMistakeFirst(t *testing.T) {
	b := sit(t, engine.Options{"puzzle": classic})
	if view := b.play(0, "set 2=4 3=2", "check"); !slices.Equal(view.Wrong, []int{3}) || !view.Picture().Pieces[3].Wrong {
		t.Errorf("the check found %v", view.Wrong)
	}
	if hint := b.play(0, "hint").Hint; hint.Why.Key != frame.MistakeKey || hint.Entries[0].Slot != 3 {
		t.Errorf("the hint is %+v", hint)
	}
	if view := b.play(0, "apply", "hint"); view.Board[3].Mark != 0 || len(view.Wrong) > 0 || len(view.Hint.Lit) == 0 {
		t.Errorf("then the hint is %+v", view.Hint)
	}
	for !b.Over() {
		b.play(0, "hint", "apply")
	}
	if standing := b.Result()[0]; standing.Place != 1 || standing.Score != 1 || standing.Stats[1].Value < 50 {
		t.Errorf("the result is %+v", standing)
	}
}

func TestAFullBoardThatBreaksARuleSaysSo(t *testing.T) {
	b := sit(t, engine.Options{"kind": "nonogram", "puzzle": "2x2:2/1/2/1"})
	if b.play(0, "set 0=1 1=1").Full || !b.play(0, "set 3=1").Full || b.play(0, "set 3=0 2=1").Full {
		t.Error("only the board with three cells, one of them wrong, is full")
	}
}

func TestAShownSolutionEarnsNothing(t *testing.T) {
	b := sit(t, engine.Options{"puzzle": classic})
	view := b.play(0, "solution")
	if standing := b.Result()[0]; !view.Over || !view.Puzzle.Solved(view.Board) || standing.Score != 0 || standing.Place == 1 {
		t.Errorf("the result is %+v", standing)
	}
}

func TestTheTimerStopsWhileYouLookAway(t *testing.T) {
	b := sit(t, engine.Options{"puzzle": classic})
	for _, step := range []struct {
		wait, want time.Duration
		move       string
	}{
		{time.Minute, time.Minute, "pause"}, {time.Hour, time.Minute, "resume"}, {time.Minute, 2 * time.Minute, "set 2=4"},
		{time.Hour, 12 * time.Minute, "resume"},
	} {
		b.now += step.wait
		if got := b.play(0, step.move).Seats[0].Elapsed; got != step.want {
			t.Errorf("after %s: got %v, want %v", step.move, got, step.want)
		}
	}
}

func TestEitherOfTwoSolutionsWins(t *testing.T) {
	for _, cells := range [][2]int{{0, 3}, {1, 2}} {
		b := sit(t, engine.Options{"kind": "nonogram", "puzzle": "2x2:1/1/1/1"})
		if view := b.play(0, fmt.Sprintf("set %d=1", cells[0]), "check"); !view.Several || len(view.Wrong) > 0 {
			t.Errorf("cell %d counts as a mistake", cells[0])
		}
		if view := b.play(0, fmt.Sprintf("set %d=1", cells[1])); view.Seats[0].Outcome != puzzle.Solved {
			t.Errorf("%v does not win", cells)
		}
	}
}

func TestARaceGoesToTheQuickest(t *testing.T) {
	b := sit(t, engine.Options{"kind": "nonogram", "puzzle": "2x1:1/1/2", "seats": "4"})
	b.play(0, "set 0=1")
	if rival := b.play(1); rival.Seats[0].Progress != 50 || rival.Board[0].Mark != 0 || b.Record(1, nil).Lines[1].Text != "hidden move ; 50" {
		t.Errorf("a rival sees %+v", rival)
	}
	for _, seat := range []engine.Seat{2, 1} {
		b.now += time.Second
		b.play(seat, "set 0=1 1=1")
	}
	b.play(3, "solution")
	b.play(0, "end")
	for seat, place := range []int{3, 2, 1, 4} {
		if got := b.Result()[seat].Place; got != place {
			t.Errorf("seat %d is placed %d, not %d", seat, got, place)
		}
	}
}

func TestOnASharedBoardUndoLeavesAFriendsWork(t *testing.T) {
	b := sit(t, engine.Options{"puzzle": classic, "seats": "2", "mode": "together"})
	b.play(0, "set 2=1 3=6")
	b.play(1, "set 2=4 5=8")
	if board := b.play(0, "undo").Board; board[2].Mark != 4 || board[3].Mark != 0 || board[5].Mark != 8 {
		t.Errorf("the row is %v", board[:6])
	}
}

func TestOptions(t *testing.T) {
	for code, options := range map[string]engine.Options{
		"puzzle-elo": {"elo": "3001"}, "puzzle-preset": {"kind": "sudoku", "preset": "tiny"}, "puzzle-preset-kind": {"preset": "easy"},
		"puzzle-preset-and-elo": {"kind": "sudoku", "preset": "easy", "elo": "1"}, "puzzle-unrecognized": {"puzzle": "hello"},
		"puzzle-ambiguous": {"puzzle": strings.Repeat(".", 81)}, "puzzle-solved-already": {"kind": "nonogram", "puzzle": "1x1:/"},
		"puzzle-several-lines": {"kind": "sudoku", "puzzle": classic + "\n" + classic},
	} {
		_, err := puzzle.New().Start(engine.Setup{Options: options})
		if refusal, _ := errors.AsType[*engine.Error](err); refusal == nil || refusal.Code != code {
			t.Errorf("%v: got %v, want %s", options, err, code)
		}
	}
	byPreset := sit(t, engine.Options{"kind": "hashi", "preset": "7×7 Easy", "seed": "s"}).play(0)
	if byElo := sit(t, engine.Options{"kind": "hashi", "elo": "250", "seed": " s "}).play(0); byElo.Text != byPreset.Text {
		t.Errorf("one seed gave %s and %s", byPreset.Text, byElo.Text)
	}
	if view := sit(t, engine.Options{"puzzle": "55" + classic[2:]}).play(0); !view.Over || !errors.Is(view.Refusal, puzzle.ErrNoSolution) {
		t.Errorf("a puzzle without a solution gives %+v", view)
	}
}

func TestASavedPuzzleNeedsNoGenerator(t *testing.T) {
	b := sit(t, engine.Options{"kind": "sudoku", "elo": "0"})
	setup := b.Setup()
	setup.Options = setup.Options.With("seed", "one that would give another puzzle")
	saved, err := puzzle.New().Replay(setup, b.Lines(0))
	if err != nil || saved.View(0).(puzzle.View).Text != b.play(0).Text {
		t.Errorf("the save opens as another puzzle: %v", err)
	}
}

func TestPastItsDeadlineAPuzzleIsTooHard(t *testing.T) {
	ctx, cancel := context.WithDeadline(t.Context(), time.Time{})
	defer cancel()
	for _, kind := range puzzle.All() {
		p, _ := kind.Read(kind.Example)
		if _, err := p.Rate(ctx); !errors.Is(err, puzzle.ErrTooHard) {
			t.Errorf("%s: got %v", kind.ID, err)
		}
	}
}

func TestANewKindTakesOnlyThePicksThatItWins(t *testing.T) {
	all, won := puzzle.All(), 0
	for day := range 300 {
		before, after := all[1:].Pick(fmt.Sprint(day)), all.Pick(fmt.Sprint(day))
		if after == all[0] {
			won++
		} else if after != before {
			t.Fatalf("day %d went from %s to %s", day, before.ID, after.ID)
		}
	}
	if won < 5 || won > 60 {
		t.Errorf("one of %d kinds won %d days of 300", len(all), won)
	}
}
