package clumsy_test

import (
	"fmt"
	"slices"

	"parlor/e2e/internal/harness"
	"parlor/engine/puzzle/paper"
)

var puzzle = game{
	seats: 2, ownPhones: true, options: harness.Fields{"kind": "sudoku", "preset": "beginner", "seed": "clumsy"},
	variants: []harness.Fields{{"mode": "race"}, {"mode": "together"}},
	notation: `\b\d+=\d`, scripted: "#puzzle-board",
	play: func(g *guest, _ table) act {
		z := harness.AtPuzzle(g.Device)
		board := z.View().Board
		entry := pick(g.night, slices.DeleteFunc(z.Missing(), func(e paper.Entry) bool { return board[e.Slot].Mark == e.Mark })...)
		return act{
			what: "enters a digit", control: fmt.Sprintf("[data-key='%d']", entry.Mark), quick: true,
			reach: func() {
				z.Measure()
				z.Stroke(z.Point(z.Slot(entry.Slot)))
			},
		}
	},
}
