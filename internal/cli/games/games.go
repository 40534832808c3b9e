// Package games is the list of games, and the only place that names them all.
package games

import (
	"parlor/engine/bluff"
	"parlor/engine/branchline"
	"parlor/engine/duel"
	"parlor/engine/poker"
	"parlor/engine/poker/realcards"
	"parlor/engine/poker/tournament"
	"parlor/engine/puzzle"
	"parlor/engine/quips"
	"parlor/engine/signals"
	"parlor/engine/sketch"
	"parlor/engine/tiles"
	bluffscreen "parlor/views/bluff"
	branchlinescreen "parlor/views/branchline"
	duelscreen "parlor/views/duel"
	pokerscreen "parlor/views/poker"
	puzzlescreen "parlor/views/puzzle"
	quipsscreen "parlor/views/quips"
	realcardsscreen "parlor/views/realcards"
	"parlor/views/screen"
	signalsscreen "parlor/views/signals"
	sketchscreen "parlor/views/sketch"
	tilesscreen "parlor/views/tiles"
	tournamentscreen "parlor/views/tournament"
)

// Shelf lists the games with their screens, in the order in which they are shown within their kinds.
func Shelf() screen.Shelf {
	return screen.Shelf{
		{Game: tiles.New(), Screen: tilesscreen.Screen{}, Kind: screen.Words},
		{Game: duel.New(), Screen: duelscreen.Screen{}, Kind: screen.Words, Short: true},
		{Game: poker.New(), Screen: pokerscreen.Screen{}, Kind: screen.Cards},
		{Game: tournament.New(), Screen: tournamentscreen.Screen{}, Kind: screen.Cards},
		{Game: branchline.New(), Screen: branchlinescreen.Screen{}, Kind: screen.Logic, Short: true},
		{Game: sketch.New(), Screen: sketchscreen.Screen{}, Kind: screen.Party, Short: true},
		{Game: signals.New(), Screen: signalsscreen.Screen{}, Kind: screen.Party, Short: true},
		{Game: bluff.New(), Screen: bluffscreen.Screen{}, Kind: screen.Party, Short: true},
		{Game: quips.New(), Screen: quipsscreen.Screen{}, Kind: screen.Party, Short: true},
		{Game: puzzle.New(), Screen: puzzlescreen.New(puzzle.All()), Kind: screen.Logic, Short: true},
		{Game: realcards.New(), Screen: realcardsscreen.Screen{}, Kind: screen.Cards},
	}
}
