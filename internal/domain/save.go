package domain

import "time"

// Filing marks a table for one as its player's save. Only a game's own pages
// choose its key, so no option can pass one save off as another.
type Filing struct {
	// Key names the save among its player's. It may be empty.
	Key string `json:"key,omitempty"`
	// Until is when the save stops taking moves, if ever.
	Until     time.Time `json:"until,omitzero"`
	Abandoned bool      `json:"abandoned,omitempty"`
}

// Closed reports whether the save can only be looked at.
func (f Filing) Closed(now time.Time) bool { return !f.Until.IsZero() && !now.Before(f.Until) }

// Save is one row of the index of saves.
type Save struct {
	Filing
	Code   string
	Player Player
	// Summary is the game's own, of the save as it stands.
	Summary string
	// Outcome is the summary at the save's first ending, and empty until then.
	// Playing it again changes the summary alone.
	Outcome string
	Updated time.Time
}
