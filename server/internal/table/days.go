package table

import (
	"context"
	"slices"
	"time"

	"parlor/engine"
	"parlor/internal/domain"
)

// countdownStep is how often the time left in a game over days is drawn anew.
const countdownStep = time.Minute

var (
	errInTime     = engine.NewError(engine.NotNow, "in-time", "{name} has moved, or still has time.")
	errNoClaim    = engine.NewError(engine.NotNow, "cannot-claim", "Only someone who is still in the game, and not late themselves, can claim.")
	errSeatIsKept = engine.NewError(engine.NotNow, "seat-is-kept", "This game is played over days, so the seat stays with {name}.")
	errNoPause    = engine.NewError(engine.NotNow, "no-pause", "A game over days has no pause. For a break, propose playing with no limit.")
)

// takesDays reports whether the table times the turns itself, and the game's own clocks stand.
func (s *state) takesDays() bool {
	return s.Terms.Options.Tempo() != engine.Live && s.begun() && s.match.Game().HasTempo() && s.match.Game().TakesTurns(s.Terms.Options)
}

// ticks reports whether table time runs. Over days it does so only for a
// timer, such as a showdown, so that no clock of the game's own runs out overnight.
func (s *state) ticks() bool { return s.playable() && (!s.takesDays() || s.match.AwaitsTimer()) }

// keepDays brings the turns of a game over days up to date. They are stored, so that lists need not load the table.
func (e *edit) keepDays() {
	if e.Status != domain.Playing || !e.Terms.OverDays() {
		e.Terms.Days = nil
		return
	}
	var before domain.Days
	if e.Terms.Days != nil {
		before = *e.Terms.Days
	}
	days := before
	days.Clock = days.Clock.Run(e.playable(), e.uptime)
	if e.Terms.Days = &days; e.Terms.Halted {
		return
	}
	days.Turns, days.Out = nil, nil
	for seat := range engine.Seat(len(e.Seats)) {
		if e.match.Out(seat) {
			days.Out = append(days.Out, seat)
		}
	}
	for _, turn := range e.turns() {
		if turn.Kind == engine.Decision {
			days.Turns = append(days.Turns, e.timed(e.dayTurn(turn, before.Turns), turn, days.Clock.At(e.uptime)))
		}
	}
}

// dayTurn finds a turn among the earlier ones, or begins it. A newcomer to
// the seat starts afresh, but leaving and coming back wins no time.
func (e *edit) dayTurn(turn engine.Turn, earlier []domain.DayTurn) domain.DayTurn {
	fresh := domain.DayTurn{Seat: turn.Seat, Player: e.Seats[turn.Seat].Player, Since: e.after + int64(turn.Since)}
	for _, old := range earlier {
		if old.Seat == fresh.Seat && old.Since == fresh.Since && (old.Player == fresh.Player || fresh.Player == 0) {
			return old
		}
	}
	return fresh
}

// timed gives a turn its deadline: the tempo's, while somebody waits who could claim, or else the game's own.
func (e *edit) timed(kept domain.DayTurn, turn engine.Turn, now time.Duration) domain.DayTurn {
	limit := e.Terms.Options.Tempo().Limit()
	switch {
	case !e.takesDays():
		if turn.Timed() {
			kept.Deadline = now + turn.Deadline - e.now()
		}
	case limit == 0 || !e.keepsWaiting(turn.Seat):
		kept.Deadline = 0
	case kept.Deadline == 0:
		kept.Deadline = now + limit
	}
	kept.Late, kept.Remedy = kept.Deadline > 0 && kept.Deadline <= now, ""
	if kept.Late || kept.Deadline > 0 && e.takesDays() {
		kept.Remedy = e.remedy(turn.Seat)
	}
	return kept
}

// rivals lists the other seats that are still in the game.
func (s *state) rivals(of engine.Seat) (rivals []engine.Seat) {
	for seat := range engine.Seat(len(s.Seats)) {
		if seat != of && s.match.Seated(seat) && !s.match.Out(seat) {
			rivals = append(rivals, seat)
		}
	}
	return rivals
}

// keepsWaiting reports whether any person waits for a seat. Bots have all the time in the world.
func (s *state) keepsWaiting(seat engine.Seat) bool {
	return slices.ContainsFunc(s.rivals(seat), func(rival engine.Seat) bool { return s.Seats[rival].Player != 0 })
}

func (s *state) remedy(late engine.Seat) domain.Remedy {
	if _, loses := s.match.Forfeit(late, 0); !loses {
		return domain.Skip
	}
	if len(s.rivals(late)) > 1 {
		return domain.Forfeit
	}
	return domain.Win
}

// ClaimWin holds a seat to its time in a game over days, with the turn's [domain.Remedy].
// Of a claim and a late move, the first to arrive stands.
func (t *Table) ClaimWin(ctx context.Context, player domain.Player, late engine.Seat) error {
	return t.do(ctx, func(e *edit) error {
		seat, err := e.playingSeat(player.ID)
		if err != nil {
			return err
		}
		if !e.occupied(late) {
			return errNoSeat
		}
		e.keepDays()
		seats := domain.SeatSnapshots(e.Seats)
		e.Terms.Days.Mark(seats, e.uptime)
		wait := seats[late].Wait
		switch {
		case !e.takesDays() || !wait.Late:
			return errInTime.With("name", seats[late].Name)
		case !domain.MayClaim(seats, seat, late):
			return errNoClaim
		}
		e.post(domain.Message{Kind: domain.Claimed, From: player, To: late, Text: string(wait.Remedy)})
		return t.haltOn(e.endLateTurn(late))
	})
}

func (e *edit) endLateTurn(seat engine.Seat) (err error) {
	before := e.missed[seat]
	if line, loses := e.match.Forfeit(seat, e.now()); loses {
		err = e.log(e.match.Advance(line, e.table.service.random))
	} else {
		err = e.skipTurn(seat)
	}
	if missed := e.missed[seat]; missed != before {
		missed.Late = true // It is new, and so not yet published.
	}
	return err
}

// skipTurn times a turn out until it ends, since a game may first grant more time.
func (e *edit) skipTurn(seat engine.Seat) error {
	late, _ := e.match.Turn(seat)
	for range mostSteps {
		turn, awaited := e.match.Turn(seat)
		if !awaited || !turn.Is(late.Await) {
			return nil
		}
		if err := e.timeOut(turn.Await); err != nil {
			return err
		}
	}
	return errNeverWaits
}

// markDays tells the seats of a game over days how they stand, and hides the game's own deadlines if they do not count.
func (s *state) markDays(seats []domain.SeatSnapshot, uptime time.Duration) {
	if s.Terms.Days.Mark(seats, uptime); s.takesDays() {
		for seat := range seats {
			seats[seat].Deadline = 0
		}
	}
}

// refreshCountdown has the pages of a game over days draw the time left again.
func (t *Table) refreshCountdown() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.looked && t.state.Terms.Days != nil && t.service.store.Uptime()-t.commonAt >= countdownStep {
		t.changed()
	}
}
