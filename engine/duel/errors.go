package duel

import "parlor/engine"

var (
	errSeats     = engine.NewError(engine.Malformed, "duel-seats", "A duel is for two players. For any other number, choose Together.")
	errGrid      = engine.NewError(engine.Malformed, "duel-grid", "That grid cannot be played: {cause}.")
	errNoGrid    = engine.NewError(engine.NotNow, "duel-no-grid", "The grid is not ready yet.")
	errNoWord    = engine.NewError(engine.Illegal, "duel-no-word", "This grid has no word “{word}”. Name one as 1A or 2D.")
	errNoCell    = engine.NewError(engine.Illegal, "duel-no-cell", "This grid has no cell “{cell}” to write in.")
	errClosed    = engine.NewError(engine.Illegal, "duel-closed", "{word} is already on the board.")
	errLength    = engine.NewError(engine.Illegal, "duel-length", "That does not fit. Letters in {word}: {length}.")
	errLetter    = engine.NewError(engine.Illegal, "duel-letter", "“{letter}” cannot go in one cell.")
	errInTime    = engine.NewError(engine.NotNow, "duel-in-time", "Your opponent's time is not up.")
	errClaimLate = engine.NewError(engine.NotNow, "duel-claim-late", "Your opponent moved before your claim arrived.")
	errOwnClock  = engine.NewError(engine.NotNow, "duel-own-clock", "It is your own turn, so there is nothing to claim.")
)
