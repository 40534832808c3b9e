package notify

import "parlor/internal/domain"

// Bus has a topic for each type of event. A server has one, and its zero value is ready.
type Bus struct {
	Tables     Topic[string, TableChanged]
	GameLists  Topic[domain.PlayerID, GameListChanged]
	Rooms      Topic[string, RoomChanged]
	RoomTables Topic[string, RoomTableChanged]
	Deals      Topic[domain.PlayerID, DealChanged]
	Holders    Topic[domain.DeviceID, HolderChanged]
	Devices    Topic[domain.PlayerID, DevicesChanged]
	Claims     Topic[string, ClaimsChanged]
	TVs        Topic[struct{}, TVsChanged]
}

// Tables, rooms and circles are named by their codes.
type (
	// TableChanged says that a snapshot of a table may differ from the last.
	TableChanged struct {
		Table string
		// Only is set if no other device's snapshot does, as after a draft.
		Only domain.PlayerID
	}
	// GameListChanged says that a seat, the status or the turn has changed at one of a player's tables.
	GameListChanged struct {
		Player domain.PlayerID
		Table  string
	}
	// RoomChanged says that a snapshot of a room may differ from the last.
	RoomChanged struct{ Room string }
	// RoomTableChanged says that a seat, the status or the terms of one of a room's tables have changed.
	RoomTableChanged struct{ Room string }
	// DealChanged says that a room's table has seated or unseated someone on a player's device, or has begun, paused or ended.
	DealChanged struct{ Player domain.PlayerID }
	// HolderChanged says that a shared device was covered or changed hands.
	HolderChanged struct{ Device domain.DeviceID }
	// DevicesChanged says that a player's profile, devices or personal link have changed.
	DevicesChanged struct{ Player domain.PlayerID }
	// ClaimsChanged says that a claim in a room, or at a table without one, was made or answered.
	ClaimsChanged struct{ Circle string }
	// TVsChanged says that some television was paired or freed.
	TVsChanged struct{}
)

func (e TableChanged) key() string             { return e.Table }
func (e GameListChanged) key() domain.PlayerID { return e.Player }
func (e RoomChanged) key() string              { return e.Room }
func (e RoomTableChanged) key() string         { return e.Room }
func (e DealChanged) key() domain.PlayerID     { return e.Player }
func (e HolderChanged) key() domain.DeviceID   { return e.Device }
func (e DevicesChanged) key() domain.PlayerID  { return e.Player }
func (e ClaimsChanged) key() string            { return e.Circle }
func (TVsChanged) key() struct{}               { return struct{}{} }
