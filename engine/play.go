package engine

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"time"
)

// mostRolls stops a faulty game that never has enough of chance.
const mostRolls = 10_000

var (
	errEmptyMove   = NewError(Malformed, "empty-move", "The move is empty.")
	errLastLine    = NewError(Malformed, "last-line", "Nothing can follow “{move}” in the same move. Send the rest by itself.")
	errFixedSeats  = NewError(NotNow, "fixed-seats", "Seats cannot change while this game is being played.")
	errEndlessRoll = errors.New("the game keeps asking for chance")
	errStillLate   = errors.New("the game's time-out left the same deadline standing")
)

// MoveLines splits a move into the lines that were sent as one.
func MoveLines(text string) []string {
	var lines []string
	for _, line := range strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		if line = strings.TrimSpace(line); line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

// Uncoverer is a game in which a line can uncover a secret. Such a line must end its move:
// the refusal of a later one would tell the secret, and take the line back.
type Uncoverer interface {
	// Uncovers goes by the line as it was sent, so that its answer tells nothing.
	Uncovers(line string) bool
}

// Play checks a move, logs it and rolls the chance that follows. A move of
// several lines stands or falls as one: on any error the match comes back unchanged.
// So no line may follow chance either, or a mover could roll until the dice suit them.
func (m Match) Play(move Move, random *rand.Rand) (Match, error) {
	lines := MoveLines(move.Text)
	if len(lines) == 0 {
		return m, errEmptyMove
	}
	if game, ok := m.game.original.(Uncoverer); ok {
		if i := slices.IndexFunc(lines[:len(lines)-1], game.Uncovers); i >= 0 {
			return m, errLastLine.With("move", lines[i])
		}
	}
	next := m
	for i, line := range lines {
		// This comes first, since any other refusal could tell what was drawn.
		if rolled := next.Len() > m.Len()+i; rolled {
			return m, errLastLine.With("move", lines[i-1])
		}
		move.Text = line
		text, err := next.check(move)
		if err != nil {
			return m, err
		}
		if next, err = next.Advance(Line{Seat: move.Seat, Text: text, At: move.At, By: move.By}, random); err != nil {
			return m, err
		}
	}
	return next, nil
}

func (m Match) check(move Move) (string, error) {
	if m.Over() {
		return "", ErrOver
	}
	_, awaited := m.Turn(move.Seat)
	seated := move.Seat >= 0 && int(move.Seat) < m.setup.Options.Seats()
	if !seated || !awaited && !m.game.Anytime(move.Text) {
		return "", ErrNotYourTurn
	}
	return m.game.rules.Check(m.state, move)
}

// Advance applies a line and rolls the chance that follows.
func (m Match) Advance(line Line, random *rand.Rand) (Match, error) {
	next, err := m.Apply(line)
	if err != nil {
		return m, err
	}
	if next, err = next.Settle(line.At, random); err != nil {
		return m, err
	}
	return next, nil
}

// Settle rolls until no quick chance is due.
func (m Match) Settle(at time.Duration, random *rand.Rand) (Match, error) {
	next := m
	for rolls := 0; next.rolling; rolls++ {
		if rolls == mostRolls {
			return m, errEndlessRoll
		}
		text, err := next.Roll(context.Background(), random)
		if err != nil {
			return m, err
		}
		if next, err = next.Apply(Line{Seat: House, Text: text, At: at}); err != nil {
			return m, err
		}
	}
	return next, nil
}

// Roll decides the awaited chance without logging it. A [SlowChance] is rolled
// so, and its text then given to [Match.Advance].
func (m Match) Roll(ctx context.Context, random *rand.Rand) (string, error) {
	if m.earlier != nil {
		return m.game.rollAfter(m.state, m.earlier, random)
	}
	return m.game.rules.Roll(ctx, m.state, random)
}

// TimeOut logs the game's answer to a deadline that has passed.
func (m Match) TimeOut(late Await, draft string, at time.Duration, random *rand.Rand) (Match, error) {
	next := m
	for _, line := range m.game.rules.TimeOut(m.state, late, draft) {
		if line.At = at; line.Seat != House {
			line.By = ByClock
		}
		var err error
		if next, err = next.Advance(line, random); err != nil {
			return m, err
		}
	}
	if slices.ContainsFunc(next.turns, func(turn Turn) bool { return turn.Await == late }) {
		return m, errStillLate
	}
	return next, nil
}

// Join logs that someone sat down in a [DropIn] game.
func (m Match) Join(seat Seat, at time.Duration, random *rand.Rand) (Match, error) {
	return m.changeSeat(m.game.join, seat, at, random)
}

// Leave logs that someone got up from a [DropIn] game.
func (m Match) Leave(seat Seat, at time.Duration, random *rand.Rand) (Match, error) {
	return m.changeSeat(m.game.leave, seat, at, random)
}

func (m Match) changeSeat(change func(any, Seat) (string, error), seat Seat, at time.Duration, random *rand.Rand) (Match, error) {
	if change == nil {
		return m, errFixedSeats
	}
	text, err := change(m.state, seat)
	if err != nil {
		return m, err
	}
	return m.Advance(Line{Seat: seat, Text: text, At: at}, random)
}
