package duel

import (
	"maps"
	"slices"
	"strings"

	"parlor/engine/duel/internal/grid"
)

// Preview is what a draft, such as "12=A 13=T", amounts to on the board as it stands.
type Preview struct {
	// Pencil holds the marks on empty cells, and Collisions those that lie
	// under another letter.
	Pencil     map[int]string `json:"pencil"`
	Collisions map[int]string `json:"collisions"`
	// Answers holds a move for each open word that the marks complete.
	Answers []string `json:"answers"`
}

// marksOf reads a draft, without the marks that agree with the board.
func marksOf(view View, draft string) map[int]string {
	marks := map[int]string{}
	if view.Together || view.Ending != "" {
		return marks
	}
	for token := range strings.FieldsSeq(draft) {
		c, ok := parseChange(token)
		if !ok || c.cell >= len(view.Cells) || view.Cells[c.cell].Block {
			continue
		}
		if key := grid.Key(c.letters); key != "" && key != view.Cells[c.cell].Key {
			marks[c.cell] = key
		}
	}
	return marks
}

// Revise keeps a mark that collides. The page drops it once it has shown it
// knocked out, so a player who was away for the turn still sees that happen.
func (rules) Revise(view View, draft string) string {
	marks := marksOf(view, draft)
	var tokens []string
	for _, cell := range slices.Sorted(maps.Keys(marks)) {
		tokens = append(tokens, change{cell: cell, sign: holds, letters: marks[cell]}.String())
	}
	return strings.Join(tokens, " ")
}

func (rules) Preview(view View, draft string) any {
	preview := Preview{Pencil: map[int]string{}, Collisions: map[int]string{}, Answers: []string{}}
	for cell, key := range marksOf(view, draft) {
		if view.Cells[cell].Letters == "" {
			preview.Pencil[cell] = key
		} else {
			preview.Collisions[cell] = key
		}
	}
	for _, word := range view.Words {
		guess, whole := "", word.Open
		for _, cell := range word.Cells {
			key := view.Cells[cell].Key + preview.Pencil[cell]
			guess, whole = guess+key, whole && key != ""
		}
		if whole {
			preview.Answers = append(preview.Answers, verbAnswer+" "+word.Name+" "+guess)
		}
	}
	return preview
}
