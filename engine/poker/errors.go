package poker

import "parlor/engine"

var (
	errSmallStack = engine.NewError(engine.Malformed, "poker-small-stack", "A stack of {stack} does not cover the big blind and the ante, which come to {least}.")
	errBuyRange   = engine.NewError(engine.Malformed, "poker-buy-range", "The starting stack of {stack} must lie within the buy-in range, {min} to {max}.")
	errManySeats  = engine.NewError(engine.Malformed, "poker-many-seats", "In this game the deck has cards for {max} seats at most.")
	errCarry      = engine.NewError(engine.Malformed, "poker-carry", "The stacks and seats that this hand starts from cannot be read.")

	errSeatTaken     = engine.NewError(engine.NotNow, "poker-seat-taken", "That seat is taken.")
	errEmptySeat     = engine.NewError(engine.NotNow, "poker-empty-seat", "Nobody sits there.")
	errEnding        = engine.NewError(engine.NotNow, "poker-ending", "This is the last hand of the night.")
	errEntriesClosed = engine.NewError(engine.NotNow, "poker-entries-closed", "A tournament takes latecomers only in its first {levels} levels.")
	errEliminated    = engine.NewError(engine.NotNow, "poker-eliminated", "You are out of this tournament.")
	errNoHand        = engine.NewError(engine.NotNow, "poker-no-hand", "You hold no cards now.")
	errShown         = engine.NewError(engine.NotNow, "poker-shown", "Your cards are on the table already.")
	errShowEarly     = engine.NewError(engine.NotNow, "poker-show-early", "You can show your cards once the hand is over.")

	errOtherPlayer = engine.NewError(engine.Illegal, "poker-other-player", "You are p{player} in this hand.")
	errNoRebuys    = engine.NewError(engine.Illegal, "poker-no-rebuys", "This table allows no rebuys.")
	errFullStack   = engine.NewError(engine.Illegal, "poker-full-stack", "You can buy chips only while you have fewer than {max}.")
	errBuyAmount   = engine.NewError(engine.Illegal, "poker-buy-amount", "You can buy from {min} to {max} chips.")
	errBoughtIn    = engine.NewError(engine.Illegal, "poker-bought-in", "A buy-in can be changed only before your first hand of a cash game.")
	errNoChips     = engine.NewError(engine.Illegal, "poker-no-chips", "You need chips to play on.")
	errNoWaiting   = engine.NewError(engine.Illegal, "poker-no-waiting", "In a tournament nobody waits for the big blind.")
	errNoStraddle  = engine.NewError(engine.Illegal, "poker-no-straddle", "This table allows no straddles.")
	errVote        = engine.NewError(engine.Illegal, "poker-vote", "Choose whether to run it once or twice.")
	errQuestion    = engine.NewError(engine.NotFound, "poker-question", "Ask for “ledger” to get the accounts, the statistics and the graph.")
)
