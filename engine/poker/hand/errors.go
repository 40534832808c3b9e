package hand

import "parlor/engine"

var (
	errVariant     = engine.NewError(engine.Malformed, "poker-hand-variant", "“{variant}” is not a kind of poker that can be played here.")
	errPlayers     = engine.NewError(engine.Illegal, "poker-hand-players", "This game takes 2 to {most} players, not {count}.")
	errNoBetSize   = engine.NewError(engine.Illegal, "poker-hand-no-bet-size", "The size of a bet must be above zero.")
	errBringInSize = engine.NewError(engine.Illegal, "poker-hand-bring-in-size", "A bring-in belongs to stud, and is at most the small bet.")
	errRake        = engine.NewError(engine.Illegal, "poker-hand-rake", "The rake must be from 0 to 100 per cent.")
	errAmount      = engine.NewError(engine.Illegal, "poker-hand-amount", "Stacks and bets must be from 0 to {most}.")
	errNoStack     = engine.NewError(engine.Illegal, "poker-hand-no-stack", "{player} has no chips to play with.")

	errNotation     = engine.NewError(engine.Malformed, "poker-hand-notation", "“{action}” is not an action. Write it as “p1 f”, “p1 cc” or “p1 cbr 600”.")
	errNoSuchPlayer = engine.NewError(engine.Illegal, "poker-hand-no-such-player", "There is no {player} in this hand.")
	errOver         = engine.NewError(engine.NotNow, "poker-hand-over", "This hand is over.")
	errAwaitsBet    = engine.NewError(engine.NotNow, "poker-hand-awaits-bet", "It is the turn of {player} to bet, call or fold.")
	errAwaitsDraw   = engine.NewError(engine.NotNow, "poker-hand-awaits-draw", "It is the turn of {player} to discard or stand pat.")
	errAwaitsShow   = engine.NewError(engine.NotNow, "poker-hand-awaits-show", "It is the turn of {player} to show.")
	errAwaitsBoard  = engine.NewError(engine.NotNow, "poker-hand-awaits-board", "The board is dealt next; cards owed: {count}.")
	errAwaitsHole   = engine.NewError(engine.NotNow, "poker-hand-awaits-hole", "{player} is dealt to next; cards owed: {count}.")

	errMustBringIn  = engine.NewError(engine.Illegal, "poker-hand-must-bring-in", "You must open: bring in for {amount}, or complete the bet if you can.")
	errBetExactly   = engine.NewError(engine.Illegal, "poker-hand-bet-exactly", "A bet here is exactly {amount}.")
	errRaiseExactly = engine.NewError(engine.Illegal, "poker-hand-raise-exactly", "A raise here is to exactly {amount}.")
	errBetRange     = engine.NewError(engine.Illegal, "poker-hand-bet-range", "You can bet from {min} to {max}.")
	errRaiseRange   = engine.NewError(engine.Illegal, "poker-hand-raise-range", "You can raise to between {min} and {max}.")
	errCheckOnly    = engine.NewError(engine.Illegal, "poker-hand-check-only", "You cannot raise here. You can check.")
	errCapped       = engine.NewError(engine.Illegal, "poker-hand-capped", "This round has had all its raises. You can call {amount} or fold.")
	errNotReopened  = engine.NewError(engine.Illegal, "poker-hand-not-reopened", "A short all-in does not reopen the betting. You can call {amount} or fold.")
	errCallOnly     = engine.NewError(engine.Illegal, "poker-hand-call-only", "You cannot raise here. You can call {amount} or fold.")

	errNotInDeck  = engine.NewError(engine.Illegal, "poker-hand-not-in-deck", "{card} is not in this game’s deck.")
	errDealtTwice = engine.NewError(engine.Illegal, "poker-hand-dealt-twice", "{card} has been dealt already.")
	errNotHeld    = engine.NewError(engine.Illegal, "poker-hand-not-held", "{card} is not among the player’s cards.")
	errShowCount  = engine.NewError(engine.Illegal, "poker-hand-show-count", "That is more cards than the player’s {count}.")
	errMustShow   = engine.NewError(engine.Illegal, "poker-hand-must-show", "With a player all in and the betting over, every hand is shown.")
	errRuns       = engine.NewError(engine.Illegal, "poker-hand-runs", "A board can be run 2 to {most} times, once the betting is over and if the deck has the cards.")
)
