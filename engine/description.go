package engine

import (
	"slices"
	"time"
)

// Description is what a game says of itself. It drives the set-up form, the
// URL, the command line and the API.
type Description struct {
	// ID is the game's name in commands, routes and stored tables.
	ID string
	// Name is its English title.
	Name  string
	Seats SeatRange
	// Options are the game's own. [Define] puts seats, clock, pace and any tempo first.
	Options []Option
	// Clocks are the turn limits, in seconds, that a set-up form offers.
	Clocks []int
	// TakesTurns is set for a game that can be played over days, which gets [TempoOption].
	// It reports whether, with these options, players wait for each other's turns.
	TakesTurns func(Options) bool
	// Open lets a game begin before its seats are filled; whoever joins
	// later takes over a seat as it stands.
	Open bool
	// SkipsAbsent has [Rules.TimeOut] called, with or without a clock, for people
	// who are gone once everyone else has moved.
	SkipsAbsent bool
	// RealPieces marks a game that is played with real cards or pieces, while Parlor
	// keeps its books. It has no bots, seats guests without a phone, and runs on while phones sleep.
	RealPieces bool
	// EndMove is the move with which a host ends the game early, as the scores
	// stand. It must be a [Rules.Anytime] one. Without it, a game is played out.
	EndMove string
	// BotPause is how long a bot seems to think at the normal pace.
	BotPause time.Duration
	// MostBytes bounds the text of one game's log, and LongestDraft that of a
	// draft. Zero stands for 4 MB and for 16 kB, which suit a game without pictures.
	MostBytes, LongestDraft int

	// lists is set by [Game.WithLists].
	lists WordLists
}

// SeatRange is how many can play.
type SeatRange struct {
	Min, Max, Default int
}

// Setup is everything about a game that is fixed before its first line.
type Setup struct {
	Options Options `json:"options"`
	// Round counts the table's earlier games, so that rematches can take
	// turns to start.
	Round int `json:"round,omitempty"`
	// Carry is what [Series.Next] handed on. Anyone may read it.
	Carry string `json:"carry,omitempty"`
}

// Level is a bot's strength.
type Level string

// The levels, weakest first. Random is for tests and baselines.
const (
	Random Level = "random"
	Easy   Level = "easy"
	Medium Level = "medium"
	Hard   Level = "hard"
)

// Levels lists every level, weakest first.
func Levels() []Level { return []Level{Random, Easy, Medium, Hard} }

// ParseLevel reads a level's name.
func ParseLevel(name string) (Level, error) {
	if !slices.Contains(Levels(), Level(name)) {
		return "", errLevel.With("level", name)
	}
	return Level(name), nil
}

var errLevel = NewError(Malformed, "unknown-level", "There is no bot level “{level}”. Choose random, easy, medium or hard.")
