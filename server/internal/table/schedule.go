package table

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"parlor/engine"
	"parlor/server/internal/work"
)

// retryPause is the wait before a bot or a clock tries a failing disk again.
const retryPause = 2 * time.Second

// longestRoll cancels a generator that overruns its own budget, which frees its place in the pool.
const longestRoll = 2 * time.Minute

// job is a bot's thinking, or a generator's, for one turn. It runs outside the queue.
type job struct {
	turn   engine.Await
	cancel context.CancelFunc
}

// schedule sets the deadline timer and the jobs to match the state. It needs the queue.
func (t *Table) schedule() {
	state := t.current()
	if t.deadline != nil {
		t.deadline.Stop()
	}
	if t.isHalted() {
		return
	}
	if uptime, ok := state.due(); ok {
		t.deadline = time.AfterFunc(uptime-t.service.store.Uptime(), t.onDeadline)
	}
	t.watchAbsence(state)
	automatic := state.automaticTurns()
	for worker, job := range t.jobs {
		if !slices.ContainsFunc(automatic, job.turn.Is) {
			job.cancel()
			delete(t.jobs, worker)
		}
	}
	for _, turn := range automatic {
		if t.jobs[workerOf(turn)] == nil {
			ctx, cancel := context.WithCancel(t.service.ctx)
			started := &job{turn: turn, cancel: cancel}
			t.jobs[workerOf(turn)] = started
			t.service.work.Go(func() {
				defer cancel()
				retryWhileDiskFails(ctx, func() error { return t.runJob(ctx, started) })
			})
		}
	}
}

func workerOf(turn engine.Await) engine.Seat {
	if turn.Kind == engine.SlowChance {
		return engine.House
	}
	return turn.Seat
}

func (t *Table) unschedule() {
	if t.deadline != nil {
		t.deadline.Stop()
	}
	if t.absence.timer != nil {
		t.absence.timer.Stop()
		t.absence = absenceWatch{}
	}
	for _, job := range t.jobs {
		job.cancel()
	}
}

func (t *Table) onDeadline() {
	retryWhileDiskFails(t.service.ctx, func() error {
		return t.do(t.service.ctx, func(e *edit) error {
			late, uptime, ok := e.nextDeadline()
			if !ok || uptime > e.uptime {
				// A move came first, or a turn over days is late, which every edit notes.
				e.change.Incidental = true
				return nil
			}
			return t.haltOn(e.timeOut(late))
		})
	})
}

// retryWhileDiskFails repeats a bot's or a clock's command, since no player is there to try again.
func retryWhileDiskFails(ctx context.Context, attempt func() error) {
	for errors.Is(attempt(), ErrCannotStore) {
		if !sleep(ctx, retryPause) {
			return
		}
	}
}

func sleep(ctx context.Context, length time.Duration) bool {
	select {
	case <-time.After(length):
		return true
	case <-ctx.Done():
		return false
	}
}

func (t *Table) runJob(ctx context.Context, j *job) (err error) {
	defer t.haltOnPanic(&err)
	pool := t.service.generating
	if j.turn.Kind == engine.Decision {
		pool = t.service.thinking
		if !t.current().Terms.Options.Instant() && !sleep(ctx, t.game.BotPause) {
			return ctx.Err()
		}
	}
	basis, text, err := t.think(ctx, pool, j.turn)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if errors.Is(err, ErrCannotStore) {
		return err
	}
	if err != nil {
		return t.halt(err)
	}
	return t.do(ctx, func(e *edit) error {
		if t.jobs[workerOf(j.turn)] != j {
			return nil // The turn passed meanwhile.
		}
		e.finished = j
		if e.round != basis.round || !slices.ContainsFunc(e.automaticTurns(), j.turn.Is) {
			return nil // It passed in a command that is stored with this one.
		}
		if j.turn.Kind == engine.SlowChance {
			return t.haltOn(e.log(e.match.Advance(engine.Line{Seat: engine.House, Text: text, At: e.now()}, t.service.random)))
		}
		return t.haltOn(e.playBot(j.turn.Seat, text, basis))
	})
}

// think waits for the host's turn in the pool, and works on the state as it is by then.
func (t *Table) think(ctx context.Context, pool *work.Pool, turn engine.Await) (basis *state, text string, err error) {
	leave, err := pool.Enter(ctx, t.current().Host.String())
	if err != nil {
		return nil, "", err
	}
	defer leave()
	basis = t.current()
	switch {
	case !slices.ContainsFunc(basis.automaticTurns(), turn.Is):
		// The job is about to be cancelled, and its result is dropped.
	case turn.Kind == engine.SlowChance:
		limited, cancel := context.WithTimeout(ctx, longestRoll)
		defer cancel()
		text, err = t.roll(limited, basis)
	default:
		// A bot's random numbers need not be secret, and it may want millions.
		botRandom := rand.New(rand.NewPCG(t.service.random.Uint64(), t.service.random.Uint64()))
		choose := t.game.Bot
		if basis.stoodInFor(turn.Seat) != 0 {
			choose = t.game.StandIn
		}
		text = choose(ctx, basis.match.View(turn.Seat), basis.Seats[turn.Seat].Bot, botRandom)
	}
	return basis, text, err
}

// playBot never leaves a table waiting for a bot whose move was refused.
func (e *edit) playBot(seat engine.Seat, move string, basis *state) error {
	err := e.play(seat, move)
	if err == nil || basis.seq() != e.seq() {
		return nil // If others moved meanwhile, a new job thinks again.
	}
	e.table.service.log.Warn("a bot's move was refused", "table", e.ID, "game", e.Game, "error", err)
	legal := e.table.game.Legal(e.match.View(seat))
	if len(legal) == 0 {
		return fmt.Errorf("a bot has no legal move: %w", err)
	}
	return e.play(seat, legal[0])
}

func (t *Table) haltOn(err error) error {
	if err != nil {
		return t.halt(err)
	}
	return nil
}
