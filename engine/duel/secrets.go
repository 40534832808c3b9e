package duel

import (
	"strings"

	"parlor/engine"
)

// Redact hides the solution, and the guesses of others, until the game is over.
func (rules) Redact(s *state, viewer engine.Seat, _ int, line engine.Line) string {
	if s.ending != "" {
		return line.Text
	}
	if strings.HasPrefix(line.Text, verbGrid+" ") {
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

// Legal offers only to show a letter, since anything else would give an answer away.
func (rules) Legal(view View) (moves []string) {
	for _, word := range view.Words {
		switch {
		case view.Together && !view.sure(word):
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

func (v View) sure(word Word) bool {
	for _, cell := range word.Cells {
		if !v.Cells[cell].Sure {
			return false
		}
	}
	return true
}
