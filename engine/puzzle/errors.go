package puzzle

import "parlor/engine"

// Refusals that callers may want to tell apart.
var (
	ErrElo        = engine.NewError(engine.Malformed, "puzzle-elo", "A rating is a whole number from 0 to 3000, not “{elo}”.")
	ErrTooLong    = engine.NewError(engine.TooLarge, "puzzle-too-long", "A puzzle's text may have at most 64 kB.")
	ErrTooHard    = engine.NewError(engine.Illegal, "puzzle-too-hard", "This puzzle is too hard to settle within 5 seconds.")
	ErrNoSolution = engine.NewError(engine.Illegal, "puzzle-no-solution", "This puzzle has no solution.")
)

var (
	errKind          = engine.NewError(engine.NotFound, "puzzle-kind", "There is no puzzle called “{kind}”. Choose from: {known}.")
	errPreset        = engine.NewError(engine.Malformed, "puzzle-preset", "There is no preset “{name}”. This kind has: {known}.")
	errPresetKind    = engine.NewError(engine.Malformed, "puzzle-preset-kind", "Choose a kind of puzzle to go with the preset.")
	errPresetAndElo  = engine.NewError(engine.Malformed, "puzzle-preset-and-elo", "Give a preset or a rating, not both.")
	errSeveralLines  = engine.NewError(engine.Malformed, "puzzle-several-lines", "Give one puzzle, on one line.")
	errUnrecognized  = engine.NewError(engine.Malformed, "puzzle-unrecognized", "This text is no puzzle that Parlor reads. Choose its kind to learn why.")
	errAmbiguous     = engine.NewError(engine.Malformed, "puzzle-ambiguous", "This text could be several kinds of puzzle. Choose one of: {kinds}.")
	errSolvedAlready = engine.NewError(engine.Illegal, "puzzle-solved-already", "This puzzle leaves nothing to solve.")
	errSlot          = engine.NewError(engine.Illegal, "puzzle-slot", "“{entry}” does not fit this puzzle.")
	errGiven         = engine.NewError(engine.Illegal, "puzzle-given", "That is a given, and cannot be changed.")
	errNoUndo        = engine.NewError(engine.Illegal, "puzzle-no-undo", "There is nothing to undo.")
	errNoRedo        = engine.NewError(engine.Illegal, "puzzle-no-redo", "There is nothing to redo.")
	errNoHint        = engine.NewError(engine.Illegal, "puzzle-no-hint", "There is no hint to follow.")
)
