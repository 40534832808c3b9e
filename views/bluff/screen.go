// Package bluff draws the party word game. Phones and the television share the
// word, the reveal and the standings; only a phone writes and votes.
package bluff

import (
	"context"

	"github.com/a-h/templ"

	"parlor/internal/domain"
	"parlor/views/party"
	"parlor/views/screen"
)

// Screen is how Bluff looks.
type Screen struct{ party.Screen }

var _ interface {
	screen.Screen
	screen.WithTV
	screen.WithTurnText
} = Screen{}

// Cover is the picture on the shelf.
func (Screen) Cover() templ.Component { return cover() }

// HowTo explains the game on one screen.
func (Screen) HowTo() templ.Component { return party.HowTo("bluff", picture, "write", "vote", "score") }

// Parts draws a running or finished game.
func (Screen) Parts(snapshot domain.Snapshot) screen.Parts { return tableOf(snapshot).parts() }

// ReplayParts draws one step of a recorded game.
func (Screen) ReplayParts(snapshot domain.Snapshot) screen.Parts {
	t := tableOf(snapshot)
	t.Recorded = true
	return t.parts()
}

func (t table) parts() screen.Parts { return t.Parts(board(t), history(t), status(t), t.step()) }

// TV draws the stage for the whole room.
func (Screen) TV(snapshot domain.Snapshot) screen.Parts {
	t := tableOf(snapshot)
	return t.TVParts(television(t), status(t))
}

// TurnText names the phase.
func (Screen) TurnText(ctx context.Context, snapshot domain.Snapshot) string {
	return tableOf(snapshot).TurnText(ctx)
}
