package domain

import (
	"fmt"
	"slices"
	"time"

	"parlor/engine"
)

// LongestRoomName is in characters.
const LongestRoomName = 40

// Room is a group that goes from game to game under one link.
type Room struct {
	// Code is the unguessable part of the room's link.
	Code    string
	Name    string
	Members []Member
	Terms   RoomTerms
}

// Member is someone who has come into a room.
type Member struct {
	Player
	Host bool
}

// RoomTerms are what a room remembers. They are stored as one JSON value.
type RoomTerms struct {
	Locked bool `json:"locked,omitempty"`
	// Queue lists who gets a seat first at the next table.
	Queue []PlayerID `json:"queue,omitempty"`
	// Removed lists the latest whom a host put out. They cannot chat at its tables unless they come in again.
	Removed []PlayerID `json:"removed,omitempty"`
	// Options holds each game's, as it was last played here.
	Options map[string]engine.Options `json:"options,omitempty"`
	// Show is what televisions show: a table's code, [ShowRoom], or nothing for each table in turn.
	Show   string    `json:"show,omitempty"`
	Season time.Time `json:"season,omitzero"`
	// Heirs says whose points count for whom. Only rooms from database format 7 have any.
	Heirs map[PlayerID]PlayerID `json:"heirs,omitempty"`
	// Address is the one that the host picked for invitations.
	Address string `json:"address,omitempty"`
	WiFi    WiFi   `json:"wifi,omitzero"`
}

// ShowRoom keeps the invitation and the scoreboard on a room's televisions.
const ShowRoom = "room"

// IndexOf finds a member, or returns -1.
func (r Room) IndexOf(player PlayerID) int {
	return slices.IndexFunc(r.Members, func(m Member) bool { return m.ID == player })
}

// IsHost reports whether a player is one of the hosts. Someone who only acts as host is not.
func (r Room) IsHost(player PlayerID) bool {
	i := r.IndexOf(player)
	return i >= 0 && r.Members[i].Host
}

// MemberIDs lists the members in the order of their coming.
func (r Room) MemberIDs() []PlayerID {
	ids := make([]PlayerID, len(r.Members))
	for i, member := range r.Members {
		ids[i] = member.ID
	}
	return ids
}

// RoomTable is one of a room's recent tables.
type RoomTable struct {
	ID         int64
	Code, Game string
	Status     Status
	Seats      []SeatSnapshot
	Terms      Terms
	// Updated is the time of the last move, and so of a finished table's result.
	Created, Updated time.Time
	// CanFinish is set for a running game that a host can end early.
	CanFinish bool
}

// Open reports whether the table is on its room's list.
func (t RoomTable) Open() bool { return t.Status != Over && !t.Terms.PutAway }

// Busy reports whether the table keeps its players from another game.
func (t RoomTable) Busy() bool { return t.Open() && !t.Terms.Halted && !t.Terms.OverDays() }

// Holds reports whether a player has a seat at the table.
func (t RoomTable) Holds(player PlayerID) bool {
	return player != 0 && slices.ContainsFunc(t.Seats, func(s SeatSnapshot) bool { return s.Player == player })
}

// RoomSnapshot is a room as one viewer sees it. All viewers have the same lists, so none may be changed.
type RoomSnapshot struct {
	Code, Name string
	Terms      RoomTerms
	Viewer     Player
	IsMember   bool
	IsHost     bool
	// Acting is set for a viewer who hosts only until a host is back.
	Acting bool
	// Reached is set once another device has opened the link.
	Reached bool
	// People are the members in the order of their coming, as seats, so that
	// they are named and drawn as at a table.
	People []Person
	// Tables are tonight's, the newest first.
	Tables []RoomTable
	Scores Scoreboard
	// Screens counts the paired televisions.
	Screens int
	// Common is the same state as a stranger knows it. Read it through [RoomSnapshot.Shared].
	Common *Common[RoomSnapshot]
}

// Shared is what the parts that are alike for all viewers are drawn from.
func (s RoomSnapshot) Shared() *Common[RoomSnapshot] {
	if s.Common == nil {
		return Unshared(s)
	}
	return s.Common
}

// Person is what a room knows of a member.
type Person struct {
	SeatSnapshot
	// Here is set for those seen lately, though their phone may be locked now.
	Here, Playing, Queued bool
}

// Seats lists the people as seats.
func (s RoomSnapshot) Seats() []SeatSnapshot {
	seats := make([]SeatSnapshot, len(s.People))
	for i, person := range s.People {
		seats[i] = person.SeatSnapshot
	}
	return seats
}

// IndexOf finds a member among the people, or returns -1.
func (s RoomSnapshot) IndexOf(player PlayerID) int {
	for i := range s.People {
		if s.People[i].Player == player {
			return i
		}
	}
	return -1
}

// OpenTables lists the tables that are on the room's list.
func (s RoomSnapshot) OpenTables() []RoomTable {
	return slices.DeleteFunc(slices.Clone(s.Tables), func(t RoomTable) bool { return !t.Open() })
}

// NextUp lists who would be dealt into a new game: the queue, then the others who are free.
func (s RoomSnapshot) NextUp() (players []PlayerID) {
	free := func(p Person) bool { return p.Here && !p.Playing && p.Keeper == 0 }
	for _, queued := range s.Terms.Queue {
		if slices.ContainsFunc(s.People, func(p Person) bool { return p.Player == queued && free(p) }) {
			players = append(players, queued)
		}
	}
	for _, person := range s.People {
		if free(person) && !person.Queued {
			players = append(players, person.Player)
		}
	}
	return players
}

// RoomEntry is one row of "My rooms".
type RoomEntry struct {
	Code, Name string
	Members    int
}

// Pairing is what a paired television shows: a room, or else a table.
type Pairing struct {
	Room, Table, Language string
	// ByHost is set if one of the room's own hosts paired it, and not someone who acted as host.
	ByHost bool
}

// Claim is a new device's request to play as someone whose own device is lost.
type Claim struct {
	// Number is shown on both sides, so that approvers know whose phone is asking.
	Number string
	Person SeatSnapshot
	// Lacking counts the approvals that it still needs.
	Lacking int
	// NeedsHost is set while one of those must be a host's.
	NeedsHost bool
	Outcome   ClaimOutcome
}

// ClaimOutcome is empty while a claim waits.
type ClaimOutcome string

// How a claim ends.
const (
	Approved ClaimOutcome = "approved"
	Refused  ClaimOutcome = "refused"
)

// Deal is a game that a room has seated someone in. It is zero if there is none.
type Deal struct {
	Code, Game string
	Status     Status
	// Finished counts the table's earlier games. A series is one.
	Finished int
}

// Key changes whenever the table wants its players anew: at its start, and at each rematch.
func (d Deal) Key() string { return fmt.Sprintf("%s-%s-%d", d.Code, d.Status, d.Finished) }
