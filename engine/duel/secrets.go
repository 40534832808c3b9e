package duel

import (
	"slices"
	"strconv"

	"parlor/engine"
	"parlor/engine/duel/internal/grid"
)

func (rules) View(s *state, viewer engine.Seat) View {
	view := View{
		Together: s.together, Seat: viewer, Scores: s.scores(), Turn: Nobody, TurnNumber: s.number, Ending: s.ending,
		Cells: []Cell{}, Words: []Word{}, History: append([]Event{}, s.events...),
		BeganMillis: s.began.Milliseconds(), LatestMillis: s.latest.Milliseconds(), Late: s.late && s.ending == "",
	}
	if !s.together && s.ending == "" {
		view.Turn = s.turn
	}
	if view.Late && viewer == opponent(s.turn) {
		view.Claim = verbClaim + " " + strconv.Itoa(s.number)
	}
	for i, event := range view.History {
		if event.Seat != viewer && s.ending == "" {
			view.History[i].Guess = ""
		}
	}
	if p := s.puzzle; p != nil {
		view.Title, view.Author, view.Notes, view.ExtraKeys, view.Rebus = p.Title, p.Author, p.Notes, p.Keys, p.Rebus
		view.Width, view.Height, view.Cells, view.Words = p.Width, p.Height(), s.cellViews(), s.wordViews(viewer)
	}
	return view
}

func (s *state) cellViews() []Cell {
	p := s.puzzle
	cells := make([]Cell, len(s.squares))
	for i, square := range s.squares {
		cell := Cell{
			Block: !p.IsLight(i), Void: p.Shape[i] == grid.Void, Label: p.Labels[i],
			Letters: square.letters, Owner: square.owner, Confirmed: square.sure, Wrong: square.wrong,
			Circled: slices.Contains(p.Circles, i), Shaded: slices.Contains(p.Shaded, i),
			BarRight: slices.Contains(p.BarsRight, i), BarBelow: slices.Contains(p.BarsBelow, i),
		}
		if s.ending != "" && p.Solution != nil && !cell.Block {
			cell.Letters, cell.Wrong = p.Solution[i], false
			if cell.Unsolved = !grid.Fits(square.letters, p.Solution[i]); cell.Unsolved {
				cell.Owner = Nobody
			}
		}
		cell.Key = grid.Key(cell.Letters)
		cells[i] = cell
	}
	return cells
}

func (s *state) wordViews(viewer engine.Seat) []Word {
	winners := map[string]engine.Seat{}
	for _, event := range s.events {
		if event.Kind == Answered {
			winners[event.Word] = event.Seat
		}
	}
	words := make([]Word, len(s.puzzle.Words))
	for i, w := range s.puzzle.Words {
		word := Word{
			Name: w.Name, Label: w.Label, Down: w.Down, Clue: w.Clue, Cells: slices.Clone(w.Cells),
			Difficulty: w.Difficulty, Open: s.open(w), Winner: Nobody,
		}
		if winner, won := winners[w.Name]; won {
			word.Winner = winner
		}
		if word.Open && !s.together && viewer != engine.Spectator {
			word.Gain, word.Takes = s.gain(w, viewer)
		}
		words[i] = word
	}
	return words
}

func (s *state) gain(word grid.Word, seat engine.Seat) (gain, takes int) {
	for _, cell := range word.Cells {
		switch s.squares[cell].owner {
		case seat:
		case Nobody:
			gain++
		default:
			gain, takes = gain+1, takes+1
		}
	}
	return gain, takes
}

// Redact hides the solution, and the guesses of others, until the game is over.
func (rules) Redact(s *state, viewer engine.Seat, _ int, line engine.Line) string {
	if s.ending != "" {
		return line.Text
	}
	if _, isGrid := cutGridLine(line.Text); isGrid {
		unsolved := *s.puzzle
		unsolved.Solution = nil
		return gridLine(&unsolved)
	}
	if parsed, err := parseEntry(line.Text); err == nil && parsed.guess != "" && line.Seat != viewer {
		parsed.guess = ""
		return parsed.String()
	}
	return line.Text
}
