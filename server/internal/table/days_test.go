package table

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"parlor/engine"
	"parlor/engine/duel"
	"parlor/internal/domain"
)

const day = 24 * time.Hour

// skip adds to the server's uptime at a restart, which is quicker than ticking through it.
func (h *house) skip(length time.Duration) {
	h.close()
	h.sql(`UPDATE server SET uptime = uptime + ` + strconv.FormatInt(int64(length), 10))
	h.open()
	h.wait(0)
}

// listed is the player's seat in their first game, as the front page has it.
func (h *house) listed(player domain.Player, seat engine.Seat) domain.Wait {
	games, err := h.MyGames(h.t.Context(), player.ID)
	h.ok(err)
	return games[0].Seats[seat].Wait
}

// awaited returns the first awaited seat, its player and someone who is not awaited.
func (h *house) awaited(code string) (seat engine.Seat, late, waiting domain.Player) {
	seats := h.see(code, h.ann).Seats
	seat = engine.Seat(slices.IndexFunc(seats, func(s domain.SeatSnapshot) bool { return s.Awaited }))
	other := slices.IndexFunc(seats, func(s domain.SeatSnapshot) bool { return !s.Awaited && !s.Out && s.Player != 0 })
	return seat, seats[seat].Person(), seats[other].Person()
}

func TestADeadlineCountsOnlyWhileTheServerRuns(t *testing.T) {
	inHouse(t, func(h *house) {
		code := h.seat("tiles", map[string]string{"tempo": "day", "clock": "60", "minutes": "10"}, h.ann, h.bo)
		h.wait(time.Hour)
		equal(h, "tables in memory", len(h.loaded()), 0)
		h.restart(7 * day)
		equal(h, "Ann's time", h.listed(h.bo, 0), domain.Wait{Limited: true, Left: 23 * time.Hour, Remedy: domain.Win})
		h.refused(h.at(code).ClaimWin(h.t.Context(), h.bo, 0), errInTime)

		h.skip(23*time.Hour - 10*time.Minute)
		told := 0
		defer h.SubscribeGames(h.bo.ID, "", func() { told++ })()
		h.wait(10 * time.Minute)
		equal(h, "updates of the front page", told, 1)
		equal(h, "late", h.listed(h.bo, 0).Late, true)
		h.refused(h.at(code).ClaimWin(h.t.Context(), h.ann, 0), errNoClaim)

		// The game's own clocks stood, so the turn is still hers.
		h.play(code, h.ann, "pass")
		h.refused(h.at(code).ClaimWin(h.t.Context(), h.bo, 0), errInTime)
		equal(h, "Bo's time", h.listed(h.bo, 1).Left, day)
	})
}

func TestAClaimWorksInEveryGameThatTakesTurns(t *testing.T) {
	cases := map[string][]struct {
		options map[string]string
		people  int
		claims  []domain.Remedy
	}{
		"tiles": {{nil, 2, []domain.Remedy{domain.Win}}, {nil, 4, []domain.Remedy{domain.Forfeit, domain.Forfeit, domain.Win}}},
		"duel":  {{map[string]string{"size": "5"}, 2, []domain.Remedy{domain.Win}}},
		"branchline": {
			{nil, 2, []domain.Remedy{domain.Win}},
			{nil, 3, []domain.Remedy{domain.Forfeit, domain.Win}},
			{map[string]string{"victory": "coop"}, 2, []domain.Remedy{domain.Skip}},
		},
		"poker":   {{map[string]string{"clock": "15"}, 3, []domain.Remedy{domain.Skip, domain.Skip, domain.Skip}}},
		"signals": {{nil, 4, []domain.Remedy{domain.Skip, domain.Skip}}},
	}
	inHouse(t, func(h *house) {
		people := []domain.Player{h.ann, h.bo, h.cy, h.guest("Di")}
		for _, game := range h.games {
			equal(h, game.ID+" has cases", len(cases[game.ID]) > 0, game.HasTempo())
			for _, c := range cases[game.ID] {
				options := engine.Options(c.options).With("tempo", "three-days").With("seats", strconv.Itoa(c.people))
				code := h.seat(game.ID, options, people[:c.people]...)
				for _, remedy := range c.claims {
					h.claimOnce(code, remedy)
				}
			}
		}
	})
}

