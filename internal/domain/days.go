package domain

import (
	"slices"
	"time"

	"parlor/engine"
)

// OverDays reports whether nobody is expected to stay at the table. A clock
// of an hour or more makes it so too, unless the players have since chosen a tempo.
func (t Terms) OverDays() bool {
	return t.Options.Tempo() != engine.Live || !t.Switched && t.Options.Clock() >= time.Hour
}

// Days is the time of a running game over days. Like table time, it stands still while the server is down.
type Days struct {
	Clock Clock     `json:"clock"`
	Turns []DayTurn `json:"turns,omitempty"`
	// Out lists the seats that have resigned or forfeited.
	Out []engine.Seat `json:"out,omitempty"`
}

// DayTurn is a turn that a game over days waits for.
type DayTurn struct {
	Seat   engine.Seat `json:"seat"`
	Player PlayerID    `json:"player,omitempty"`
	// Since is the sequence number at which it began.
	Since int64 `json:"since"`
	// Deadline is by the clock of [Days], and zero without a limit.
	Deadline time.Duration `json:"deadline,omitempty"`
	Late     bool          `json:"late,omitempty"`
	Remedy   Remedy        `json:"remedy,omitempty"`
	// Quiet is the uptime until which nobody can nudge its player again.
	Quiet time.Duration `json:"quiet,omitempty"`
}

// Remedy is what another player can claim once a turn's time is up.
type Remedy string

const (
	// Win ends the game, which the late player loses.
	Win Remedy = "win"
	// Forfeit puts the late player out, and the others play on.
	Forfeit Remedy = "forfeit"
	// Skip ends the turn as a clock would, in a game that cannot be lost on time.
	Skip Remedy = "skip"
)

// Wait is how an awaited seat stands in a game over days.
type Wait struct {
	Limited, Late bool
	Left          time.Duration
	Remedy        Remedy
	// Nudged is set while the seat cannot be nudged again.
	Nudged bool
}

// Mark tells the seats of a game over days how they stand at an uptime. Days may be nil.
func (d *Days) Mark(seats []SeatSnapshot, uptime time.Duration) {
	for seat := range seats {
		seats[seat].OverDays = true
		seats[seat].Out = d != nil && slices.Contains(d.Out, engine.Seat(seat))
	}
	if d == nil {
		return
	}
	for _, turn := range d.Turns {
		if int(turn.Seat) >= len(seats) || seats[turn.Seat].Player == 0 || seats[turn.Seat].Bot != "" {
			continue
		}
		seats[turn.Seat].Wait = Wait{
			Limited: turn.Deadline > 0, Late: turn.Late, Left: max(0, turn.Deadline-d.Clock.At(uptime)),
			Remedy: turn.Remedy, Nudged: uptime < turn.Quiet,
		}
	}
}

// Due is the uptime at which the next turn becomes late. Days may be nil.
func (d *Days) Due() (uptime time.Duration, ok bool) {
	if d == nil || !d.Clock.Running {
		return 0, false
	}
	for _, turn := range d.Turns {
		if at := d.Clock.Since + turn.Deadline - d.Clock.Elapsed; turn.Deadline > 0 && !turn.Late && (!ok || at < uptime) {
			uptime, ok = at, true
		}
	}
	return uptime, ok
}

// Timed reports whether a seat's turn has a limit: the game's own, or one over days.
func (s SeatSnapshot) Timed() bool { return s.Awaited && (s.Deadline > 0 || s.Wait.Limited) }

// MostPressed returns the seat whose time matters most to a viewer: their own, or else the one with the least.
func MostPressed(seats []SeatSnapshot, viewer engine.Seat) (pressed engine.Seat, ok bool) {
	if viewer != engine.Spectator && seats[viewer].Wait.Limited {
		return viewer, true
	}
	for i, seat := range seats {
		if seat.Wait.Limited && (!ok || seat.Wait.Left < seats[pressed].Wait.Left) {
			pressed, ok = engine.Seat(i), true
		}
	}
	return pressed, ok
}

// MayClaim reports whether one seat can claim against another once that is late.
// Whoever is out, or late themselves, cannot.
func MayClaim(seats []SeatSnapshot, by, against engine.Seat) bool {
	return by != engine.Spectator && by != against && !seats[by].Out && !seats[by].Wait.Late && seats[against].Wait.Remedy != ""
}

// Claimable returns a seat whose time is up, and against which another can claim.
func Claimable(seats []SeatSnapshot, by engine.Seat) (engine.Seat, bool) {
	for late := range engine.Seat(len(seats)) {
		if seats[late].Wait.Late && MayClaim(seats, by, late) {
			return late, true
		}
	}
	return 0, false
}

// Proposal is a change of tempo that waits for everyone's consent.
type Proposal struct {
	Tempo engine.Tempo `json:"tempo"`
	// Agreed begins with whoever proposed it.
	Agreed []PlayerID `json:"agreed"`
}
