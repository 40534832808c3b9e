// Package kinds is the list of the kinds of puzzle, and the only place that names them all.
package kinds

import (
	"parlor/engine/puzzle"
	"parlor/engine/puzzle/fillomino"
	"parlor/engine/puzzle/hashi"
	"parlor/engine/puzzle/hitori"
	"parlor/engine/puzzle/lightsout"
	"parlor/engine/puzzle/netwalk"
	"parlor/engine/puzzle/nonogram"
	"parlor/engine/puzzle/nurikabe"
	"parlor/engine/puzzle/ripple"
	"parlor/engine/puzzle/shikaku"
	"parlor/engine/puzzle/spell"
	"parlor/engine/puzzle/sudoku"
	"parlor/engine/puzzle/sudokurgb"
	"parlor/engine/puzzle/takuzu"
	"parlor/engine/puzzle/takuzuplus"
	"parlor/engine/puzzle/wordsearch"
)

// All lists every kind, by id.
func All() puzzle.Kinds {
	return puzzle.Kinds{
		fillomino.Kind(),
		hashi.Kind(),
		hitori.Kind(),
		lightsout.Kind(),
		netwalk.Kind(),
		nonogram.Kind(),
		nurikabe.Kind(),
		ripple.Kind(),
		shikaku.Kind(),
		spell.Kind(),
		sudoku.Kind(),
		sudokurgb.Kind(),
		takuzu.Kind(),
		takuzuplus.Kind(),
		wordsearch.Kind(),
	}
}
