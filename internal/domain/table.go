package domain

import (
	"slices"
	"time"

	"parlor/engine"
)

// Status is where a table stands.
type Status string

// A table waits for players, plays, and is over until a rematch.
const (
	Waiting Status = "waiting"
	Playing Status = "playing"
	Over    Status = "over"
)

// Table is what is stored of a table beside its games' logs.
type Table struct {
	ID int64
	// Code is the unguessable part of the table's link.
	Code   string
	Game   string
	Status Status
	Host   PlayerID
	Seats  []Occupant
	Terms  Terms
}

// Terms are a table's settings and state beside its seats. They are
// stored as one JSON value.
type Terms struct {
	Options  engine.Options `json:"options"`
	Clock    Clock          `json:"clock"`
	Quick    bool           `json:"quick,omitempty"`
	Imported bool           `json:"imported,omitempty"`
	// Save is nil unless the table is a save. Stored tables depend on its JSON key.
	Save *SaveTerms `json:"filing,omitempty"`
	// Departed lists the latest to leave the running game who have not come back, oldest first.
	Departed []Departure `json:"departed,omitempty"`
	// Rematch lists who has asked for one.
	Rematch []PlayerID `json:"rematch,omitempty"`
	Pause   Pause      `json:"pause,omitempty"`
	// Uncovered lists those on shared devices who have tapped the cover, and have not had to pass the device on since.
	Uncovered []PlayerID `json:"uncovered,omitempty"`
	// Sealed lists the seats that a host took from their players, with secrets in them.
	Sealed []Seal `json:"sealed,omitempty"`
	// Locked keeps newcomers from taking a seat.
	Locked bool `json:"locked,omitempty"`
	// CoHosts share the host's role.
	CoHosts []PlayerID `json:"coHosts,omitempty"`
	// Leaving lists seats whose people have gone, while the game still holds them.
	Leaving []engine.Seat `json:"leaving,omitempty"`
	// Room is the code of the room that the table belongs to.
	Room string `json:"room,omitempty"`
	// PutAway takes an unfinished table off its room's list.
	PutAway bool `json:"putAway,omitempty"`
	// Days is set while a game over days runs.
	Days     *Days     `json:"days,omitempty"`
	Proposal *Proposal `json:"proposal,omitempty"`
	// Switched is set once the players have agreed on another tempo.
	Switched bool `json:"switched,omitempty"`
	// Halted is set while a fault in the game stops the table. Its clock stands, and it awaits nobody.
	Halted bool `json:"halted,omitempty"`
}

// Pause is why a table stands still. It is empty while the table runs.
type Pause string

// The reasons for a pause.
const (
	PausedByHost Pause = "host"
	// Deserted ends by itself when one of the table's people is back.
	Deserted Pause = "deserted"
)

// Hosts lists those who hold the host's role.
func (t Table) Hosts() []PlayerID { return append([]PlayerID{t.Host}, t.Terms.CoHosts...) }

// SeatOf returns a player's seat, or [engine.Spectator].
func (t Table) SeatOf(player PlayerID) engine.Seat {
	if player == 0 {
		return engine.Spectator
	}
	return engine.Seat(slices.IndexFunc(t.Seats, func(o Occupant) bool { return o.Player == player }))
}

// Clock turns the server's uptime, which is summed over all its runs, into
// table time. So a table's time stands still while the server is down.
type Clock struct {
	// Elapsed is the table time at which the clock last started or stopped.
	Elapsed time.Duration `json:"elapsed"`
	Running bool          `json:"running"`
	// Since is the uptime at which it started.
	Since time.Duration `json:"since"`
}

// At gives the table time at an uptime.
func (c Clock) At(uptime time.Duration) time.Duration {
	if !c.Running {
		return c.Elapsed
	}
	return c.Elapsed + max(0, uptime-c.Since)
}

// Run starts or stops the clock at an uptime.
func (c Clock) Run(running bool, uptime time.Duration) Clock {
	if running == c.Running {
		return c
	}
	return Clock{Elapsed: c.At(uptime), Running: running, Since: uptime}
}

// Seal keeps a seat from every person but one, for as long as a round lasts.
type Seal struct {
	Seat   engine.Seat `json:"seat"`
	Player PlayerID    `json:"player"`
	Round  int         `json:"round"`
}

// Departure is someone who got up from a running game.
type Departure struct {
	Seat engine.Seat `json:"seat"`
	// Occupant is stored without a name, which is looked up when it is shown.
	Occupant
}
