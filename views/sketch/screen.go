// Package sketch draws the party drawing game. A drawing is large, so the board
// holds nothing that changes while one is on it: hearts and counts go elsewhere.
package sketch

import (
	"context"
	"html"

	"github.com/a-h/templ"

	"parlor/engine/sketch"
	"parlor/internal/domain"
	"parlor/views/kit"
	"parlor/views/party"
	"parlor/views/screen"
)

// Screen is how Sketch looks.
type Screen struct{}

var _ interface {
	screen.Screen
	screen.WithTV
	screen.WithTurnText
	screen.WithAlbum
} = Screen{}

const pagesSheet = "css/sketch/pages.css"

// Assets lists the style sheets and the scripts.
func (Screen) Assets() []string {
	return []string{
		kit.PiecesSheet, party.PeopleSheet, party.RailSheet, pagesSheet, "css/sketch/table.css",
		"js/sketch/table.js", "js/sketch/pad.js", "js/sketch/strokes.js",
	}
}

// Cover is the picture on the shelf.
func (Screen) Cover() templ.Component { return cover() }

// HowTo explains the game on one screen.
func (Screen) HowTo() templ.Component { return howTo() }

// Parts draws a running or finished game.
func (Screen) Parts(snapshot domain.Snapshot) screen.Parts {
	t := tableOf(snapshot)
	return screen.Parts{
		Board: t.board(), Hand: hand(t), History: sharedStandings(t.public()), Tools: tools(t),
		Status: sharedStatus(t.public()), Rail: t.rail(),
	}
}

// ReplayParts draws one step of a recorded game.
func (Screen) ReplayParts(snapshot domain.Snapshot) screen.Parts {
	t := tableOf(snapshot)
	t.recorded = true
	return screen.Parts{Board: t.board(), History: sharedStandings(t.public()), Status: status(t), Rail: t.rail()}
}

// Answer gives the pad its draft. A page asks for nothing else.
func (Screen) Answer(snapshot domain.Snapshot, _ any) templ.Component {
	return templ.Raw(html.EscapeString(snapshot.Draft))
}

// TVAssets lists the television's style sheets.
func (Screen) TVAssets() []string {
	return []string{party.PeopleSheet, pagesSheet, "css/sketch/tv.css"}
}

// TV draws the stage for the whole room.
func (Screen) TV(snapshot domain.Snapshot) screen.Parts {
	t := tableOf(snapshot)
	parts := screen.Parts{Board: waitingRoom(t), Status: status(t), Score: t.score}
	// The last book stays open until the result covers it.
	if t.view.Phase == sketch.Showing || t.view.Phase == sketch.Over && len(t.view.Books) > 0 {
		parts.Board = kit.Cached(t.spread(0), openBook)
	}
	return parts
}

// TurnText names the task, or the show.
func (Screen) TurnText(ctx context.Context, snapshot domain.Snapshot) string {
	switch view := tableOf(snapshot).view; {
	case view.Task != "":
		return kit.T(ctx, "sketch.call."+string(view.Task))
	case view.Phase == sketch.Showing:
		return kit.T(ctx, "sketch.book-of", "n", len(view.Books), "of", len(view.Lengths))
	}
	return ""
}

// AlbumAssets lists what the album's page loads.
func (Screen) AlbumAssets() []string {
	return []string{pagesSheet, "css/sketch/album.css", "js/sketch/picture.js"}
}

// Album shows one book, under the list of all.
func (Screen) Album(snapshot domain.Snapshot, book int) templ.Component {
	t := tableOf(snapshot)
	return album(t, min(max(book, 1), len(t.view.Books)))
}
