package tiles

import (
	"errors"

	"parlor/engine"
)

// Faults that only a damaged log has.
var (
	errNoDrawDue = errors.New("no such draw is due")
	errDrawDue   = errors.New("tiles must be drawn first")
)

// Refusals of a play.
var (
	errPlayNotation  = engine.NewError(engine.Illegal, "tiles-notation", "“{move}” is not a play. Write it as “8D CHEAT” or as “H8=A I8=T”.")
	errNoSuchSquare  = engine.NewError(engine.Illegal, "tiles-no-such-square", "There is no square “{square}”. Columns run from A to O, and rows from 1 to 15.")
	errNoSuchTile    = engine.NewError(engine.Illegal, "tiles-no-such-tile", "“{tile}” is not a letter in this game.")
	errOffBoard      = engine.NewError(engine.Illegal, "tiles-off-board", "{word} runs off the board.")
	errOtherLetter   = engine.NewError(engine.Illegal, "tiles-other-letter", "{square} holds {there}, not {tile}.")
	errSquareTaken   = engine.NewError(engine.Illegal, "tiles-square-taken", "There is already a tile on {square}.")
	errNoTiles       = engine.NewError(engine.Illegal, "tiles-no-tiles", "Lay at least one tile.")
	errTooManyTiles  = engine.NewError(engine.Illegal, "tiles-too-many-tiles", "A play has at most seven tiles.")
	errNotInLine     = engine.NewError(engine.Illegal, "tiles-not-in-line", "Lay your tiles in one row or one column.")
	errGap           = engine.NewError(engine.Illegal, "tiles-gap", "There is a gap at {square}.")
	errOffCentre     = engine.NewError(engine.Illegal, "tiles-off-centre", "The first word must cover the centre square, H8.")
	errFirstTooShort = engine.NewError(engine.Illegal, "tiles-first-too-short", "The first word needs at least two tiles.")
	errDetached      = engine.NewError(engine.Illegal, "tiles-detached", "Your tiles must touch those on the board.")
	errUnnamedBlank  = engine.NewError(engine.Illegal, "tiles-unnamed-blank", "Choose a letter for the blank on {square}.")
	errNotOnRack     = engine.NewError(engine.Illegal, "tiles-not-on-rack", "There is no {tile} on the rack.")
	errTooFewOnRack  = engine.NewError(engine.Illegal, "tiles-too-few-on-rack", "There is no other {tile} on the rack.")
	errNoBlank       = engine.NewError(engine.Illegal, "tiles-no-blank", "That takes more blanks than the rack holds. A small letter stands for a blank.")
	errNoneLeft      = engine.NewError(engine.Illegal, "tiles-none-left", "The set has no {tile} left.")
	errNotAWord      = engine.NewError(engine.Illegal, "tiles-not-a-word", "{word} is not in the word list.")
	errNotWords      = engine.NewError(engine.Illegal, "tiles-not-words", "These are not in the word list: {words}.")
	errWordInPlay    = engine.NewError(engine.Illegal, "tiles-word-in-play", "{word}, made by {play}, is not in the word list.")
)

// Refusals of the other moves.
var (
	errRackSize        = engine.NewError(engine.Illegal, "tiles-rack-size", "“{tiles}” is more than the seven tiles of a rack.")
	errExchangeNothing = engine.NewError(engine.Illegal, "tiles-exchange-nothing", "Choose the tiles to exchange.")
	errBagLow          = engine.NewError(engine.Illegal, "tiles-bag-low", "An exchange needs seven tiles in the bag, and it holds {count}.")
	errResigned        = engine.NewError(engine.NotNow, "tiles-resigned", "You have left this game.")
	errPlayedOut       = engine.NewError(engine.Illegal, "tiles-played-out", "The last tiles have been played. Accept the play or challenge it.")
	errNothingToAccept = engine.NewError(engine.Illegal, "tiles-nothing-to-accept", "Only a play that ends the game needs accepting.")
	errNoChallenges    = engine.NewError(engine.Illegal, "tiles-no-challenges", "This game has no challenges: every word is checked as it is played.")
	errOwnPlay         = engine.NewError(engine.Illegal, "tiles-own-play", "You cannot challenge your own play.")
	errWhichPlay       = engine.NewError(engine.Illegal, "tiles-which-play", "Name the play by its number: “challenge {number}”.")
	errChallengeLate   = engine.NewError(engine.NotNow, "tiles-challenge-late", "That play cannot be challenged now.")
	errHintShown       = engine.NewError(engine.Illegal, "tiles-hint-shown", "You already have this turn's hint.")
	errNoHintsLeft     = engine.NewError(engine.Illegal, "tiles-no-hints-left", "You have no hints left.")
	errNoPlay          = engine.NewError(engine.Illegal, "tiles-no-play", "No word fits with these tiles. You keep your hint.")
)

// Refusals about the word list and the set-up.
var (
	errNoLookup        = engine.NewError(engine.Forbidden, "tiles-no-lookup", "Words cannot be looked up until this game is over.")
	errWordLength      = engine.NewError(engine.Illegal, "tiles-word-length", "A word has from 2 to 15 letters.")
	errAlreadyDisputed = engine.NewError(engine.Illegal, "tiles-already-disputed", "The host has already been asked about {word}.")
	errTooManyDisputes = engine.NewError(engine.Illegal, "tiles-too-many-disputes", "The host has yet to answer {count} of your disputes.")
	errNoDispute       = engine.NewError(engine.Illegal, "tiles-no-dispute", "Nobody is disputing {word}.")
	errTooManyRulings  = engine.NewError(engine.Illegal, "tiles-too-many-rulings", "A table can add or remove at most {count} words.")
	errRuling          = engine.NewError(engine.Malformed, "tiles-ruling", "“{ruling}” is not a ruling such as +WORD or -WORD.")
	errTournamentSeats = engine.NewError(engine.Malformed, "tiles-tournament-seats", "The tournament ending is for two players only.")
)
