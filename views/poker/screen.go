// Package poker draws the poker table: felt, cards, chips, the player's
// controls and the night's ledger.
package poker

import (
	"context"

	"github.com/a-h/templ"

	"parlor/engine"
	"parlor/engine/poker"
	"parlor/internal/domain"
	"parlor/views/kit"
	"parlor/views/screen"
)

// Screen is how poker looks.
type Screen struct{}

var _ interface {
	screen.Screen
	screen.WithTV
	screen.WithFinalScore
	screen.WithPublicScore
	screen.WithRoundList
} = Screen{}

// Assets lists the style sheets, then the script and what it imports.
func (Screen) Assets() []string {
	return []string{
		"css/poker/felt.css", "css/poker/seats.css", "css/poker/motion.css", "css/poker/controls.css", "css/poker/around.css", "css/poker/hands.css",
		"js/poker/table.js", "js/poker/choices.js", "js/poker/keys.js", "js/poker/ledger.js", "js/poker/sounds.js",
	}
}

// Cover is the picture on the shelf.
func (Screen) Cover() templ.Component { return cover() }

// HowTo explains the game on one screen.
func (Screen) HowTo() templ.Component { return howTo() }

// Parts draws a running or finished night.
func (Screen) Parts(snapshot domain.Snapshot) screen.Parts {
	t := liveTable(snapshot, snapshot.Seat)
	menu := t.menu()
	return screen.Parts{
		Board:   felt(t),
		Hand:    controls(t),
		History: sharedHistory(t.shared),
		Tools:   kit.Cached(menu, tools),
		Dialogs: kit.Cached(menu, dialogs),
		Status:  sharedStatus(t.shared),
		Score:   t.score,
	}
}

// PublicScore is a seat's net win so far, or its stack in a tournament.
func (Screen) PublicScore(snapshot domain.Snapshot) func(engine.Seat) templ.Component {
	return spectatorsTable(snapshot.Shared()).Value().score
}

// ReplayParts draws one step of a recorded hand, always from the same chair.
func (Screen) ReplayParts(snapshot domain.Snapshot) screen.Parts {
	me := engine.Spectator
	if snapshot.Viewer.Known() && snapshot.Seated() && snapshot.Seats[snapshot.Seat].Player == snapshot.Viewer.ID {
		me = snapshot.Seat
	}
	t := tableOf(snapshot, me)
	return screen.Parts{Board: felt(t), Hand: recorded(t), History: history(t), Status: status(t)}
}

// Answer draws the night's ledger, graph and statistics.
func (Screen) Answer(snapshot domain.Snapshot, answer any) templ.Component {
	night, ok := answer.(poker.Ledger)
	if !ok {
		return templ.NopComponent
	}
	return ledger(tableOf(snapshot, snapshot.Seat), night)
}

// FinalScore is a night's net win, or a tournament's last stack.
func (Screen) FinalScore(ctx context.Context, snapshot domain.Snapshot, seat engine.Seat) string {
	if tableOf(snapshot, engine.Spectator).tournament() {
		return grouped(ctx, poker.Chips(snapshot.Result[seat].Score))
	}
	return signed(ctx, poker.Chips(snapshot.Result[seat].Score))
}

// TVAssets lists the style sheets of the view for a television.
func (Screen) TVAssets() []string {
	return []string{"css/poker/felt.css", "css/poker/seats.css", "css/poker/motion.css", "css/poker/tv.css"}
}

// TV draws the table for the far side of a room.
func (Screen) TV(snapshot domain.Snapshot) screen.Parts {
	t := liveTable(snapshot, engine.Spectator)
	return screen.Parts{Board: television(t), Status: sharedStatus(t.shared), Score: t.score}
}
