package table

import (
	"fmt"
	"testing"
	"time"

	"parlor/internal/domain"
)

func TestEachTurnStoresItsNoticesOnce(t *testing.T) {
	inHouse(t, func(h *house) {
		ctx := h.t.Context()
		for _, player := range []domain.Player{h.ann, h.bo} {
			devices, err := h.store.Devices(ctx, player.ID)
			h.ok(err)
			h.ok(h.store.Subscribe(domain.Subscription{Player: player.ID, Device: devices[0].ID, Address: player.Name}))
		}
		code := h.seat("tiles", map[string]string{"tempo": "day"}, h.ann, h.bo)
		expect := func(after string, want ...string) {
			t.Helper()
			due, _, err := h.store.DueNotices(ctx, h.store.Uptime(), 10)
			h.ok(err)
			var got []string
			for _, notice := range due {
				got = append(got, notice.To.Address+" "+string(notice.Kind))
				h.ok(h.store.DropNotice(notice.ID))
			}
			equal(h, "the notices after "+after, fmt.Sprint(got), fmt.Sprint(want))
		}
		expect("the start", "Ann turn", "Ann deadline")
		h.ok(h.at(code).Say(ctx, h.bo, "hello"))
		h.restart(time.Minute)
		h.ok(h.at(code).Say(ctx, h.bo, "again"))
		expect("chat and a restart")
		h.fillDisk()
		h.refused(h.try(code, h.ann, "pass"), ErrCannotStore)
		h.freeDisk()
		expect("a move that was not stored")
		h.play(code, h.ann, "pass")
		expect("a move", "Bo turn", "Bo deadline")
		h.ok(h.at(code).StandIn(ctx, h.ann.ID, 0))
		h.play(code, h.bo, "pass")
		expect("a move that hands the turn to a stand-in")

		live := h.seat("tiles", nil, h.ann, h.bo)
		expect("a live start", "Ann turn")
		h.ok(h.at(live).Pause(ctx, true))
		expect("a pause")
		h.ok(h.at(live).Pause(ctx, false))
		expect("its end", "Ann turn")
	})
}
