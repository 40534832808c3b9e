// Package history reads and writes hand histories, in PHH and in PokerStars
// text. Files are streamed, and every hand is played through the rules.
package history

import (
	"time"

	"parlor/engine/poker/hand"
)

// Hand is a hand with what a history says about it.
type Hand struct {
	*hand.Hand
	// ID is the hand's number.
	ID string
	// Names holds a name for each player.
	Names []string
	// Seats says where each player sat, counted from 0. It may be nil.
	Seats     []int
	SeatCount int
	// Decimals is 2 where a chip is a cent, and 0 where it is a whole unit.
	Decimals int
	// Currency is a code such as "USD", and empty for play money.
	Currency   string
	Table      string
	Time       time.Time
	Tournament bool
}