func (h *house) claimOnce(code string, remedy domain.Remedy) {
	h.wait(time.Minute)
	seat, _, waiting := h.awaited(code)
	h.skip(3 * day)
	before := h.see(code, waiting)
	what := before.Game.ID + ": "
	equal(h, what+"the wait", before.Seats[seat].Wait, domain.Wait{Limited: true, Late: true, Remedy: remedy})
	h.ok(h.at(code).ClaimWin(h.t.Context(), waiting, seat))
	h.restart(0)
	after := h.see(code, waiting)
	equal(h, what+"halted", after.Halted, false)
	equal(h, what+"over", after.Status == domain.Over, remedy == domain.Win)
	equal(h, what+"the turn has ended", after.Seats[seat].TurnKey != before.Seats[seat].TurnKey, true)
	switch remedy {
	case domain.Win:
		equal(h, what+"the claimant's place", after.Result[after.Seat].Place, 1)
		equal(h, what+"the late player's place", after.Result[seat].Place, 2)
	case domain.Forfeit:
		equal(h, what+"out", after.Seats[seat].Out, true)
		h.refused(h.at(code).ProposeTempo(h.t.Context(), after.Seats[seat].Person(), engine.Live), errNoSay)
	}
}

func TestTheOthersPlayOnAfterAForfeit(t *testing.T) {
	inHouse(t, func(h *house) {
		code := h.seat("branchline", map[string]string{"tempo": "day", "seats": "3", "rounds": "6"}, h.ann, h.bo, h.cy)
		late, _, _ := h.awaited(code)
		h.claimOnce(code, domain.Forfeit)
		for now := h.see(code, h.ann); now.Status != domain.Over; now = h.see(code, h.ann) {
			seat := slices.IndexFunc(now.Seats, func(s domain.SeatSnapshot) bool { return s.Awaited })
			equal(h, "the game waits for whoever forfeited", engine.Seat(seat) == late, false)
			mover := now.Seats[seat].Person()
			h.play(code, mover, now.Game.Legal(h.see(code, mover).View)[0])
		}
		equal(h, "their place", h.see(code, h.ann).Result[late].Place, 3)
	})
}

func TestNobodyIsAwayOverDays(t *testing.T) {
	for _, options := range []map[string]string{{"tempo": "day"}, {"tempo": "no-limit"}, {"clock": "86400"}} {
		inHouse(t, func(h *house) {
			ctx, code := h.t.Context(), h.seat("tiles", options, h.ann, h.bo)
			h.stay(code, 5*time.Minute, h.bo)
			equal(h, "Bo hosts", h.see(code, h.bo).IsHost, false)
			h.refused(h.at(code).StandIn(ctx, h.bo.ID, 0), errNotLive)
			h.wait(time.Minute)
			h.refused(h.at(code).Remove(ctx, 1), errSeatIsKept)
			equal(h, "the pause", h.see(code, h.ann).Pause, "")
			equal(h, "limited", h.listed(h.bo, 0).Limited, options["tempo"] != "no-limit")

			idle, err := h.store.TablesIdleSince(ctx, time.Now().Add(30*day))
			h.ok(err)
			guests, err := h.store.PlayersIdleSince(ctx, time.Now().Add(30*day))
			h.ok(err)
			equal(h, "tables to sweep away", len(idle), 0)
			equal(h, "only Cy is swept away", slices.Equal(guests, []domain.PlayerID{h.cy.ID}), true)

			h.play(code, h.ann, "resign")
			h.ok(h.at(code).Rematch(ctx, h.ann.ID))
			equal(h, "a rematch that Bo has not asked for", h.see(code, h.ann).Status, domain.Over)
		})
	}
}

func TestALatePlayerCannotWinTime(t *testing.T) {
	inHouse(t, func(h *house) {
		ctx, code := h.t.Context(), h.seat("tiles", map[string]string{"tempo": "day"}, h.ann, h.bo)
		h.skip(day)
		table := h.at(code)
		h.refused(table.Pause(ctx, true), errNoPause)
		h.ok(table.StandIn(ctx, h.ann.ID, 0))
		h.ok(table.Leave(ctx, h.ann.ID))
		_, err := table.Join(ctx, h.ann)
		h.ok(err)
		h.ok(table.ProposeTempo(ctx, h.ann, engine.NoLimit))
		h.ok(table.ClaimWin(ctx, h.bo, 0))
		equal(h, "Bo's place", h.see(code, h.bo).Result[1].Place, 1)
	})
}

func TestNoTimeRunsWhileNobodyWaits(t *testing.T) {
	inHouse(t, func(h *house) {
		code := h.seat("tiles", map[string]string{"tempo": "day"}, h.ann)
		h.ok(h.at(code).Start(h.t.Context()))
		h.skip(2 * day)
		_, err := h.at(code).Join(h.t.Context(), h.bo)
		h.ok(err)
		equal(h, "Ann's time", h.listed(h.ann, 0).Left, day)

		h.seat("duel", map[string]string{"tempo": "day", "mode": "together", "size": "5"}, h.cy, h.bo)
		equal(h, "a limit for solving together", h.listed(h.cy, 0).Limited, false)
	})
}

