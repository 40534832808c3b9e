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

// Terms are a table's arrangements. No query looks into them, so they are
// stored as one JSON value.
type Terms struct {
	Options  engine.Options `json:"options"`
	Clock    Clock          `json:"clock"`
	Quick    bool           `json:"quick,omitempty"`
	Imported bool           `json:"imported,omitempty"`
	// Filing is set for a save.
	Filing *Filing `json:"filing,omitempty"`
	// Departed lists the latest to leave a running game, oldest first.
	Departed []Departure `json:"departed,omitempty"`
	// Rematch lists who has asked for one.
	Rematch []PlayerID `json:"rematch,omitempty"`
}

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
