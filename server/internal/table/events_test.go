package table

import (
	"testing"

	"parlor/engine"
	"parlor/internal/domain"
)

func TestRoomAccessAppliesToTablesLoadedBeforeAndAfterIt(t *testing.T) {
	inHouse(t, func(h *house) {
		ctx, dee := h.t.Context(), h.guest("Dee")
		create := func() *Table {
			made, err := h.CreateInRoom(ctx, "den", h.ann, Plan{Game: "tiles"}, []domain.Player{h.ann})
			h.ok(err)
			return made
		}
		early, page := create(), newSignal()
		defer early.Subscribe(page.notify)()
		h.SetRoomAccess("den", RoomAccess{Hosts: []domain.PlayerID{h.bo.ID}, ActingHost: h.cy.ID, Members: []domain.PlayerID{h.bo.ID, h.cy.ID}, Locked: true})
		equal(h, "the open page is told", len(page), 1)
		for _, table := range []*Table{early, create()} {
			equal(h, "the room's host hosts", table.Hosts(h.bo.ID), true)
			equal(h, "its acting host only acts", h.see(table.Code(), h.cy).Acting, true)
			h.refused(table.Appoint(ctx, h.cy.ID, engine.Seat(0), true), ErrActingHost)
			h.ok(table.Say(ctx, h.cy, "hello"))
			h.refused(table.Say(ctx, dee, "hello"), ErrNotInRoom)
		}
		equal(h, "a lone table is not theirs", h.at(h.seat("tiles", nil, h.ann)).Hosts(h.bo.ID), false)
		h.ClearRoomAccess("den")
		equal(h, "a closed room's host hosts", early.Hosts(h.bo.ID), false)
	})
}