func TestTheTempoChangesOnlyByAgreement(t *testing.T) {
	inHouse(t, func(h *house) {
		ctx, code := h.t.Context(), h.seat("tiles", map[string]string{"seats": "3", "clock": "60"}, h.ann, h.bo, h.cy)
		propose := func(tempo engine.Tempo, players ...domain.Player) {
			for _, player := range players {
				h.ok(h.at(code).ProposeTempo(ctx, player, tempo))
			}
		}
		tempo := func() engine.Tempo { return h.see(code, h.ann).Options.Tempo() }
		h.wait(20 * time.Second)
		propose(engine.OneDay, h.ann, h.ann, h.bo)
		h.ok(h.at(code).KeepTempo(ctx, h.cy))
		propose(engine.OneDay, h.cy)
		propose(engine.ThreeDays, h.ann, h.bo)
		equal(h, "without everyone's consent", tempo(), engine.Live)
		h.restart(time.Hour)
		propose(engine.ThreeDays, h.cy)
		equal(h, "Ann's time", h.listed(h.ann, 0).Left, 3*day)

		seq := h.see(code, h.ann).Seq
		h.skip(day)
		propose(engine.Live, h.bo, h.cy, h.ann)
		now := h.see(code, h.ann)
		equal(h, "over days", now.OverDays, false)
		equal(h, "what the live clock has left", now.Seats[0].Deadline-now.TableTime, 40*time.Second)
		h.wait(41 * time.Second)
		equal(h, "lines since", h.see(code, h.ann).Seq, seq+1)

		code = h.seat("tiles", map[string]string{"clock": "86400"}, h.ann, h.bo)
		propose(engine.Live, h.ann, h.bo)
		equal(h, "a long clock, switched to live", h.see(code, h.ann).OverDays, false)
		h.refused(h.at(h.seat("bluff", nil, h.ann)).ProposeTempo(ctx, h.ann, engine.OneDay), errNoTempo)
	})
}

func TestASwitchToDaysForgivesALateTurn(t *testing.T) {
	inHouse(t, func(h *house) {
		code := h.seat("duel", map[string]string{"size": "5", "clock": "30"}, h.ann, h.bo)
		agree := func(tempo engine.Tempo) {
			h.ok(h.at(code).ProposeTempo(h.t.Context(), h.ann, tempo))
			h.ok(h.at(code).ProposeTempo(h.t.Context(), h.bo, tempo))
		}
		h.stay(code, time.Minute, h.ann, h.bo)
		equal(h, "late in the live game", h.see(code, h.bo).View.(duel.View).Late, true)
		agree(engine.OneDay)
		h.restart(0)
		equal(h, "the claim on offer", h.see(code, h.bo).View.(duel.View).Claim, "")
		equal(h, "Ann is still told that she is late", h.see(code, h.ann).Missed != nil, false)
		equal(h, "a claim is refused", h.try(code, h.bo, "claim") != nil, true)
		equal(h, "Ann's time", h.listed(h.ann, 0).Left, day)

		agree(engine.Live)
		now := h.see(code, h.ann)
		equal(h, "her live clock", now.Seats[0].Deadline-now.TableTime, 30*time.Second)
	})
}

func TestALongClockStillPassesTheTurn(t *testing.T) {
	inHouse(t, func(h *house) {
		code := h.seat("tiles", map[string]string{"clock": "86400"}, h.ann, h.bo)
		h.skip(day)
		equal(h, "Bo's turn", h.see(code, h.bo).MyTurn(), true)
		equal(h, "Bo's time", h.listed(h.bo, 1), domain.Wait{Limited: true, Left: day})
	})
}

func TestANudgeOverDaysCannotPester(t *testing.T) {
	inHouse(t, func(h *house) {
		ctx, code := h.t.Context(), h.seat("tiles", map[string]string{"tempo": "no-limit", "seats": "3"}, h.ann, h.bo, h.cy)
		h.ok(h.at(code).Nudge(ctx, h.bo, 0))
		h.skip(11 * time.Hour)
		h.refused(h.at(code).Nudge(ctx, h.cy, 0), errNudgedToday)
		h.skip(time.Hour)
		h.ok(h.at(code).Nudge(ctx, h.cy, 0))
	})
}
