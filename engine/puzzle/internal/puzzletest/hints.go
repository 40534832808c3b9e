package puzzletest

import (
	"slices"
	"strings"
	"testing"

	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/paper"
	"parlor/internal/i18n" //nolint:depguard // Only tests import this package.
)

// followHints solves a right board by hints, and counts those that were no deductions.
func followHints(t *testing.T, p frame.Puzzle, board, solution paper.Board) (guesses int) {
	t.Helper()
	width, height := p.Size()
	for steps := 0; !p.Solved(board); steps++ {
		step, ok := frame.Hint(p, board, solution)
		next := frame.After(p, board, step)
		switch {
		case step.Why.Key == frame.MistakeKey:
			t.Fatalf("%s: a hint led to a mistake in slot %d", p, step.Entries[0].Slot)
		case !ok || slices.Equal(next, board) || steps > 64*len(board):
			t.Fatalf("%s: the hints go no further than %+v", p, step)
		case step.Why.Key == frame.RevealKey:
			guesses++
		}
		for _, strike := range step.Strikes {
			if right := solution[strike.Slot].Mark; right > 0 && right < 64 && strike.Marks>>right&1 != 0 {
				t.Fatalf("%s: %+v strikes out the right mark", p, step)
			}
		}
		if slices.ContainsFunc(step.Lit, func(cell int) bool { return cell < 0 || cell >= width*height }) {
			t.Fatalf("%s: %+v lights a cell off the board", p, step)
		}
		checkMessage(t, step.Why)
		board = next
	}
	return guesses
}

// checkOwnBoards asks for hints on boards that a player filled in another order.
func checkOwnBoards(t *testing.T, p frame.Puzzle, solution paper.Board) {
	t.Helper()
	board, random := p.Start(), frame.Seeded(p.String())
	for slot := range board {
		if random.IntN(3) == 0 {
			board[slot].Mark = solution[slot].Mark
		}
	}
	followHints(t, p, board, solution)

	for _, key := range p.Controls().Keys {
		for slot, given := range p.Start() {
			spoilt := slices.Clone(solution)
			if spoilt[slot].Mark = key.Mark; given.Mark != 0 || key.Mark == 0 || p.Solved(spoilt) {
				continue
			}
			step, _ := frame.Hint(p, spoilt, solution)
			if len(step.Entries)+len(step.Strikes) == 0 || step.Why.Key == frame.MistakeKey && step.Entries[0].Slot != slot {
				t.Fatalf("%s: with %d in slot %d of the solution, the hint is %+v", p, key.Mark, slot, step)
			}
			break
		}
	}
}

func checkMessage(t *testing.T, message paper.Message) {
	t.Helper()
	for _, language := range i18n.Languages() {
		if text := message.In(language.Text); text == "" || strings.Contains(text, i18n.Missing) || strings.Contains(text, "{") {
			t.Fatalf("%+v reads %q in %s", message, text, language.Code)
		}
	}
}

func checkPicture(t *testing.T, p frame.Puzzle, solution paper.Board) {
	t.Helper()
	empty, full := frame.Show(p, p.Start()), frame.Show(p, solution)
	if !slices.EqualFunc(empty.Pieces, full.Pieces, func(a, b paper.Piece) bool { return a.ID == b.ID && a.Box == b.Box }) {
		t.Fatalf("%s has other pieces once it is solved", p)
	}
	ids := map[string]bool{}
	for i, piece := range full.Pieces {
		box, all := piece.Box, full.Frame
		if ids[piece.ID] || box.X < all.X || box.Y < all.Y || box.X+box.Width > all.X+all.Width || box.Y+box.Height > all.Y+all.Height {
			t.Fatalf("%s: the piece %s is there twice, or outside the frame", p, piece.ID)
		}
		ids[piece.ID] = true
		checkMessage(t, piece.Label)
		checkMessage(t, empty.Pieces[i].Label)
	}
	for _, key := range p.Controls().Keys {
		checkMessage(t, key.Label)
	}
	for _, message := range []paper.Message{full.Caption, full.Title} {
		if message.Key != "" {
			checkMessage(t, message)
		}
	}
}
