package web

import (
	"errors"
	"net/url"
	"strconv"
	"strings"

	"parlor/internal/domain"
	"parlor/server/internal/identity"
	"parlor/server/internal/presence"
	"parlor/server/internal/room"
	"parlor/server/internal/table"
)

// OpenTable makes a table, and its room, what the request is about.
func (r *Request) OpenTable(code string) (err error) {
	if r.Table, err = r.site.Tables.Open(code); err != nil {
		return err
	}
	inRoom := r.Table.Stored().Terms.Room
	r.usePass(inRoom)
	r.usePass(r.Table.Code())
	if err := r.ActAsHolder(); err != nil || inRoom == "" {
		return err
	}
	if r.Room, err = r.site.Rooms.Open(r.Ctx, inRoom); errors.Is(err, room.ErrNoRoom) {
		return nil // A table outlives its room.
	}
	return err
}

// OpenRoom makes a room what the request is about.
func (r *Request) OpenRoom(code string) (err error) {
	r.usePass(strings.ToLower(code))
	r.Room, err = r.site.Rooms.Open(r.Ctx, code)
	return err
}

// usePass makes the sender the player whom friends vouched them to be in a room or at a table, if any.
func (r *Request) usePass(code string) {
	if pass := r.Passes.In(code); pass.Limited() {
		r.UseDevice(pass)
	}
}

// ReadHolding brings [Request.Holding] up to date.
func (r *Request) ReadHolding() (err error) {
	if r.Holding.Device == 0 || r.site.Tables.Outdated(r.Holding) {
		r.Holding, err = r.site.Tables.Holding(r.Ctx, r.Device)
	}
	return err
}

// ActAsHolder makes a request at a table that of whoever holds the device. A program names them with "as".
func (r *Request) ActAsHolder() error {
	if r.Device.ID == 0 {
		return nil
	}
	if r.IsAPI() {
		id, _ := strconv.ParseInt(r.Query().Get("as"), 10, 64)
		r.ActAs(r.Table.Actor(table.Holding{Holding: domain.Holding{Owner: r.Player, Holder: domain.Player{ID: domain.PlayerID(id)}}}))
		return nil
	}
	if err := r.ReadHolding(); err != nil {
		return err
	}
	r.ActAs(r.Table.Actor(r.Holding))
	return nil
}

// Viewer is whose secrets the sender may be shown of a table's games.
func (r *Request) Viewer(at *table.Table) domain.Player {
	if r.IsAPI() {
		return r.Player
	}
	return at.Viewer(r.Holding)
}

// Hosts reports whether the sender hosts the table or, without one, the room.
func (r *Request) Hosts() bool {
	if r.Table != nil {
		return r.Table.Hosts(r.Player.Device())
	}
	return r.Room.Hosts(r.Player.Device())
}

// TablePath is the table's page.
func (r *Request) TablePath() string { return "/t/" + r.Table.Code() }

// RoomPath is the room's page.
func (r *Request) RoomPath() string { return "/r/" + r.Room.Code() }

// PagePath is the table's page or, without one, the room's.
func (r *Request) PagePath() string {
	if r.Table != nil {
		return r.TablePath()
	}
	return r.RoomPath()
}

// CircleCode is the room's code, or a lone table's.
func (r *Request) CircleCode() string {
	if r.Room != nil {
		return r.Room.Code()
	}
	return r.Table.Code()
}

// Circle is those who can vouch for each other here: the room's people, or a lone table's.
func (r *Request) Circle() (identity.Circle, error) {
	if r.Room != nil {
		snapshot, err := r.Room.Snapshot(r.Ctx, r.Player)
		return r.site.Sightings.CorrectPresence(identity.Circle{Code: snapshot.Code, IsRoom: true, People: snapshot.Seats()}), err
	}
	snapshot, err := r.Table.Snapshot(domain.Player{})
	return r.site.Sightings.CorrectPresence(identity.Circle{Code: snapshot.Code, People: snapshot.Seats}), err
}

// NoteSighting records that the sender is in the circle. A page sends a request
// every few seconds and says when it closes; a program is there between its requests too.
func (r *Request) NoteSighting() {
	if !r.inCircle() {
		return
	}
	r.site.Sightings.NoteAddress(r.Device.Player.ID, r.Arrival.Client)
	switch {
	case r.IsAPI():
		r.site.Sightings.Note(r.CircleCode(), r.Device.Player.ID, presence.Grace)
	case !r.Query().Has("hidden"):
		r.site.Sightings.Note(r.CircleCode(), r.Device.Player.ID, 0)
	}
}

// noteClosing records the end of a stream as the moment that its player dropped off.
func (r *Request) noteClosing() {
	switch {
	case !r.inCircle():
	case r.IsAPI():
		r.site.Sightings.Note(r.CircleCode(), r.Device.Player.ID, 0)
	default:
		r.site.Sightings.NoteClosing(r.CircleCode(), r.Device.Player.ID)
	}
}

func (r *Request) inCircle() bool { return r.Device.ID != 0 && (r.Table != nil || r.Room != nil) }

// CheckWithOwner asks for a shared phone's own player, if another may hold it.
func (r *Request) CheckWithOwner() error {
	if err := r.ReadHolding(); err != nil || r.Holding.WithOwner() {
		return err
	}
	return Detour("/holder?" + url.Values{"back": {r.Arrival.Prefix + "/me"}}.Encode())
}
