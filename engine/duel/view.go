package duel

import (
	"slices"
	"strconv"

	"parlor/engine"
	"parlor/engine/duel/internal/grid"
)

// View is the game as one seat may know it. No answer is in it before it is on
// the board, or the game is over.
type View struct {
	Together bool        `json:"together"`
	Seat     engine.Seat `json:"seat"`
	Title    string      `json:"title,omitempty"`
	Author   string      `json:"author,omitempty"`
	Notes    string      `json:"notes,omitempty"`
	// Width and Height are 0 until the grid is drawn.
	Width  int `json:"width"`
	Height int `json:"height"`
	// Cells run row by row; moves name one by its index.
	Cells []Cell `json:"cells"`
	Words []Word `json:"words"`
	// Keys are the characters beyond A to Z that the answers may need.
	Keys string `json:"keys,omitempty"`
	// Rebus is set if some cell holds several letters, of which the first will do.
	Rebus bool `json:"rebus,omitempty"`

	// Scores counts each seat's cells.
	Scores []int `json:"scores"`
	// Turn is who moves in a duel, and Number counts its turns from 1.
	Turn   engine.Seat `json:"turn"`
	Number int         `json:"number"`
	// Late is set once the turn's time is up. Claim is then the opponent's winning move.
	Late    bool    `json:"late,omitempty"`
	Claim   string  `json:"claim,omitempty"`
	History []Event `json:"history"`
	// BeganMillis and LatestMillis are the table times of the grid and of the last move.
	BeganMillis  int64  `json:"beganMillis"`
	LatestMillis int64  `json:"latestMillis"`
	Ending       Ending `json:"ending,omitempty"`
}

// Cell is one square of the grid.
type Cell struct {
	// Block takes no letter. Void is set too if it lies outside the grid's shape.
	Block bool   `json:"block,omitempty"`
	Void  bool   `json:"void,omitempty"`
	Label string `json:"label,omitempty"`
	// Letters is what the cell shows, and Key the one key that types it.
	Letters string      `json:"letters,omitempty"`
	Key     string      `json:"key,omitempty"`
	Owner   engine.Seat `json:"owner"`
	// Missed marks letters that show only because the game is over.
	Missed bool `json:"missed,omitempty"`
	// Sure and Wrong are what a check or a reveal found.
	Sure     bool `json:"sure,omitempty"`
	Wrong    bool `json:"wrong,omitempty"`
	Circle   bool `json:"circle,omitempty"`
	Shaded   bool `json:"shaded,omitempty"`
	BarRight bool `json:"barRight,omitempty"`
	BarBelow bool `json:"barBelow,omitempty"`
}

// Word is a clue and how its word stands.
type Word struct {
	// Name, such as 3A, is what moves call it.
	Name  string `json:"name"`
	Label string `json:"label"`
	Down  bool   `json:"down"`
	Clue  string `json:"clue"`
	Cells []int  `json:"cells"`
	// Difficulty runs from 1 to 3, and is 0 in an uploaded grid.
	Difficulty int `json:"difficulty,omitempty"`
	// Open is set while one of its cells is empty.
	Open bool `json:"open"`
	// Gain counts the cells that answering would win the viewer, and Takes
	// those of them that the opponent holds.
	Gain  int `json:"gain,omitempty"`
	Takes int `json:"takes,omitempty"`
	// Winner is who answered it in a duel, or [Nobody].
	Winner engine.Seat `json:"winner"`
}

// EventKind says what a seat did. An [Ending] other than [Completed] is one too.
type EventKind string

// The kinds of event.
const (
	Answered    EventKind = verbAnswer
	Missed      EventKind = verbWrong
	AskedLetter EventKind = verbLetter
	Checked     EventKind = verbCheck
	Revealed    EventKind = verbReveal
)

// Event is one entry of the history.
type Event struct {
	Kind EventKind   `json:"kind"`
	Seat engine.Seat `json:"seat"`
	// Word names the word concerned. Without one, a check or a reveal was of
	// the Whole grid, or else of one cell.
	Word  string `json:"word,omitempty"`
	Whole bool   `json:"whole,omitempty"`
	// Letters is the answer, or the letter that was shown.
	Letters string `json:"letters,omitempty"`
	// Cells are those won, shown or found wrong. Taken counts those won from the opponent.
	Cells []int `json:"cells,omitempty"`
	Taken int   `json:"taken,omitempty"`
	// Guess is a wrong answer. It might fit elsewhere, so only its author sees it before the end.
	Guess string `json:"guess,omitempty"`
}

func (rules) View(s *state, viewer engine.Seat) View {
	view := View{
		Together: s.together, Seat: viewer, Scores: s.scores(), Turn: s.turn, Number: s.number, Ending: s.ending,
		Cells: []Cell{}, Words: []Word{}, History: append([]Event{}, s.events...),
		BeganMillis: s.began.Milliseconds(), LatestMillis: s.latest.Milliseconds(), Late: s.late && s.ending == "",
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
		view.Title, view.Author, view.Notes, view.Keys, view.Rebus = p.Title, p.Author, p.Notes, p.Keys, p.Rebus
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
			Letters: square.letters, Owner: square.owner, Sure: square.sure, Wrong: square.wrong,
			Circle: slices.Contains(p.Circles, i), Shaded: slices.Contains(p.Shaded, i),
			BarRight: slices.Contains(p.BarsRight, i), BarBelow: slices.Contains(p.BarsBelow, i),
		}
		if s.ending != "" && p.Solution != nil && !cell.Block {
			cell.Letters, cell.Wrong = p.Solution[i], false
			if cell.Missed = !grid.Fits(square.letters, p.Solution[i]); cell.Missed {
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
