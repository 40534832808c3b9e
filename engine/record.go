package engine

import (
	"io"
	"iter"
	"time"
)

// Record is one game, whole: replaying it gives back every state.
type Record struct {
	Game  string
	Setup Setup
	// Players holds a name for each seat, and "" for an empty one.
	Players []string
	Lines   []Line
	// Origin is zero unless the record comes from a table.
	Origin Origin
}

// Origin is where and when a game was played, for formats that say so.
type Origin struct {
	// Table is a number of 13 digits, below 9·10¹², that stands for the table but does not lead to it.
	Table int64
	// Round counts the table's earlier games.
	Round int
	Ended time.Time
}

// Format is a kind of file that holds recorded games.
type Format struct {
	// Name is the format's id in URLs, and Title what people call it.
	Name, Title string
	// Extension includes the dot.
	Extension string
	// Detect recognises the format by a file's first few kilobytes.
	Detect func(head string) bool
	// Read plays each game of a file through the rules. The text is already
	// UTF-8, with "\n" line ends. Both are nil for a format that is only written.
	Read func(text io.Reader, options ReadOptions) iter.Seq[Reading]
	// Write appends one record. It is nil for a format that is only read.
	Write func(w io.Writer, record Record) error
}

// ReadOptions say how strictly a file is read.
type ReadOptions struct {
	// Words looks up every word that was played.
	Words bool
	// Stats asks for [Reading.Stats].
	Stats bool
	// Bounded refuses a game far past the limits of [Match.CheckRoom], before it fills the memory.
	Bounded bool
	// Brief, if set, is asked before each game. When it says so, a format may
	// save time by giving the Record only its Game and Players.
	Brief func() bool
}

// Reading is one game of a file.
type Reading struct {
	// ID is the file's own number for the game.
	ID string
	// Record holds as much as could be read.
	Record Record
	// Result is each player's score or net win, as the rules compute it.
	Result []float64
	// Empty lists the seats that held nobody, in order.
	Empty []Seat
	// Unit is the currency of Result, if it is money.
	Unit string
	// Stats holds each player's statistics. A format may leave it nil if
	// replaying the Record gives them.
	Stats [][]Stat
	// Void marks a game that was called off, and so has nothing to replay.
	Void bool
	// Err names the line at which the file and the rules part.
	Err error
	// Miscounted is set if the file has no fault but in its scores. Record is
	// then the whole game, as the rules score it.
	Miscounted bool
}
