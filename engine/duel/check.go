package duel

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"parlor/engine"
	"parlor/engine/duel/internal/grid"
)

// longestGuess bounds a guess in a grid with rebus cells, where its length tells nothing.
const longestGuess = 200

func (rules) Anytime(move string) bool {
	verb, _, _ := splitMove(move)
	return verb == verbResign || verb == verbClaim
}

// Uncovers holds for an answer, since only a right one may end the game.
func (rules) Uncovers(line string) bool {
	verb, _, _ := splitMove(line)
	return verb == verbAnswer
}

func (rules) Check(s *state, move engine.Move) (string, error) {
	verb, about, rest := splitMove(move.Text)
	var line entry
	var err error
	switch {
	case s.puzzle == nil || s.puzzle.Solution == nil:
		err = errNoGrid
	case verb == verbResign && about == "":
		line, err = s.checkResignation(move)
	case s.together:
		line, err = s.checkTogether(move)
	case verb == verbClaim && len(rest) == 0:
		line, err = s.checkClaim(move, about)
	case verb == verbAnswer, verb == verbLetter && len(rest) == 0, verb == verbKnow && move.Bot:
		line, err = s.checkTurn(verb, about, grid.Fold(strings.Join(rest, "")))
	default:
		err = engine.ErrUnknownMove.With("move", move.Text)
	}
	if err != nil {
		return "", err
	}
	return line.String(), nil
}

// mayEnd lets only the host give up or reveal a grid that others are solving too.
func (s *state) mayEnd(move engine.Move) bool { return !s.together || s.seats == 1 || move.Host }

func (s *state) checkResignation(move engine.Move) (entry, error) {
	if !s.mayEnd(move) {
		return entry{}, engine.ErrHostOnly
	}
	return entry{verb: verbResign}, nil
}

// checkClaim takes a claim that names no turn to be about the present one.
func (s *state) checkClaim(move engine.Move, turn string) (entry, error) {
	number, err := strconv.Atoi(turn)
	switch {
	case turn != "" && (err != nil || number < 1):
		return entry{}, engine.ErrUnknownMove.With("move", move.Text)
	case turn != "" && number < s.number:
		return entry{}, errClaimLate
	case move.Seat == s.turn:
		return entry{}, errOwnClock
	case number > s.number, !s.outOfTime(move.At):
		return entry{}, errInTime
	}
	return entry{verb: verbClaim, about: strconv.Itoa(s.number)}, nil
}

func (s *state) checkTurn(verb, name, guess string) (entry, error) {
	word, ok := s.puzzle.Find(name)
	if !ok {
		return entry{}, errNoWord.With("word", name)
	}
	hidden := s.hidden(word)
	length := utf8.RuneCountInString(guess)
	switch {
	case len(hidden) == 0:
		return entry{}, errClosed.With("word", word.Name)
	case verb == verbLetter:
		return entry{verb: verbLetter, about: word.Name, changes: s.solutionOf(hidden[:1])}, nil
	case verb == verbKnow || s.puzzle.Spells(word, guess):
		return entry{verb: verbAnswer, about: word.Name, changes: s.solutionOf(word.Cells)}, nil
	case length != len(word.Cells) && (!s.puzzle.Rebus || length < len(word.Cells) || length > longestGuess):
		return entry{}, errLength.With("word", word.Name, "length", len(word.Cells))
	}
	return entry{verb: verbWrong, about: word.Name, changes: s.solutionOf(hidden[:1]), guess: guess}, nil
}

func (s *state) solutionOf(cells []int) []change {
	changes := make([]change, len(cells))
	for i, cell := range cells {
		changes[i] = change{cell: cell, sign: holds, letters: s.puzzle.Solution[cell]}
	}
	return changes
}

// Legal offers only to show a letter, since anything else would give an answer away.
func (rules) Legal(view View) (moves []string) {
	for _, word := range view.Words {
		switch {
		case view.Together && !view.confirmed(word):
			moves = append(moves, verbReveal+" "+word.Name)
		case !view.Together && word.Open:
			moves = append(moves, verbLetter+" "+word.Name)
		}
	}
	if view.Together {
		moves = append(moves, verbCheck+" "+wholeGrid)
	}
	return moves
}

func (v View) confirmed(word Word) bool {
	for _, cell := range word.Cells {
		if !v.Cells[cell].Confirmed {
			return false
		}
	}
	return true
}
