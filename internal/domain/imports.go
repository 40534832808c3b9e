package domain

import "parlor/engine"

// ImportReport is what an uploaded file held.
type ImportReport struct {
	// Read counts the sound games, and Faulty the others.
	Read   int `json:"read"`
	Faulty int `json:"faulty"`
	// Faults are the first few.
	Faults []Fault `json:"faults,omitempty"`
	// Miscounts are the first few games that were read although their file has a wrong score.
	Miscounts []Fault `json:"miscounts,omitempty"`
	// Players are those with the most games, out of PlayerCount.
	Players     []Totals `json:"players,omitempty"`
	PlayerCount int      `json:"playerCount"`
	// Stopped says, in the uploader's language, why the rest of the file was not read.
	Stopped string `json:"stopped,omitempty"`
	// Reading is set while the file still arrives, and Cut if the server stopped or failed before its end.
	Reading bool `json:"-"`
	Cut     bool `json:"-"`
}

// Fault is what is wrong with one game of a file, in the uploader's language.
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
