package domain

import (
	"time"

	"parlor/engine"
)

// NoticeKind is what a notice is about.
type NoticeKind string

// The kinds. They are stored.
const (
	TurnNotice     NoticeKind = "turn"
	NudgeNotice    NoticeKind = "nudge"
	DeadlineNotice NoticeKind = "deadline"
	NightNotice    NoticeKind = "night"
	EndNotice      NoticeKind = "end"
	RematchNotice  NoticeKind = "rematch"
)

// Subscription is where a player has asked notices to go: one browser, or their topic on an ntfy server.
type Subscription struct {
	ID     int64
	Player PlayerID
	// Device asked for it, and it ends when that is signed out.
	Device DeviceID
	// Address is the browser's at its push service, or the ntfy server's.
	Address string
	// Topic is empty for a browser, which has the keys that its notices are encrypted to.
	Topic, Key, Auth string
	// Site is where the device reaches Parlor, with no last slash.
	Site     string
	Language string
	// Failures counts those since the last notice that got through.
	Failures int
}

// Notice is one that waits to be sent. It holds no words: those come from the table, as it is by then.
type Notice struct {
	ID      int64
	Kind    NoticeKind
	To      Subscription
	TableID int64
	Table   string
	// Player is the subscriber, or someone who shares their device.
	Player PlayerID
	Made   time.Time
	// Looks counts how often it was held back because the player was looking.
	Looks int
}

// News is all that a notice is worded from.
type News struct {
	Kind NoticeKind
	// Table is a spectator's snapshot, so a notice cannot hold a secret.
	Table Snapshot
	// Seat is the one that is told. Companion is set if that is not the subscriber's own.
	Seat      engine.Seat
	Companion bool
	// Left is the time to the deadline, if there is one.
	Left time.Duration
	// From is the name of whoever nudged, and Room that of the room whose night begins.
	From, Room string
}
