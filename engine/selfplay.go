package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"time"
)

const (
	defaultMostLines = 100_000
	// thinkingTime is so short that no bot loses on time.
	thinkingTime = time.Millisecond
)

var (
	errStalled = errors.New("the game is not over, yet it awaits nothing")
	errEndless = errors.New("the game does not end")
)

// SelfPlay plays whole games without a table. Nothing really waits: table
// time jumps to each deadline. The same source of chance gives the same games.
type SelfPlay struct {
	// Levels holds the bot of each seat.
	Levels []Level
	Random *rand.Rand
	// MostGames cuts a [Series] short. Zero means one game.
	MostGames int
	// MostLines is the length past which a game counts as endless. Zero means 100,000.
	MostLines int
	// Decide, if set, takes each decision in the bots' place.
	Decide func(match Match, turn Turn, now time.Duration) (Match, error)
	// Watch, if set, sees the match after each step, and can stop it.
	Watch func(match Match) error
}

// Play yields each game once it is over: one, or as many as follow by
// themselves. After a fault it yields the match as it stood, and stops.
func (p SelfPlay) Play(ctx context.Context, game *Game, setup Setup) iter.Seq2[Match, error] {
	return func(yield func(Match, error) bool) {
		run := selfPlayRun{SelfPlay: p}
		next := setup
		for played := range max(p.MostGames, 1) {
			err := run.play(ctx, game, next)
			if played > 0 && game.DropsIn() && errors.Is(err, errStalled) {
				// Too few can play on, as when one seat has all the chips.
				return
			}
			if !yield(run.match, err) || err != nil {
				return
			}
			var goesOn bool
			if next, goesOn = run.match.Next(); !goesOn {
				return
			}
		}
	}
}

type selfPlayRun struct {
	SelfPlay
	match Match
	now   time.Duration
}

func (r *selfPlayRun) play(ctx context.Context, game *Game, setup Setup) (err error) {
	if r.match, err = game.Start(setup); err != nil {
		return err
	}
	if seats := r.match.setup.Options.Seats(); r.Decide == nil && len(r.Levels) != seats {
		return fmt.Errorf("%d seats need as many bots, not %d", seats, len(r.Levels))
	}
	if err := r.accept(r.match.Settle(r.now, r.Random)); err != nil {
		return err
	}
	if err := r.fillSeats(); err != nil {
		return err
	}
	mostLines := cmp.Or(r.MostLines, defaultMostLines)
	for steps := 0; !r.match.Over(); steps++ {
		if err := ctx.Err(); err != nil {
			return err
		}
		if max(steps, r.match.Len()) > mostLines {
			return fmt.Errorf("%w within %d lines", errEndless, mostLines)
		}
		if err := r.accept(r.step(ctx)); err != nil {
			return err
		}
	}
	return nil
}

func (r *selfPlayRun) accept(match Match, err error) error {
	if err != nil {
		return err
	}
	r.match = match
	if match.log != nil {
		r.now = max(r.now, match.log.line.At)
	}
	if r.Watch == nil {
		return nil
	}
	return r.Watch(match)
}

func (r *selfPlayRun) fillSeats() error {
	for seat := range Seat(r.match.setup.Options.Seats()) {
		if r.match.Over() || r.match.Seated(seat) {
			continue
		}
		if err := r.accept(r.match.Join(seat, r.now, r.Random)); err != nil {
			return fmt.Errorf("seat %d cannot join: %w", seat, err)
		}
	}
	return nil
}

// step does what is most urgent: a deadline that has passed, slow chance, one
// of the open decisions, or else the wait for the next deadline.
func (r *selfPlayRun) step(ctx context.Context) (Match, error) {
	r.now += thinkingTime
	var decisions, timed []Turn
	slow := false
	for _, turn := range r.match.turns {
		slow = slow || turn.Kind == SlowChance
		if turn.Kind == Decision {
			decisions = append(decisions, turn)
		}
		if turn.Timed() {
			timed = append(timed, turn)
		}
	}
	if len(timed) > 0 {
		first := slices.MinFunc(timed, func(a, b Turn) int { return cmp.Compare(a.Deadline, b.Deadline) })
		if first.Deadline <= r.now || !slow && len(decisions) == 0 {
			return r.match.TimeOut(first.Await, "", max(r.now, first.Deadline), r.Random)
		}
	}
	switch {
	case slow:
		text, err := r.match.Roll(ctx, r.Random)
		if err != nil {
			return r.match, err
		}
		return r.match.Advance(Line{Seat: House, Text: text, At: r.now}, r.Random)
	case len(decisions) > 0:
		return r.decide(ctx, decisions[r.Random.IntN(len(decisions))])
	}
	return r.match, errStalled
}

func (r *selfPlayRun) decide(ctx context.Context, turn Turn) (Match, error) {
	if r.Decide != nil {
		return r.Decide(r.match, turn, r.now)
	}
	level := r.Levels[turn.Seat]
	move := r.match.game.Bot(ctx, r.match.View(turn.Seat), level, r.Random)
	next, err := r.match.Play(Move{Seat: turn.Seat, Text: move, At: r.now, Bot: true}, r.Random)
	if err != nil {
		return next, fmt.Errorf("the %s bot in seat %d chose %q: %w", level, turn.Seat, move, err)
	}
	return next, nil
}
