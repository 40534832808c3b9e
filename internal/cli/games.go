package cli

import (
	"parlor/engine/tiles"
	"parlor/views"
	tilesscreen "parlor/views/tiles"
)

// newShelf is the list of games, and the only place that names them all.
func newShelf() views.Shelf {
	return views.Shelf{
		{Game: tiles.New(), Screen: tilesscreen.Screen{}},
	}
}
