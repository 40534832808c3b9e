package table

import (
	"fmt"
	"testing"
	"time"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/server/internal/presence"
)

func TestNoOtherNameGetsTheSeatThatAHostTookFromARival(t *testing.T) {
	inHouse(t, func(h *house) {
		ctx, code := h.t.Context(), h.seat("tiles", nil, h.ann, h.bo)
		h.ok(h.at(code).Remove(ctx, 1))
		h.restart(time.Second)
		if _, err := h.at(code).Join(ctx, h.cy); err == nil {
			t.Fatal("a spare name got the rack")
		}
		equal(h, "the free seat is closed", h.see(code, h.cy).ClosedToNewcomers && !h.see(code, h.bo).ClosedToNewcomers, true)
		_, err := h.at(code).AddBot(ctx, engine.Easy)
		h.ok(err)
		if _, err := h.at(code).TakeOver(ctx, h.cy, 1); err == nil {
			t.Fatal("a spare name got the rack by way of a bot")
		}
		seat, err := h.at(code).Join(ctx, h.bo)
		h.ok(err)
		equal(h, "Bo's seat", seat, 1)

		// A seat that its player gives up is anybody's.
		h.ok(h.at(code).Leave(ctx, h.bo.ID))
		_, err = h.at(code).TakeOver(ctx, h.cy, 1)
		h.ok(err)
	})
}

func TestWhoeverDropsIntoARemovedPlayersSeatReadsNoneOfTheirSecrets(t *testing.T) {
	for _, test := range []struct {
		game, move string
		seats      int
	}{{"bluff", "write a purple walrus", 3}, {"poker", "", 3}, {"poker", "", 2}} {
		game, move := test.game, test.move
		inHouse(t, func(h *house) {
			ctx, spare := h.t.Context(), h.guest("Spare")
			code := h.seat(game, map[string]string{"seats": fmt.Sprint(test.seats), "clock": "60"}, []domain.Player{h.ann, h.bo, h.cy}[:test.seats]...)
			h.ok(h.at(code).Start(ctx))
			h.wait(10 * time.Second)
			if move != "" {
				h.play(code, h.bo, move)
			}
			before := h.see(code, h.bo).Seq
			logOf := func(viewer domain.PlayerID) string {
				moves, err := h.at(code).Moves(ctx, viewer, 0)
				h.ok(err)
				return fmt.Sprint(moves[:before])
			}
			equal(h, game+" has secrets", logOf(h.bo.ID) != logOf(0), true)
			h.ok(h.at(code).Remove(ctx, 1))
			for tries := 0; h.see(code, spare).Seat == engine.Spectator; tries++ {
				equal(h, game+" never lets go of the seat", tries > 5000, false)
				h.at(code).MarkPresent(h.ann.ID, presence.Program)
				h.wait(500 * time.Millisecond)
				_, _ = h.at(code).Join(ctx, spare) // It is refused while the game holds the seat.
			}
			equal(h, "the spare name's log of "+game, logOf(spare.ID), logOf(0))
		})
	}
}

func TestASealedSeatKeepsNobodyFromAnother(t *testing.T) {
	inHouse(t, func(h *house) {
		ctx, code := h.t.Context(), h.seat("tiles", map[string]string{"seats": "3"}, h.ann, h.bo, h.cy)
		h.ok(h.at(code).Remove(ctx, 1))
		h.ok(h.at(code).Leave(ctx, h.cy.ID))
		h.ok(h.at(code).Remove(ctx, 2))
		seat, err := h.at(code).Join(ctx, h.guest("Dee"))
		h.ok(err)
		equal(h, "the newcomer's seat", seat, 2)
	})
}
