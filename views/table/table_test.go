package table

import (
	"reflect"
	"testing"
	"time"

	"parlor/internal/domain"
)

// If a move changed the basis, every move would draw all the menus again.
func TestAMoveLeavesTheBasisOfCachedFragmentsAlone(t *testing.T) {
	before := Table{Snapshot: domain.Snapshot{Seats: []domain.SeatSnapshot{{Awaited: true, TurnKey: "1"}, {}}}}
	after := Table{Snapshot: domain.Snapshot{
		Seq: 2, Version: 9, TableTime: time.Minute, Ticking: true, View: "view", Draft: "draft", Preview: "preview",
		Seats: []domain.SeatSnapshot{{}, {Awaited: true, TurnKey: "2", Deadline: time.Hour, Cursor: "a1"}},
	}}
	if !reflect.DeepEqual(before.withoutMoves(), after.withoutMoves()) {
		t.Errorf("the basis went from %+v to %+v", before.withoutMoves(), after.withoutMoves())
	}
	after.Seats[0].Name = "Ann"
	if reflect.DeepEqual(before.withoutMoves(), after.withoutMoves()) {
		t.Error("a new name left the basis as it was")
	}
}
