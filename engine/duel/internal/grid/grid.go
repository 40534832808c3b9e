// Package grid describes a crossword: its shape, its clues and its answers.
// Options and logs store one as JSON, so its field names never change.
package grid

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"unicode"
)

// The kinds of square in a [Puzzle.Shape].
const (
	Light = '.'
	Block = '#'
	// Void is outside a grid that is no rectangle.
	Void = '_'
)

// LongestSide keeps a whole grid of pencil marks within a draft.
const LongestSide = 45

// MostWords is more than the largest grid has room for.
const MostWords = 2000

// Puzzle is one crossword. Its cells count from 0, row by row.
type Puzzle struct {
	Title  string `json:"title,omitempty"`
	Author string `json:"author,omitempty"`
	Notes  string `json:"notes,omitempty"`
	Width  int    `json:"width"`
	// Shape has a character for each cell.
	Shape     string         `json:"shape"`
	Labels    map[int]string `json:"labels,omitempty"`
	Circles   []int          `json:"circles,omitempty"`
	Shaded    []int          `json:"shaded,omitempty"`
	BarsRight []int          `json:"barsRight,omitempty"`
	BarsBelow []int          `json:"barsBelow,omitempty"`
	Words     []Word         `json:"words"`
	// Given holds the letters of the cells that no clue leads to.
	Given map[int]string `json:"given,omitempty"`
	// Keys are the characters beyond A to Z that it takes to type the answers.
	Keys string `json:"keys,omitempty"`
	// Rebus is set if some cell holds several letters.
	Rebus bool `json:"rebus,omitempty"`
	// Solution has an entry for each cell. A redacted log leaves it out.
	Solution []string `json:"solution,omitempty"`
}

// Word is a clue with the cells of its answer.
type Word struct {
	// Name, such as 3A, is what moves call it.
	Name  string `json:"name"`
	Label string `json:"label"`
	Down  bool   `json:"down,omitempty"`
	Clue  string `json:"clue"`
	Cells []int  `json:"cells"`
	// Difficulty runs from 1 to 3, and is 0 if unknown.
	Difficulty int `json:"difficulty,omitempty"`
}

// Height counts the rows.
func (p *Puzzle) Height() int { return len(p.Shape) / p.Width }

// IsLight reports whether a number is that of a cell which takes a letter.
func (p *Puzzle) IsLight(cell int) bool {
	return cell >= 0 && cell < len(p.Shape) && p.Shape[cell] == Light
}

// Find returns the word with a name, in any letter case.
func (p *Puzzle) Find(name string) (Word, bool) {
	for _, word := range p.Words {
		if strings.EqualFold(word.Name, name) {
			return word, true
		}
	}
	return Word{}, false
}

// Answer spells a word's solution.
func (p *Puzzle) Answer(word Word) string {
	var answer strings.Builder
	for _, cell := range word.Cells {
		answer.WriteString(p.Solution[cell])
	}
	return answer.String()
}

// String writes the puzzle as it is stored: one line of JSON.
func (p *Puzzle) String() string {
	text, _ := json.Marshal(p) // It holds only strings and numbers.
	return string(text)
}

// Parse reads what [Puzzle.String] wrote.
func Parse(text string) (*Puzzle, error) {
	p := &Puzzle{}
	if err := json.Unmarshal([]byte(text), p); err != nil {
		return nil, err
	}
	return p, p.Validate()
}

// oneToken reports whether a text can stand between two spaces in a move.
func oneToken(text string) bool { return text != "" && !strings.ContainsFunc(text, unicode.IsSpace) }

// Validate fails for a puzzle that the rules could not play. Stored games pass
// through it, so it must never grow stricter.
func (p *Puzzle) Validate() error {
	switch {
	case p.Width < 1 || p.Width > LongestSide || len(p.Shape)%p.Width != 0 || p.Height() > LongestSide:
		return errors.New("the grid is no rectangle of a playable size")
	case len(p.Words) == 0 || len(p.Words) > MostWords:
		return errors.New("the grid has no words, or too many")
	case p.Solution != nil && len(p.Solution) != len(p.Shape):
		return errors.New("the solution does not fit the grid")
	}
	if err := p.validateWords(); err != nil {
		return err
	}
	return p.validateCells()
}

func (p *Puzzle) validateWords() error {
	dark := func(cell int) bool { return !p.IsLight(cell) }
	named := map[string]bool{}
	for _, word := range p.Words {
		name := strings.ToUpper(word.Name)
		switch {
		case len(word.Cells) == 0 || len(word.Cells) > len(p.Shape) || slices.ContainsFunc(word.Cells, dark):
			return errors.New("a word leaves the grid")
		case !oneToken(name) || named[name]:
			return errors.New("a word has no name of its own")
		}
		named[name] = true
	}
	return nil
}

func (p *Puzzle) validateCells() error {
	for cell, clued := range p.clued() {
		given := p.Given[cell]
		switch {
		case (given != "") != (p.IsLight(cell) && !clued):
			return errors.New("a cell must be either given or part of a word")
		case p.Solution == nil || !p.IsLight(cell):
		case !oneToken(p.Solution[cell]) || Key(p.Solution[cell]) == "":
			return errors.New("the solution has a gap")
		case given != "" && given != p.Solution[cell]:
			return errors.New("a given letter is not the solution's")
		}
	}
	return nil
}

// clued says of each cell whether a word runs through it.
func (p *Puzzle) clued() []bool {
	clued := make([]bool, len(p.Shape))
	for _, word := range p.Words {
		for _, cell := range word.Cells {
			clued[cell] = true
		}
	}
	return clued
}
