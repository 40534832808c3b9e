package table

import (
	"testing"
	"time"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/server/internal/presence"
)

// stay lets time pass while some keep the table's page open.
func (h *house) stay(code string, length time.Duration, players ...domain.Player) {
	for end := time.Now().Add(length); time.Now().Before(end); h.wait(4 * time.Second) {
		for _, player := range players {
			h.at(code).MarkPresent(player.ID, presence.Page)
		}
	}
}

func TestNothingIsPlayedInAPause(t *testing.T) {
	inHouse(t, func(h *house) {
		table, err := h.Create(h.t.Context(), h.ann, Plan{Game: "calls", Options: map[string]string{"clock": "30"}, Bots: engine.Hard})
		h.ok(err)
		code := table.Code()
		h.wait(0)
		h.ok(table.Pause(h.t.Context(), true))
		before := h.see(code, h.ann)
		h.stay(code, 5*time.Minute, h.ann)
		h.restart(5 * time.Minute)
		h.refused(h.try(code, h.ann, "call"), errPaused)
		equal(h, "seq", h.see(code, h.ann).Seq, before.Seq)
		equal(h, "table time", h.see(code, h.ann).TableTime, before.TableTime)
		h.ok(h.at(code).Pause(h.t.Context(), false))
		h.wait(2 * time.Second)
		equal(h, "the bots' calls", h.see(code, h.ann).Seq, before.Seq+2)
	})
}

func TestATablePausesOnlyWhenAllItsPeopleDropOff(t *testing.T) {
	for name, c := range map[string]struct {
		clock string
		leave func(h *house, code string)
		want  domain.Pause
	}{
		"all close their pages": {"60", func(h *house, code string) { h.stay(code, time.Second, h.ann, h.bo) }, domain.Deserted},
		"the Wi-Fi drops under an open stream": {"60", func(h *house, code string) {
			h.at(code).SubscribeAs(h.ann.ID, ignore)
			h.at(code).MarkPresent(h.ann.ID, presence.Page)
		}, domain.Deserted},
		"the host's phone is locked": {"60", func(h *house, code string) {
			h.at(code).MarkPresent(h.ann.ID, presence.Page)
			h.at(code).SubscribeAs(h.bo.ID, ignore)
		}, ""},
		"programs go quiet": {"60", func(h *house, code string) { h.at(code).SubscribeAs(h.ann.ID, ignore)() }, ""},
		"a turn a day":      {"86400", func(h *house, code string) { h.stay(code, time.Second, h.ann, h.bo) }, ""},
	} {
		t.Run(name, func(t *testing.T) {
			inHouse(t, func(h *house) {
				code := h.seat("tiles", map[string]string{"clock": c.clock}, h.ann, h.bo)
				c.leave(h, code)
				h.wait(90 * time.Second)
				equal(h, "the pause", h.see(code, h.ann).Pause, c.want)
				equal(h, "the clock has run", h.see(code, h.ann).TableTime > time.Minute, c.want == "")
				h.stay(code, time.Second, h.bo)
				equal(h, "the pause once Bo is back", h.see(code, h.ann).Pause, "")
			})
		})
	}
}

func TestBotsDoNotPlayOnForNobody(t *testing.T) {
	inHouse(t, func(h *house) {
		table, err := h.Create(h.t.Context(), h.ann, Plan{Game: "calls", Options: map[string]string{"rounds": "1000", "clock": "10"}, Bots: engine.Hard})
		h.ok(err)
		h.wait(time.Hour)
		equal(h, "rounds played", h.see(table.Code(), h.ann).Round, mostUnattended)
	})
}

func TestSomeoneGoesHomeOnTheirTurn(t *testing.T) {
	inHouse(t, func(h *house) {
		code, ctx := h.seat("tiles", nil, h.ann, h.bo), h.t.Context()
		h.refused(h.at(code).StandIn(ctx, h.bo.ID, 0), ErrStillHere)
		h.stay(code, time.Minute, h.bo)
		h.refused(h.at(code).StandIn(ctx, h.cy.ID, 0), errNotYours)
		h.ok(h.at(code).StandIn(ctx, h.bo.ID, 0))
		h.stay(code, presence.HostAbsence, h.bo)
		equal(h, "Bo's turn", h.see(code, h.bo).MyTurn(), true)
		equal(h, "Bo hosts", h.see(code, h.bo).IsHost, true)
		_, err := h.at(code).TakeOver(ctx, h.cy, 0)
		h.refused(err, errNotABot)

		h.ok(h.at(code).Leave(ctx, h.ann.ID))
		h.ok(h.at(code).Lock(ctx, true))
		_, err = h.at(code).TakeOver(ctx, h.cy, 0)
		h.refused(err, ErrLocked)
		h.ok(h.at(code).Lock(ctx, false))
		_, err = h.at(code).TakeOver(ctx, h.cy, 0)
		h.ok(err)
		h.restart(0)
		equal(h, "the latecomer's seat", h.see(code, h.cy).Seat, 0)
	})
}
