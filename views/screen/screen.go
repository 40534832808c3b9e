// Package screen is the contract between the frame and a game's pages. A game
// meets [Screen], and any of the optional interfaces whose names begin with With.
package screen

import (
	"slices"
	"time"

	"github.com/a-h/templ"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/views/kit"
)

// Screen is how one game looks. The frame places its parts, and adds what all
// games share: lobby, players, chat, result and replay controls.
type Screen interface {
	// Assets lists the game's style sheets and scripts, as paths in static.
	// They load on its pages only. The first script is run, and the others,
	// which it imports, are preloaded.
	Assets() []string
	// Cover is the picture on the shelf.
	Cover() templ.Component
	// HowTo is the illustrated, one-screen "how to play".
	HowTo() templ.Component
	// Parts draws a table whose game has begun.
	Parts(snapshot domain.Snapshot) Parts
	// ReplayParts draws one step of a recorded game, with nothing to act on.
	ReplayParts(snapshot domain.Snapshot) Parts
	// Answer draws what [engine.Oracle] answered.
	Answer(snapshot domain.Snapshot, answer any) templ.Component
}

// Parts are the pieces of a table that a game draws. Any may be nil.
type Parts struct {
	// Board gets all the room that the others leave.
	Board templ.Component
	// Hand holds the viewer's pieces and actions, under the thumb.
	Hand templ.Component
	// History stands beside the board on a laptop, and in a drawer on a phone.
	History templ.Component
	// Tools are lesser actions, such as resigning, in the table's menu.
	Tools templ.Component
	// Dialogs are those that the other parts open.
	Dialogs templ.Component
	// Status is one line on what just happened. It is read out when it changes.
	Status templ.Component
	// Score fills the frame's card for a seat. Leave it nil to draw the
	// players on the board instead. If it is [kit.Remembered], so is the card.
	Score func(seat engine.Seat) templ.Component
	// Shows, if set, picks the seats that the viewer sees, as at one of several tables.
	// The frame draws no card, turn or clock for the others.
	Shows func(seat engine.Seat) bool
	// Aside stands on a television where the players would, if Score is nil.
	Aside templ.Component
	// Clock, if set, stands on a television in place of the one that counts to the turn's deadline.
	Clock templ.Component
	// Rail stands in the place of those cards if there is no Score. It hides itself where there is no room.
	Rail templ.Component
	// Earned, if set, stands in the result in place of the podium and the statistics.
	Earned templ.Component
	// Afterword stands in the result, above its buttons.
	Afterword templ.Component
	// Onward, if set, is the button that stands where a rematch would be offered.
	Onward templ.Component
	// Finale is how long the board still moves once the game is over. The result waits for it.
	Finale time.Duration
	// Cleared is set if the board is bare once the game is over, so that a television shows the result at once.
	Cleared bool
}

// InSight returns a snapshot in which only the seats that the parts show are awaited, and
// those who are away with no clock to end their turn, since they hold everybody up.
func (p Parts) InSight(snapshot domain.Snapshot) domain.Snapshot {
	if p.Shows == nil {
		return snapshot
	}
	snapshot.Seats = slices.Clone(snapshot.Seats)
	for i, seat := range snapshot.Seats {
		snapshot.Seats[i].Awaited = seat.Awaited && (p.Shows(engine.Seat(i)) || kit.Away(seat) && seat.Deadline == 0)
	}
	return snapshot
}

// ShelfEntry is a game with its screen.
type ShelfEntry struct {
	*engine.Game
	Screen Screen
	// Kind groups it on the shelf. It may be empty.
	Kind Kind
	// Short is set if a game usually takes half an hour or less.
	Short bool
}

// Shelf is the list of games.
type Shelf []ShelfEntry

// Games returns the shelf's games without their screens.
func (s Shelf) Games() engine.Games {
	games := make(engine.Games, len(s))
	for i, entry := range s {
		games[i] = entry.Game
	}
	return games
}

// Screen returns the screen of a game on the shelf, or nil.
func (s Shelf) Screen(id string) Screen {
	for _, entry := range s {
		if entry.ID == id {
			return entry.Screen
		}
	}
	return nil
}
