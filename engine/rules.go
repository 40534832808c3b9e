package engine

import (
	"context"
	"math/rand/v2"
)

// Rules is what a game must be able to do. State is everything, secrets
// included, and is never changed in place. View is what one seat may know; it
// is all that pages, the API and bots receive, and it marshals to JSON.
//
// Rules touch no clock, network or disk, and are safe for concurrent use. They
// may also meet [Series], [DropIn], [Resumer], [Drafter], [Premover], [Oracle], [Filer],
// [Proofreader], [Quorum], [Freshener], [Summarizer], [Narrator], [Trustee],
// [Rejoiner], [Dealer], [Forfeiter], [Repriever], [Bookkeeper], [ListUser], [Reporter], [Uncoverer],
// [SecretVoter] and [SeatCloser], and be [Appealable].
type Rules[State, View any] interface {
	Describe() Description
	// Start gives the state before any line. It refuses options that do not
	// go together.
	Start(setup Setup) (State, error)

	// Anytime reports whether a move needs no turn, as resigning does. Such a
	// move is never stale, so it must itself name whatever it answers.
	Anytime(move string) bool
	// Check judges a move and returns the text to log, with any verdict in it.
	// The seat is awaited, unless the move is an Anytime one. Refusals are
	// of type [*Error].
	Check(state State, move Move) (string, error)
	// Reduce applies a logged line. Old logs replay through it alone, so it
	// consults no word list and fails only on what cannot be applied. It also
	// accepts the lines that Redact returns.
	Reduce(state State, line Line) (State, error)

	// Awaited lists what the game waits for. It is empty once the game is
	// over, and while a [DropIn] game lacks players.
	Awaited(state State) []Await
	// Roll decides the awaited chance and returns the text to log.
	Roll(ctx context.Context, state State, random *rand.Rand) (string, error)
	// TimeOut returns the lines to log when a deadline passes. They must end
	// that wait or move its deadline. The draft is the late seat's.
	TimeOut(state State, late Await, draft string) []Line

	// View shows the state as a seat, or a [Spectator], may know it.
	View(state State, viewer Seat) View
	// Redact returns the text of the log's line at index as the viewer may
	// know it in this state. The redacted log replays to the viewer's view.
	Redact(state State, viewer Seat, index int, line Line) string
	// Legal lists some legal moves for an awaited viewer, the default first.
	// It gives away no word or answer.
	Legal(view View) []string
	// Bot chooses a move for an awaited viewer; it may be several lines.
	Bot(ctx context.Context, view View, level Level, random *rand.Rand) string

	Over(state State) bool
	// Result gives each seat's standing so far.
	Result(state State) Result
}

// Series is a game that hands something on to the next one at its table.
type Series[State any] interface {
	// Next is asked once the game is over. Carry becomes the next game's
	// [Setup.Carry]. With goesOn that game follows by itself, as a hand of
	// poker does; without, it waits for a rematch.
	Next(state State) (carry string, goesOn bool)
}

// DropIn is a game whose rules care who has sat down, and which people can
// join and leave while it runs. It starts with every seat empty.
type DropIn[State any] interface {
	// StartsItself reports whether play begins as soon as enough are seated,
	// without waiting for the host.
	StartsItself(options Options) bool
	// Join and Leave return the text to log for the seat.
	Join(state State, seat Seat) (string, error)
	Leave(state State, seat Seat) (string, error)
	// Seated reports whether the seat is in use. The table frees it once it is
	// not, so a seat that holds secrets stays in use until the game is over.
	Seated(state State, seat Seat) bool
}

// Resumer is a game in which a seat can sit out, and is then awaited no more.
type Resumer[State any] interface {
	// Resume returns the move that brings a seat back, if it is out and can
	// return. The table makes it for a bot that has taken the seat over.
	Resume(state State, seat Seat) (move string, ok bool)
}

// Drafter is a game in which a seat prepares its move in private. A draft is
// any text that a player sent, so neither method may trust it.
type Drafter[View any] interface {
	// Preview says what the draft would do, in a value that marshals to JSON.
	Preview(view View, draft string) any
	// Revise returns what is left of a draft after the game has moved on.
	Revise(view View, draft string) string
}

// Premover is a game in which a draft can be a move chosen ahead of its turn.
type Premover[View any] interface {
	// Premove returns the move that an awaited viewer's draft stands for.
	Premove(view View, draft string) (move string, ok bool)
}

// Oracle is a game that answers questions which change nothing, such as
// whether a word is in its list.
type Oracle[View any] interface {
	Ask(view View, question string) (any, error)
}

// Filer is a game with file formats of its own.
type Filer interface {
	Formats() []Format
}

// Proofreader is a game that can look up the words of a replayed record.
type Proofreader[State any] interface {
	// Proofread names the first word in play that is not in the game's list.
	Proofread(state State) error
}
