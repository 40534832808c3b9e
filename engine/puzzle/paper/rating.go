package paper

// MaxElo is the highest rating; the lowest is 0.
const MaxElo = 3000

// Confidence is how far a rating can be trusted.
type Confidence string

// The levels of confidence.
const (
	Low    Confidence = "low"    // a guess was needed
	Medium Confidence = "medium" // not a logic puzzle, or far from its target
	High   Confidence = "high"
)

// Rating describes a puzzle, never a player.
type Rating struct {
	Elo        int        `json:"elo"`
	Confidence Confidence `json:"confidence"`
}

// Preset is a named size and rating.
type Preset struct {
	// Name is a size such as "8x8", a grade such as "hard", or both: "7x7-easy".
	Name    string `json:"name"`
	Size    int    `json:"size"`
	Elo     int    `json:"elo"`
	Default bool   `json:"default,omitempty"`
}
