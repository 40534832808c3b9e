// Package domain holds the plain values that the store, the table service and
// the pages all speak of. It has no behaviour that needs a clock or a disk.
package domain

import "parlor/engine"

// PlayerID identifies a guest. Zero is nobody.
type PlayerID int64

// Player is a guest: a name, with no account.
type Player struct {
	ID   PlayerID
	Name string
}

// Known reports whether the visitor has given a name yet.
func (p Player) Known() bool { return p.ID != 0 }

// Occupant is whoever holds a seat: a person, a bot, or nobody. In an imported
// game it is only a name.
type Occupant struct {
	Player PlayerID     `json:"player,omitempty"`
	Name   string       `json:"name,omitempty"`
	Bot    engine.Level `json:"bot,omitempty"`
}

// Vacant reports whether the seat is free.
func (o Occupant) Vacant() bool { return o == Occupant{} }

// Career is one player's totals in one game.
type Career struct {
	Game         string
	Played, Wins int
	Stats        []engine.Stat
}

// With counts one more round in. In a series only the final one is a game played.
func (c Career) With(standing engine.Standing, final bool) Career {
	c.Stats = engine.AddStats(c.Stats, standing.Stats)
	if final {
		c.Played++
		if standing.Place == 1 {
			c.Wins++
		}
	}
	return c
}
