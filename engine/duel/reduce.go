package duel

import (
	"errors"
	"slices"

	"parlor/engine"
	"parlor/engine/duel/internal/grid"
)

var (
	errSecondGrid = errors.New("the game has a grid already")
	errNoAuthor   = errors.New("a move needs a seat")
	errOffGrid    = errors.New("the line names a cell that the grid lacks")
	errNoProgress = errors.New("a turn must show a letter")
)

func (rules) Reduce(before *state, logged engine.Line) (*state, error) {
	if before.ending != "" {
		return nil, engine.ErrOver
	}
	s := before.clone()
	if text, ok := cutGridLine(logged.Text); ok {
		s.began, s.latest = logged.At, logged.At
		return s, s.layGrid(text)
	}
	line, err := parseEntry(logged.Text)
	switch {
	case err != nil:
		return nil, err
	case s.puzzle == nil:
		return nil, errNoGrid
	case line.verb == verbLate:
		s.late = true
		return s, nil
	case line.verb == verbSpare:
		s.late, s.latest = false, logged.At
		return s, nil
	case logged.Seat == engine.House:
		return nil, errNoAuthor
	case slices.ContainsFunc(line.changes, func(c change) bool { return !s.puzzle.IsLight(c.cell) }):
		return nil, errOffGrid
	}
	s.latest = logged.At
	switch {
	case line.verb == verbResign:
		s.ending, s.loser = Resignation, logged.Seat
		s.events = append(s.events, Event{Kind: Resigned, Seat: logged.Seat})
	case s.together:
		err = s.reduceTogether(logged.Seat, line)
	case line.verb == verbClaim:
		s.ending, s.loser = Claim, opponent(logged.Seat)
		s.events = append(s.events, Event{Kind: Claimed, Seat: logged.Seat})
	default:
		err = s.reduceTurn(logged.Seat, line, logged.By)
	}
	return s, err
}

func opponent(seat engine.Seat) engine.Seat { return 1 - seat }

func (s *state) layGrid(text string) (err error) {
	if s.puzzle != nil {
		return errSecondGrid
	}
	if s.puzzle, err = grid.Parse(text); err != nil {
		return err
	}
	s.squares = make([]square, len(s.puzzle.Shape))
	for cell := range s.squares {
		given := s.puzzle.Given[cell]
		s.squares[cell] = square{letters: given, owner: Nobody, sure: given != ""}
	}
	return nil
}

func (s *state) reduceTurn(seat engine.Seat, line entry, by engine.Proxy) error {
	word, ok := s.puzzle.Find(line.about)
	switch {
	case line.verb != verbAnswer && line.verb != verbWrong && line.verb != verbLetter:
		return engine.ErrUnknownMove.With("move", line.verb)
	case !ok:
		return errNoWord.With("word", line.about)
	case seat != s.turn:
		return engine.ErrNotYourTurn
	case len(line.changes) == 0:
		return errNoProgress
	}
	event := Event{Kind: EventKind(line.verb), Seat: seat, Word: word.Name, Guess: line.guess, StandIn: by == engine.ByStandIn}
	for _, c := range line.changes {
		square := &s.squares[c.cell]
		square.letters = c.letters
		event.Letters += c.letters
		if line.verb != verbAnswer {
			event.Cells = append(event.Cells, c.cell)
		} else if square.owner != seat {
			if square.owner != Nobody {
				event.Taken++
			}
			square.owner, event.Cells = seat, append(event.Cells, c.cell)
		}
	}
	s.events = append(s.events, event)
	s.turn, s.number, s.late = opponent(seat), s.number+1, false
	if !slices.ContainsFunc(s.puzzle.Words, s.open) {
		s.ending = Completed
	}
	return nil
}
