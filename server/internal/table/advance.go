package table

import (
	"database/sql"
	"errors"
	"slices"
	"time"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/internal/store"
)

// mostSteps stops a faulty game that never waits for anything.
const mostSteps = 1000

var errNeverWaits = errors.New("the game goes on by itself without end")

// advance plays what follows from a command by itself (timers, premoves, the next
// round), so that it is committed with the command.
func (e *edit) advance() error {
	for range mostSteps {
		if e.Status != domain.Playing || e.change.Deleted {
			return nil
		}
		if stepped, err := e.step(); err != nil || !stepped {
			return err
		}
	}
	return errNeverWaits
}

func (e *edit) step() (stepped bool, err error) {
	if e.match.Over() {
		return true, e.endRound()
	}
	e.freeLeftSeats()
	if err := e.logStandIns(); err != nil {
		return false, err
	}
	for _, turn := range e.match.Turns() {
		if turn.Kind == engine.Timer && turn.Deadline <= e.now() {
			return true, e.timeOut(turn.Await)
		}
		if turn.Kind == engine.Decision && e.Terms.Pause == "" && (e.premove(turn.Seat) || e.moveForLeaver(turn.Seat)) {
			return true, nil
		}
	}
	return e.resumeBot(), nil
}

func (e *edit) endRound() error {
	next, goesOn := e.match.Next()
	ending := store.Ending{Round: e.round, Seats: slices.Clone(e.Seats), Final: !goesOn}
	if goesOn {
		ending.Result = e.match.Result()
		e.change.Ended = append(e.change.Ended, ending)
		e.pauseIfUnattended()
		return e.begin(next)
	}
	result, leavers, err := e.table.outcome(&e.state)
	if err != nil {
		return err
	}
	for _, leaver := range leavers {
		ending.Seats, result = append(ending.Seats, leaver.Occupant), append(result, leaver.Standing)
	}
	ending.Result = result
	e.change.Ended = append(e.change.Ended, ending)
	e.Status, e.Terms.Pause = domain.Over, ""
	return nil
}

func (e *edit) freeLeftSeats() {
	for seat, occupant := range e.Seats {
		if !occupant.Vacant() && !e.match.Seated(engine.Seat(seat)) {
			e.noteDeparture(engine.Seat(seat))
			e.vacate(engine.Seat(seat))
		}
	}
}

func (e *edit) timeOut(late engine.Await) error {
	var draft string
	if late.Kind == engine.Decision {
		draft = e.drafts[late.Seat]
	}
	before := e.state
	if err := e.log(e.match.TimeOut(late, draft, e.now(), e.table.service.random)); err != nil {
		return err
	}
	e.noteLateness(&before, late)
	return nil
}

// premove plays what a seat chose ahead of its turn. Played or refused, the choice is spent.
func (e *edit) premove(seat engine.Seat) bool {
	if e.drafts[seat] == "" {
		return false
	}
	move, ok := e.table.game.Premove(e.match.View(seat), e.drafts[seat])
	if !ok {
		return false
	}
	e.setDraft(seat, "")
	return e.playBy("", seat, move) == nil
}

// playable reports whether the game can go on. An open game cannot while
// it waits for a seat that nobody has taken.
func (s *state) playable() bool {
	return s.Status == domain.Playing && !s.Terms.Halted && s.Terms.Pause == "" && !slices.ContainsFunc(s.match.Turns(), func(turn engine.Turn) bool {
		return turn.Kind == engine.Decision && s.Seats[turn.Seat].Vacant()
	})
}

// turns lists what the table waits for; an import waits for nothing, nor does a halted table.
func (s *state) turns() []engine.Turn {
	if s.Status != domain.Playing || s.Terms.Halted {
		return nil
	}
	return s.match.Turns()
}

// preparing reports whether a generator is awaited.
func preparing(turns []engine.Turn) bool {
	return slices.ContainsFunc(turns, func(turn engine.Turn) bool { return turn.Kind == engine.SlowChance })
}

func (s *state) awaitedBits() (bits int64) {
	for _, turn := range s.turns() {
		if turn.Kind == engine.Decision {
			bits |= 1 << turn.Seat
		}
	}
	return bits
}

// nextDeadline returns the earliest deadline, and the uptime at which it passes.
func (s *state) nextDeadline() (late engine.Await, uptime time.Duration, ok bool) {
	for _, turn := range s.turns() {
		if turn.Timed() && (turn.Kind == engine.Timer || !s.takesDays()) && (!ok || turn.Deadline < late.Deadline) {
			late, ok = turn.Await, true
		}
	}
	clock := s.Terms.Clock
	return late, clock.Since + late.Deadline - clock.Elapsed, ok && clock.Running
}

// due returns the uptime at which a deadline of the game passes, or a turn over days becomes late.
func (s *state) due() (uptime time.Duration, ok bool) {
	_, uptime, ok = s.nextDeadline()
	if late, limited := s.Terms.Days.Due(); limited && (!ok || late < uptime) {
		return late, true
	}
	return uptime, ok
}

// automaticTurns lists the turns that the table takes itself: bots' and generators'.
func (s *state) automaticTurns() (automatic []engine.Await) {
	for _, turn := range s.turns() {
		if turn.Kind == engine.SlowChance || turn.Kind == engine.Decision && s.Seats[turn.Seat].Bot != "" && s.Terms.Pause == "" {
			automatic = append(automatic, turn.Await)
		}
	}
	return automatic
}

func (s *state) pending() store.Pending {
	pending := store.Pending{Awaited: s.awaitedBits()}
	if len(s.automaticTurns()) > 0 {
		pending.Due.Valid = true
	} else if uptime, ok := s.due(); ok {
		pending.Due = sql.Null[time.Duration]{V: uptime, Valid: true}
	}
	return pending
}
