package domain

import "parlor/engine"

// ImportReport is what an uploaded file held.
type ImportReport struct {
	// Read counts the sound games, and Faulty the others.
	Read   int `json:"read"`
	Faulty int `json:"faulty"`
	// Faults are the first few.
	Faults []Fault `json:"faults,omitempty"`
	// Players are those with the most games, out of PlayerCount.
	Players     []Totals `json:"players,omitempty"`
	PlayerCount int      `json:"playerCount"`
}

// Fault is why one game of a file was left out, in the uploader's language.
type Fault struct {
	ID    string `json:"id,omitempty"`
	Cause string `json:"cause"`
}

// Totals are one player's figures over the games of some files.
type Totals struct {
	Game   string `json:"game"`
	Player string `json:"player"`
	// Unit is the currency of Total; it is empty for points and chips.
	Unit  string        `json:"unit"`
	Games int           `json:"games"`
	Total float64       `json:"total"`
	Stats []engine.Stat `json:"stats"`
}
