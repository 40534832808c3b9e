package branchline

import (
	"errors"

	"parlor/engine"
)

// errOutOfPlace is a fault that only a damaged log has.
var errOutOfPlace = errors.New("no such line is due")

// Refusals of a switching action.
var (
	errNotation       = engine.NewError(engine.Illegal, "branchline-notation", "“{move}” is no action. Write it as “pull in 2”, “drop mine 1”, “fly out 1”, “run west” or “burn HB”.")
	errNoMoves        = engine.NewError(engine.Illegal, "branchline-no-moves", "No Moves are left. Burn a card for one more, or end the shift.")
	errNoFlyingSwitch = engine.NewError(engine.Illegal, "branchline-no-flying-switch", "The engine is in the way. Run around first: you hold no Flying Switch.")
	errNoCard         = engine.NewError(engine.Illegal, "branchline-no-card", "You do not hold that card.")
	errFewOnTrack     = engine.NewError(engine.Illegal, "branchline-few-on-track", "Too few cars: that track has {have}, and this needs {need}.")
	errFewCoupled     = engine.NewError(engine.Illegal, "branchline-few-coupled", "Too few cars: that side of the engine has {have}, and this needs {need}.")
	errTrayRoom       = engine.NewError(engine.Illegal, "branchline-tray-room", "No room: the engine can take {have} more, and this needs {need}.")
	errTrackRoom      = engine.NewError(engine.Illegal, "branchline-track-room", "No room: that track can take {have} more, and this needs {need}.")
)

// Refusals of the other moves, and of settings.
var (
	errPickDue    = engine.NewError(engine.Illegal, "branchline-pick-due", "Take a cut (“take 1”), or “pass”.")
	errNoSuchCut  = engine.NewError(engine.Illegal, "branchline-no-such-cut", "There is no cut “{cut}” at the junction.")
	errOptionDue  = engine.NewError(engine.Illegal, "branchline-option-due", "First choose “shift” or “office”.")
	errSwitchDue  = engine.NewError(engine.Illegal, "branchline-switch-due", "You have chosen already. Switch your cars, and finish with “end”.")
	errTrainDue   = engine.NewError(engine.Illegal, "branchline-train-due", "Choose “hold”, “extra”, or “send” with a timetable card.")
	errNotPosted  = engine.NewError(engine.Illegal, "branchline-not-posted", "“{card}” is not on the timetable.")
	errNeedsUnmet = engine.NewError(engine.Illegal, "branchline-needs-unmet", "Too few cars: the train lacks {need} of those that this card asks for.")
	errNoHints    = engine.NewError(engine.Forbidden, "branchline-no-hints", "Hints are off at this table.")
	errQuestion   = engine.NewError(engine.Malformed, "branchline-question", "This game answers only “hint”.")
	errGuideTerms = engine.NewError(engine.Illegal, "branchline-guide-terms", "The guided game is for one player, with 6 Moves and Flying Switches.")
)
