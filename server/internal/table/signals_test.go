package table

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/engine"
	"parlor/engine/signals"
	"parlor/internal/domain"
)

// dealSignals seats six people, and returns them by seat with the one whose clue is due.
func (h *house) dealSignals() (code string, people []domain.Player, signaller engine.Seat) {
	people = []domain.Player{h.ann, h.bo, h.cy, h.guest("Di"), h.guest("Ed"), h.guest("Flo")}
	code = h.begin("signals", map[string]string{"pace": "instant"}, people...)
	return code, people, h.signals(code, h.ann).Awaited[0]
}

func (h *house) signals(code string, viewer domain.Player) signals.View {
	return h.see(code, viewer).View.(signals.View)
}

// getsKey looks for the storm in everything that the table gives a viewer.
func (h *house) getsKey(code string, viewer domain.Player) bool {
	moves, err := h.at(code).Moves(h.t.Context(), viewer.ID, 0)
	h.ok(err)
	round, err := h.at(code).Round(h.t.Context(), viewer.ID, 0)
	h.ok(err)
	replay, err := h.at(code).Replay(h.t.Context(), viewer, 0, 1000)
	h.ok(err)
	all, err := json.Marshal([]any{h.see(code, viewer).View, moves, round.Record, replay.Snapshot.View})
	h.ok(err)
	return strings.Contains(string(all), "storm")
}

func TestASignallerFindsNoWayToBecomeAGuesser(t *testing.T) {
	inHouse(t, func(h *house) {
		code, people, seat := h.dealSignals()
		spy, ctx := people[seat], h.t.Context()
		for i, person := range append(slices.Clone(people), h.guest("Watcher")) {
			equal(h, "has the key", h.getsKey(code, person), h.signals(code, person).Players[i].Signaller)
		}
		bot, err := h.at(code).AddBot(ctx, engine.Easy)
		h.ok(err)
		for _, goes := range []func() error{
			func() error { return h.at(code).Leave(ctx, spy.ID) },
			func() error { return h.at(code).Remove(ctx, seat) },
		} {
			for _, returns := range []func() (engine.Seat, error){
				func() (engine.Seat, error) { return h.at(code).Join(ctx, spy) },
				func() (engine.Seat, error) { return h.at(code).TakeOver(ctx, spy, bot) },
			} {
				h.ok(goes())
				h.restart(time.Minute)
				back, err := returns()
				h.ok(err)
				equal(h, "the seat", back, seat)
			}
		}
		h.play(code, people[h.signals(code, spy).Awaited[0]], "clue hunch 1")
		h.refused(h.try(code, spy, "turn 1"), engine.ErrNotYourTurn)
	})
}

func TestASignallerWhoIsGoneIsReplacedAndNoStandInGetsTheKey(t *testing.T) {
	inHouse(t, func(h *house) {
		code, people, first := h.dealSignals()
		others := slices.Delete(slices.Clone(people), int(first), int(first)+1)
		h.stay(code, 30*time.Second, others...)
		equal(h, "the signaller after half a minute", h.signals(code, h.ann).Awaited[0], first)
		h.stay(code, 20*time.Second, others...)
		second := h.signals(code, h.ann).Awaited[0]
		equal(h, "a teammate has the key", second != first && h.getsKey(code, people[second]), true)

		h.ok(h.at(code).StandIn(h.t.Context(), people[second].ID, second))
		equal(h, "the stand-in has the key", h.getsKey(code, people[second]), false)
		equal(h, "the stand-in is awaited", h.signals(code, h.ann).Awaited[0] == second, false)
	})
}

func TestTeamsShareTheirResultAndARematchHasNewSignallers(t *testing.T) {
	inHouse(t, func(h *house) {
		code, people, first := h.dealSignals()
		key := h.signals(code, people[first])
		h.play(code, people[first], "clue hunch 9")
		guesser := people[h.signals(code, h.ann).Awaited[0]]
		for i, card := range key.Cards {
			if card.Sign == key.Team {
				h.play(code, guesser, fmt.Sprint("turn ", i+1))
			}
		}
		h.ok(h.store.SaveRoom(domain.Room{Code: "ROOM"}))
		h.sql(`UPDATE tables SET room = 'ROOM'`)
		var points []int
		result := h.see(code, h.ann).Result
		for seat, person := range people {
			standing := result[seat]
			standing.Stats = nil // A history has none.
			h.checkStored(person, engine.Seat(seat), standing)
			points = append(points, map[bool]int{true: 10, false: 1}[key.Players[seat].Team == key.Team])
		}
		equal(h, "points", h.points(), fmt.Sprint(points))
		equal(h, "Ann's rivals", strings.Count(h.rivals(), ":"), 3)
		equal(h, "the best clue", result[first].Stats[2], engine.Stat{Name: "best-clue", Kind: engine.Best, Value: 9, Note: "hunch"})

		for _, person := range people {
			if h.see(code, h.ann).Status == domain.Over {
				h.ok(h.at(code).Rematch(h.t.Context(), person.ID))
			}
		}
		for seat, now := range h.signals(code, h.ann).Players {
			equal(h, "the team", now.Team, key.Players[seat].Team)
			equal(h, "signals again", now.Signaller && key.Players[seat].Signaller, false)
		}
	})
}

func TestASecondNameIsAnnouncedAndGetsNoKeyFromABot(t *testing.T) {
	inHouse(t, func(h *house) {
		table, err := h.Create(h.t.Context(), h.ann, Plan{Game: "signals", Options: map[string]string{"seats": "6"}, Bots: engine.Easy})
		h.ok(err)
		code := table.Code()
		h.play(code, h.ann, "next "+h.signals(code, h.ann).Step)
		for seat, player := range h.signals(code, h.ann).Players[1:] {
			spare := h.guest(fmt.Sprint("Spare ", seat))
			offered := !h.see(code, spare).Seats[seat+1].Sealed
			_, err := h.at(code).TakeOver(h.t.Context(), spare, engine.Seat(seat+1))
			equal(h, "the spare name has the key", h.getsKey(code, spare), false)
			equal(h, "the seat is offered and given", fmt.Sprint(offered, err == nil), fmt.Sprint(!player.SawKey, !player.SawKey))
			announced := slices.ContainsFunc(h.signals(code, h.ann).Events, func(e signals.Event) bool { return int(e.Seat) == seat+1 && e.Kind == "late" })
			equal(h, "announced", announced, err == nil)
		}
	})
}

func TestOnlyAHostGivesALatecomerTheKey(t *testing.T) {
	inHouse(t, func(h *house) {
		code, people, _ := h.dealSignals()
		ctx, late := h.t.Context(), []domain.Player{h.guest("Gus"), h.guest("Hal"), h.guest("Ivy"), h.guest("Jo")}
		for _, person := range late {
			_, err := h.at(code).Join(ctx, person)
			h.ok(err)
		}
		for _, person := range people {
			h.ok(h.at(code).Leave(ctx, person.ID))
		}
		withKey := func() int {
			return len(slices.DeleteFunc(slices.Clone(late), func(p domain.Player) bool { return !h.getsKey(code, p) }))
		}
		equal(h, "latecomers with the key", withKey(), 0)
		replace := "replace " + h.signals(code, h.ann).Step
		h.refused(h.try(code, late[3], replace), engine.ErrHostOnly)
		h.ok(h.at(code).Direct(ctx, replace))
		equal(h, "latecomers with the key, once a host has asked", withKey(), 1)
	})
}
