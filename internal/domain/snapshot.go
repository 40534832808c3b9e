package domain

import (
	"time"

	"parlor/engine"
)

// Snapshot is a table as one viewer may know it. It is all that pages and the API
// are given, so neither can leak a secret.
type Snapshot struct {
	Code    string
	Game    *engine.Game
	Options engine.Options
	Status  Status
	// Seq counts the table's lines, across all its games.
	Seq int64
	// Round counts the table's earlier games.
	Round int
	// Quick marks a table that quick match made, and may fill.
	Quick bool
	// Imported marks a table that only holds games read from a file.
	Imported bool
	// Save is nil unless the table is a save.
	Save *SaveTerms
	// Halted is set when a fault in the game stopped this table.
	Halted bool
	Pause  Pause
	Locked bool
	// OverDays is set where nobody is expected to stay at the table.
	OverDays bool
	Proposal *Proposal
	// ClosedToNewcomers is set while the game would refuse one, though it has a free seat.
	ClosedToNewcomers bool
	// Room is the code of the table's room, if it has one.
	Room string
	// Reached is set once another device has opened the link.
	Reached bool
	// Version is higher in a later snapshot, as long as the process runs.
	Version int64
	// TableTime is when the snapshot was taken, and Ticking says whether that time runs.
	TableTime time.Duration
	Ticking   bool
	// VoteDeadline is when a secret vote closes, or zero. Seats then show no turn but the viewer's own.
	VoteDeadline time.Duration

	// Common is the same state as a spectator knows it. Read it through [Snapshot.Shared].
	Common *Common[Snapshot]

	Viewer Player
	// Seat is the viewer's, or [engine.Spectator].
	Seat   engine.Seat
	IsHost bool
	// Acting is set for a viewer who hosts only until a host is back.
	Acting bool
	// Seats are shared with other viewers, and must not be changed.
	Seats []SeatSnapshot
	// Departed comes only with the answer to a question.
	Departed []Departure
	// Watchers counts those present without a seat.
	Watchers int
	Chat     []Message

	// View is the game's own; it is nil while the table is waiting.
	View any
	// Draft is the viewer's, and Preview what the game makes of it.
	Draft   string
	Preview any
	// Missed is what was played for the viewer, until they have seen it.
	Missed *Missed
	// Result is set once the game is over. Its places count the Leavers too.
	Result  engine.Result
	Leavers []Leaver
}

// SeatSnapshot is what everyone may know of a seat.
type SeatSnapshot struct {
	Occupant
	// Namesake is 0 for the first seat with this name or bot level, then 2, 3…
	Namesake int
	Host     bool
	Present  bool
	Awaited  bool
	// TurnKey changes whenever a new turn of this seat begins.
	TurnKey string
	// Deadline is in table time, and zero without a limit.
	Deadline     time.Duration
	WantsRematch bool
	// OverDays is the table's. Only then are Out, for a seat that has resigned or forfeited, and Wait set.
	OverDays, Out bool
	Wait          Wait
	// Leaving is set for someone who has left, while the game still holds their seat.
	Leaving bool
	// KeptFor is the player who left this seat, while it is free or a bot's for them.
	KeptFor PlayerID
	// Sealed is set while no other person may take it.
	Sealed bool
	// Cursor is where the seat is looking, in the words of its page. Anyone may
	// have sent anything, and it is empty while they are away.
	Cursor string
}

// Shared is what the parts that are alike for all viewers are drawn from.
func (s Snapshot) Shared() *Common[Snapshot] {
	if s.Common == nil {
		return Unshared(s)
	}
	return s.Common
}

// WorthSharing reports whether a seat is likely to look the same to several viewers. Of two seats, each has one other.
func (s Snapshot) WorthSharing() bool { return s.Common != nil && len(s.Seats) > 2 }

// Seated reports whether the viewer holds a seat.
func (s Snapshot) Seated() bool { return s.Seat != engine.Spectator }

// MyTurn reports whether the game awaits the viewer.
func (s Snapshot) MyTurn() bool { return s.Seated() && s.Seats[s.Seat].Awaited }

// Vacancies counts the free seats.
func (s Snapshot) Vacancies() int {
	count := 0
	for _, seat := range s.Seats {
		if seat.Vacant() {
			count++
		}
	}
	return count
}

// Occupied counts the seats that are taken.
func (s Snapshot) Occupied() int { return len(s.Seats) - s.Vacancies() }

// CanJoin reports whether the viewer could sit down now.
func (s Snapshot) CanJoin() bool {
	return s.Admits() && s.Vacancies() > 0 && !s.ClosedToNewcomers
}

// Admits reports whether the viewer could have a seat, were one free or a bot's.
func (s Snapshot) Admits() bool {
	return !s.Seated() && !s.Imported && !s.Halted && s.Status != Over && (!s.Locked || s.IsHost)
}

// SeatSnapshots wraps occupants, telling namesakes apart.
func SeatSnapshots(occupants []Occupant) []SeatSnapshot {
	seats := make([]SeatSnapshot, len(occupants))
	for i, occupant := range occupants {
		seats[i].Occupant = occupant
		for _, earlier := range occupants[:i] {
			if !occupant.Vacant() && earlier.Name == occupant.Name && (earlier.Name != "" || earlier.Bot == occupant.Bot) {
				seats[i].Namesake = max(2, seats[i].Namesake+1)
			}
		}
	}
	return seats
}

// Summary is one row of "My games".
type Summary struct {
	Code   string
	Game   string
	Status Status
	// Options are for naming the game. A long one is cut short.
	Options engine.Options
	// Seat is the player's. It is [engine.Spectator] for an import, and for a running game that they have left.
	Seat engine.Seat
	// Seats have Awaited set, but not Present.
	Seats    []SeatSnapshot
	Imported bool
	Halted   bool
	OverDays bool
	Proposal *Proposal
	// Result has scores and places once the game is over.
	Result  engine.Result
	Updated time.Time
}

// MyTurn reports whether the game awaits the player.
func (s Summary) MyTurn() bool { return s.Seat != engine.Spectator && s.Seats[s.Seat].Awaited }

// Replay is one step of a recorded game, as the viewer may know it.
type Replay struct {
	// Snapshot shows the game after Step steps. Its Seat is the one whose view
	// is shown, and its Round the game's.
	Snapshot Snapshot
	// Step runs from 0, the deal, to Steps.
	Step, Steps int
	// Rounds counts the table's games.
	Rounds int
	// StoodIn is set if a bot made this step in a person's place.
	StoodIn bool
}
