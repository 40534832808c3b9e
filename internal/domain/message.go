package domain

import "parlor/engine"

// MessageKind tells typed messages from nudges and reactions.
type MessageKind string

// The kinds of message.
const (
	Said   MessageKind = "said"
	Nudged MessageKind = "nudged"
	// Reacted has one of the [Reactions] as its text.
	Reacted MessageKind = "reacted"
	// SetPrice has the game's new price as its text, which is empty for none.
	SetPrice MessageKind = "priced"
	// SetTempo has the tempo that all have agreed to as its text, and is from whoever proposed it.
	SetTempo MessageKind = "switched"
	// KeptTempo turns a proposed tempo down.
	KeptTempo MessageKind = "declined"
	// Claimed has the [Remedy] as its text.
	Claimed MessageKind = "claimed"
)

// Reactions lists the quick replies, each of which is a picture.
func Reactions() []string { return []string{"bravo", "laugh", "wow", "love", "ouch", "hmm"} }

// Message is one entry of a table's chat.
type Message struct {
	// Number counts from 1 at each table.
	Number int64
	Kind   MessageKind
	From   Player
	Text   string
	// To is the seat that was nudged, or claimed against.
	To engine.Seat
}

// Limits on what people type, in characters.
const (
	LongestName    = 24
	LongestMessage = 500
)
