package scene

import (
	"time"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/views/invite"
	"parlor/views/table"
)

func tableOf(status domain.Status, viewer domain.Player, occupants ...domain.Occupant) table.Table {
	t := table.Table{
		Screen: Game.Screen, Invitation: invite.Invitation{URL: "http://192.168.1.20:8080/t/code", QR: "/qr.svg"},
		Snapshot: domain.Snapshot{
			Code: "code", Game: Game.Game, Status: status, Seq: 7, Viewer: viewer, IsHost: viewer.ID == 1,
			Seat: domain.Table{Seats: occupants}.SeatOf(viewer.ID), Seats: domain.SeatSnapshots(occupants),
		},
	}
	for i := range t.Seats {
		t.Seats[i].Present, t.Seats[i].Host = t.Seats[i].Player != 0, i == 0
	}
	switch status {
	case domain.Playing:
		t.Seats[0].Awaited, t.Seats[0].TurnKey = true, "3"
	case domain.Over:
		t.Result = finish
	}
	return t
}

func with(t table.Table, change func(*table.Table)) table.Table {
	change(&t)
	return t
}

// Tables has every state of the table's page.
func Tables(c Cast) map[string]table.Table {
	ann, bo, stranger := person(c.Ann), person(c.Bo), domain.Player{}
	waiting := func(viewer domain.Player) table.Table { return tableOf(domain.Waiting, viewer, ann, nobody) }
	playing := func(viewer domain.Player) table.Table { return tableOf(domain.Playing, viewer, ann, bo) }
	over := func(viewer domain.Player) table.Table { return tableOf(domain.Over, viewer, ann, bo) }
	return map[string]table.Table{
		"join-stranger":  with(waiting(stranger), func(t *table.Table) { t.Options = engine.Options{"clock": "60"} }),
		"join-returning": tableOf(domain.Playing, c.Cy, ann, bo, nobody),
		"join-full":      playing(stranger),
		"lobby-alone":    waiting(c.Ann),
		"lobby-host":     tableOf(domain.Waiting, c.Ann, ann, bo, hardBot, nobody),
		"lobby-guest":    tableOf(domain.Waiting, c.Bo, ann, bo, nobody),
		"lobby-address":  with(waiting(c.Ann), func(t *table.Table) { t.Invitation = invite.Invitation{} }),
		"lobby-quick":    with(waiting(c.Ann), func(t *table.Table) { t.Quick = true }),
		"play-my-turn": with(playing(c.Ann), func(t *table.Table) {
			t.Options, t.Seats[0].Deadline, t.Seats[1].Present = engine.Options{"clock": "60"}, 45*time.Second, false
			t.Chat = []domain.Message{
				{Number: 1, Kind: domain.Said, From: c.Ann, Text: "Good luck!"},
				{Number: 2, Kind: domain.Said, From: c.Cy, Text: "I play the winner, " + c.Bo.Name},
				{Number: 3, Kind: domain.Nudged, From: c.Bo, To: 0},
			}
		}),
		"play-their-turn": with(tableOf(domain.Playing, c.Bo, ann, bo, hardBot, hardBot), func(t *table.Table) {
			t.Seats[0].Deadline, t.Watchers = 45*time.Second, 2
		}),
		"play-open-seat": tableOf(domain.Playing, c.Ann, ann, nobody),
		"play-watching":  with(playing(stranger), func(t *table.Table) { t.Watching = true }),
		"play-paused":    with(playing(c.Ann), func(t *table.Table) { t.Pause, t.Locked = domain.PausedByHost, true }),
		"play-stood-in":  with(playing(c.Ann), func(t *table.Table) { t.Seats[0].Bot = engine.Medium }),
		"play-held-up":   with(playing(c.Bo), func(t *table.Table) { t.Seats[0].Present = false }),
		"play-days-late": with(playing(c.Bo), func(t *table.Table) {
			t.Options, t.OverDays, t.Seats[0].Present = engine.Options{"tempo": "day"}, true, false
			days := domain.Days{Turns: []domain.DayTurn{{Deadline: time.Hour, Late: true, Remedy: domain.Win}}}
			days.Mark(t.Seats, 0)
			t.Chat = []domain.Message{{Number: 1, Kind: domain.KeptTempo, From: c.Ann}, {Number: 2, Kind: domain.SetTempo, From: c.Bo, Text: "day"}}
		}),
		"play-pass-the-phone": with(playing(c.Bo), func(t *table.Table) {
			t.Seats[0].Keeper, t.Cover = c.Bo.ID, &domain.Cover{Takers: []engine.Seat{0}}
		}),
		"join-for-a-bot": tableOf(domain.Playing, c.Cy, ann, hardBot),
		"over-in-a-room": with(over(c.Ann), func(t *table.Table) { t.Room, t.HostsRoom = "room", true }),
		"halted":         with(playing(c.Ann), func(t *table.Table) { t.Halted = true }),
		"over-won":       with(over(c.Ann), func(t *table.Table) { t.Seats[1].WantsRematch = true }),
		"over-lost":      with(over(c.Bo), func(t *table.Table) { t.Seats[1].WantsRematch = true }),
		"over-resigned":  with(over(c.Ann), func(t *table.Table) { t.Result = engine.Result{{Score: 10, Place: 1}, {Score: 90, Place: 2}} }),
		"over-in-teams": with(tableOf(domain.Over, c.Ann, ann, bo, hardBot, person(c.Cy)), func(t *table.Table) {
			winners := engine.Standing{Score: 12, Place: 1, Side: 1}
			t.Result = engine.Result{winners, {Score: 9, Place: 2, Side: 2}, winners, winners}
		}),
		"over-tied": with(tableOf(domain.Over, stranger, ann, bo, hardBot, person(c.Cy)), func(t *table.Table) {
			t.Result = engine.Result{finish[0], {Score: -8, Place: 4}, finish[0], {Score: 90, Place: 3}}
		}),
	}
}

// Summaries are five of the tables, as a player's list of games has them.
func Summaries(c Cast) []domain.Summary {
	var summaries []domain.Summary
	scenes := Tables(c)
	for _, name := range []string{"play-my-turn", "play-their-turn", "lobby-alone", "over-won", "over-lost"} {
		t := scenes[name]
		summaries = append(summaries, domain.Summary{
			Code: name, Game: Game.ID, Status: t.Status, Seat: t.Seat, Seats: t.Seats, Result: t.Result,
			Updated: time.Date(2026, time.March, 14, 0, 0, 0, 0, time.UTC),
		})
	}
	return summaries
}
