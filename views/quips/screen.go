// Package quips draws the party game of open prompts. A phone shows a prompt in
// its player's language, and the television in the table's.
package quips

import (
	"context"

	"github.com/a-h/templ"

	"parlor/engine/deck"
	phase "parlor/engine/party"
	"parlor/engine/quips"
	"parlor/internal/domain"
	"parlor/views/kit"
	"parlor/views/party"
	"parlor/views/screen"
)

// Screen is how Quips looks.
type Screen struct{ party.Screen }

var _ interface {
	screen.Screen
	screen.WithTV
	screen.WithDeck
	screen.WithTurnText
} = Screen{}

const sheet = "css/quips/pair.css"

// Assets lists the style sheets and the script.
func (s Screen) Assets() []string { return append(s.Screen.Assets(), sheet) }

// TVAssets lists the television's style sheets.
func (s Screen) TVAssets() []string { return append(s.Screen.TVAssets(), sheet) }

// Deck holds the texts of the game's own cards.
func (Screen) Deck() *deck.Deck { return quips.Prompts() }

// Cover is the picture on the shelf.
func (Screen) Cover() templ.Component { return cover() }

// HowTo explains the game on one screen.
func (Screen) HowTo() templ.Component { return party.HowTo("quips", picture, "write", "vote", "last") }

// Parts draws a running or finished game.
func (Screen) Parts(snapshot domain.Snapshot) screen.Parts { return tableOf(snapshot).parts() }

// ReplayParts draws one step of a recorded game.
func (Screen) ReplayParts(snapshot domain.Snapshot) screen.Parts {
	t := tableOf(snapshot)
	t.Recorded = true
	return t.parts()
}

func (t table) parts() screen.Parts {
	return t.Parts(board(t), sharedHistory(t.Shared()), status(t), t.step())
}

// TV draws the stage for the whole room.
func (Screen) TV(snapshot domain.Snapshot) screen.Parts {
	t := tableOf(snapshot)
	t.onTV = true
	parts := t.TVParts(television(t), status(t))
	// The frame's list lights up those who have yet to vote, which would point at a pair's authors.
	parts.Score = nil
	return parts
}

// TurnText names the phase.
func (Screen) TurnText(ctx context.Context, snapshot domain.Snapshot) string {
	t := tableOf(snapshot)
	if t.announcing() {
		return kit.T(ctx, "quips.get-ready")
	}
	// The names of those who have yet to vote would point at a pair's authors.
	if t.Phase == phase.Voting && t.view.Pair > 0 && !t.MyTurn() {
		return kit.T(ctx, "quips.pair", "n", t.view.Pair, "of", t.view.Pairs)
	}
	return t.TurnText(ctx)
}
