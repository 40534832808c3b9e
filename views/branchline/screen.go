// Package branchline draws the railroad game: its towns, cards and rule book.
// Trains move by CSS alone, and the script only passes on what a tap carries.
package branchline

import (
	"context"

	"github.com/a-h/templ"

	"parlor/engine"
	"parlor/engine/branchline"
	"parlor/internal/domain"
	"parlor/views/screen"
)

// Screen is how Branch Line looks.
type Screen struct{}

var _ interface {
	screen.Screen
	screen.WithTV
	screen.WithLesson
	screen.WithVerdict
} = Screen{}

// Assets lists the style sheets, then the script and what it imports.
func (Screen) Assets() []string {
	return []string{
		"css/branchline/tv-town.css", "css/branchline/tv-cards.css", "css/branchline/board.css", "css/branchline/hand.css", "css/branchline/paper.css",
		"js/branchline/table.js", "js/branchline/selection.js", "js/branchline/keys.js", "js/branchline/device.js", "js/tv/effects.js",
	}
}

// TVAssets lists the style sheets of the seatless display.
func (Screen) TVAssets() []string {
	return []string{"css/branchline/tv-town.css", "css/branchline/tv-cards.css", "css/branchline/tv.css"}
}

// Cover is the picture on the shelf.
func (Screen) Cover() templ.Component { return cover() }

// HowTo is the rule book.
func (Screen) HowTo() templ.Component { return ruleBook() }

// Lesson sets up the guided first game.
func (Screen) Lesson() engine.Options { return engine.Options{"seats": "1", "guide": "true"} }

// Verdict says how a game against par went.
func (Screen) Verdict(ctx context.Context, snapshot domain.Snapshot) string {
	return tableOf(snapshot).verdict(ctx)
}

// Recap adds the cuts that were taken, which only the board shows.
func (Screen) Recap(ctx context.Context, snapshot domain.Snapshot) string {
	return tableOf(snapshot).recap(ctx)
}

// Parts draws a player's own town, or every town for someone without a seat.
func (Screen) Parts(snapshot domain.Snapshot) screen.Parts {
	t := tableOf(snapshot)
	parts := t.watched(false)
	parts.Tools = tools()
	if t.Seated() {
		parts.Board, parts.Hand = templ.Join(board(t), peeks(t)), hand(t)
		parts.Finale = remaining(t.ownTown())
	} else {
		parts.Finale = remaining(everyTown(t.view, false)...)
	}
	if t.view.Phase == branchline.Over {
		parts.Hand = nil
	}
	return parts
}

// ReplayParts draws every town at one step of a recorded game.
func (Screen) ReplayParts(snapshot domain.Snapshot) screen.Parts {
	return tableOf(snapshot).watched(true)
}

func (t table) watched(recorded bool) screen.Parts {
	return screen.Parts{
		Board: templ.Join(display(t, recorded), peeks(t)), Hand: watchedJunction(t), History: logBook(t), Status: status(t),
		Score: func(seat engine.Seat) templ.Component { return templ.Join(score(t, seat), peekButton(t, seat)) },
	}
}

// TV draws every town for the far side of a room.
func (Screen) TV(snapshot domain.Snapshot) screen.Parts {
	t := tableOf(snapshot)
	return screen.Parts{
		Board: television(t), Status: status(t), Finale: remaining(everyTown(t.view, false)...),
		Score: func(seat engine.Seat) templ.Component { return score(t, seat) },
	}
}

// Answer hands the script the draft that holds a hint.
func (Screen) Answer(_ domain.Snapshot, answer any) templ.Component {
	draft, _ := answer.(branchline.Draft)
	return hinted(draft.String())
}
