// Package duel draws the crossword: its grid, clues, keyboard and cover. The
// script in static/js/duel moves the cursor and the pencil; all else is here.
package duel

import (
	"time"

	"github.com/a-h/templ"

	"parlor/engine"
	"parlor/engine/duel"
	"parlor/internal/domain"
	"parlor/views/kit"
	"parlor/views/screen"
)

// finale lets the last cells flip before the result covers them.
const finale = 1200 * time.Millisecond

// Screen is how Duel looks.
type Screen struct{}

// WordLanguages are those of Parlor's own crosswords.
func (Screen) WordLanguages() []string { return []string{"en"} }

var _ interface {
	screen.Screen
	screen.WithTV
	screen.WithEditor
	screen.WithVerdict
	screen.WithOwnName
	screen.WithTurnText
} = Screen{}

// Assets lists the style sheets, then the script and what it imports.
func (Screen) Assets() []string {
	return []string{
		kit.PiecesSheet, "css/duel/grid.css", "css/duel/board.css", "css/duel/hand.css",
		"js/duel/table.js", "js/duel/board.js", "js/duel/cursor.js", "js/duel/input.js",
		"js/duel/ink.js", "js/duel/paint.js", "js/duel/pencil.js", "js/duel/throttle.js", "js/duel/typing.js",
		"js/letters.js", "js/zoom.js", "js/puzzle/earned.js", "js/puzzle/share.js",
	}
}

// TVAssets lists the television's style sheets.
func (Screen) TVAssets() []string { return []string{"css/duel/grid.css", "css/duel/tv.css"} }

// Cover is the picture on the shelf.
func (Screen) Cover() templ.Component { return cover() }

// HowTo explains the game on one screen.
func (Screen) HowTo() templ.Component { return howTo() }

// Parts draws a running or finished game.
func (Screen) Parts(snapshot domain.Snapshot) screen.Parts {
	t := tableOf(snapshot)
	parts := t.parts(board(t))
	if t.drawn() {
		parts.Hand, parts.Tools, parts.Dialogs = hand(t), tools(t), dialogs(t)
	}
	if t.ownDaily() {
		parts.Earned, parts.Onward = earned(t), toDailies()
	}
	if t.view.Ending == duel.Completed {
		parts.Finale = finale
	}
	return parts
}

// ReplayParts draws one step of a recorded game.
func (Screen) ReplayParts(snapshot domain.Snapshot) screen.Parts {
	t := tableOf(snapshot)
	t.recorded = true
	parts := t.parts(board(t))
	if t.drawn() {
		parts.Hand = lastClue(t)
	}
	return parts
}

// TV draws the grid beside the clues that matter now.
func (Screen) TV(snapshot domain.Snapshot) screen.Parts {
	t := tableOf(snapshot)
	return t.parts(television(t))
}

// Answer draws nothing: this game has no questions.
func (Screen) Answer(domain.Snapshot, any) templ.Component { return templ.NopComponent }

func (t *table) parts(board templ.Component) screen.Parts {
	if !t.drawn() {
		board = drawing()
	}
	return screen.Parts{
		Board: board, History: history(t), Status: status(t),
		Score: func(seat engine.Seat) templ.Component { return score(t, seat) },
	}
}
