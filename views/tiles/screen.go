// Package tiles draws the word game: its board, rack, score sheet and cover.
// The script in static/js/tiles moves the player's own tiles; all else is here.
package tiles

import (
	"time"

	"github.com/a-h/templ"

	"parlor/engine"
	"parlor/engine/tiles"
	"parlor/internal/domain"
	"parlor/views/kit"
	"parlor/views/screen"
)

// finale lets the last tiles be seen landing before the result covers them.
const finale = 1200 * time.Millisecond

const defineScript = "js/tiles/define.js"

// Screen is how Tiles looks.
type Screen struct{}

var _ interface {
	screen.Screen
	screen.WithTV
	screen.WithAdminPage
	screen.WithReplayScript
} = Screen{}

// Assets lists the style sheets, then the script and what it imports.
func (Screen) Assets() []string {
	return []string{
		kit.PiecesSheet, "css/tiles/board.css", "css/tiles/hand.css", "css/tiles/dialogs.css",
		"js/tiles/table.js", "js/tiles/actions.js", "js/tiles/board.js",
		"js/tiles/hand.js", "js/tiles/keys.js", "js/tiles/paint.js", "js/tiles/state.js",
		"js/tiles/drag.js", "js/tiles/headline.js", defineScript, "js/letters.js", "js/zoom.js",
	}
}

// Cover is the picture on the shelf.
func (Screen) Cover() templ.Component { return cover() }

// HowTo explains the game on one screen.
func (Screen) HowTo() templ.Component { return howTo() }

// Parts draws a running or finished game.
func (Screen) Parts(snapshot domain.Snapshot) screen.Parts {
	t := tableOf(snapshot)
	parts := screen.Parts{
		Board:   board(t),
		Dialogs: dialogs(t),
		Hand:    onlooker(t),
		History: scoreSheet(t),
		Tools:   tools(t),
		Status:  status(t),
		Score:   func(seat engine.Seat) templ.Component { return score(t.player(seat)) },
	}
	if t.reckoning().Number > 0 {
		parts.Finale = finale
	}
	if t.view.Over {
		parts.Afterword = afterword(t)
	}
	if t.playing() {
		parts.Hand = hand(t)
	}
	return parts
}

// ReplayParts draws one step of a recorded game.
func (Screen) ReplayParts(snapshot domain.Snapshot) screen.Parts {
	t := tableOf(snapshot)
	t.recorded = true
	return screen.Parts{
		Board:   board(t),
		Dialogs: replayDefinitions(t),
		Hand:    recordedHand(t),
		History: scoreSheet(t),
		Status:  status(t),
		Score: func(seat engine.Seat) templ.Component {
			return score(stopped(t.player(seat)))
		},
	}
}

// ReplayScript explains a word that is tapped.
func (Screen) ReplayScript() string { return defineScript }

// Answer draws the verdict on a word that was looked up, or the definitions of those that were tapped.
func (Screen) Answer(snapshot domain.Snapshot, answer any) templ.Component {
	switch answer := answer.(type) {
	case tiles.Verdict:
		return verdict(tableOf(snapshot), answer)
	case []tiles.Definition:
		return explained(tableOf(snapshot), answer)
	}
	return templ.NopComponent
}
