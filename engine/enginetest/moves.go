package enginetest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"parlor/engine"
)

// mostLegalTried bounds the work in a game with very many legal moves.
const mostLegalTried = 200

var garbage = []string{
	"", " ", "?", "-1", "0", "99999999999999999999", "\x00", "\xff\xfe", "🎲 =", "<b>'\"", "a\nb",
	strings.Repeat("9 ", 500),
}

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }

// decide makes the real move first and tries the others after it, so that
// states which share memory spoil the one that is kept.
func (r *run) decide(match engine.Match, turn engine.Turn, now time.Duration) (engine.Match, error) {
	view := match.View(turn.Seat)
	legal := r.Game.Legal(view)
	if len(legal) == 0 {
		return match, fmt.Errorf("seat %d is awaited but has no legal move", turn.Seat)
	}
	next, err := r.move(match, turn, now, legal)
	if err != nil {
		return match, err
	}
	if err := r.checkUnchanged("Reduce changed the old state"); err != nil {
		return match, err
	}
	if err := r.tryLegal(match, engine.Move{Seat: turn.Seat, At: now}, legal); err != nil {
		return match, err
	}
	samples := slices.Concat(legal, r.Drafts)
	for _, line := range next.Lines(match.Len()) {
		samples = append(samples, line.Text)
	}
	if err := r.tryGarbage(match, turn, now, samples); err != nil {
		return match, err
	}
	return next, r.checkUnchanged("a move or draft that was only tried changed the state")
}

func (r *run) move(match engine.Match, turn engine.Turn, now time.Duration, legal []string) (engine.Match, error) {
	move := engine.Move{Seat: turn.Seat, At: now}
	switch dice := r.random.IntN(20); {
	case dice < 2 && expiresFirst(match, turn):
		next, err := match.TimeOut(turn.Await, r.spoil(pick(r.random, slices.Concat(legal, r.Drafts))), turn.Deadline, r.random)
		if err != nil {
			return match, fmt.Errorf("the time-out of seat %d failed: %w", turn.Seat, err)
		}
		return next, nil
	case dice >= 2 && dice < 5 && r.Extra != nil:
		extra := engine.Move{Seat: r.anySeat(match), At: now, Host: true}
		extra.Text = r.Extra(match, extra.Seat, r.random)
		if next, accepted, err := r.try(match, extra); accepted || err != nil {
			return next, err
		}
	}
	who := "the legal moves hold"
	if move.Text = pick(r.random, legal); r.random.IntN(5) > 0 {
		level := pick(r.random, r.Levels)
		move.Text, move.Bot = r.Game.Bot(context.Background(), match.View(turn.Seat), level, r.random), true
		who = fmt.Sprintf("the %s bot chose", level)
	}
	next, err := match.Play(move, r.random)
	if err != nil {
		return match, fmt.Errorf("%s %q for seat %d, which was refused: %w", who, move.Text, move.Seat, err)
	}
	return next, nil
}

func expiresFirst(match engine.Match, turn engine.Turn) bool {
	return turn.Timed() && !slices.ContainsFunc(match.Turns(), func(other engine.Turn) bool {
		return other.Timed() && other.Deadline < turn.Deadline
	})
}

func (r *run) anySeat(match engine.Match) engine.Seat {
	return engine.Seat(r.random.IntN(match.Setup().Options.Seats()))
}

// try plays a move that may be refused, as long as the refusal is meant for people.
func (r *run) try(match engine.Match, move engine.Move) (next engine.Match, accepted bool, err error) {
	r.trying = fmt.Sprintf(" at the move %.60q of seat %d", move.Text, move.Seat)
	next, err = match.Play(move, r.random)
	if _, refused := errors.AsType[*engine.Error](err); refused {
		r.trying = ""
		return match, false, nil
	}
	if err == nil {
		err = r.checkConserved(next)
	}
	if err != nil {
		return match, false, fmt.Errorf("the move %.60q of seat %d was neither played well nor refused: %w", move.Text, move.Seat, err)
	}
	r.trying = ""
	return next, true, nil
}

func (r *run) tryLegal(match engine.Match, move engine.Move, legal []string) error {
	for tried, i := range r.random.Perm(len(legal)) {
		if tried == mostLegalTried {
			break
		}
		move.Text = legal[i]
		next, err := match.Play(move, r.random)
		if err != nil {
			return fmt.Errorf("the legal moves hold %q for seat %d, which was refused: %w", move.Text, move.Seat, err)
		}
		if err := r.checkConserved(next); err != nil {
			return fmt.Errorf("after %q by seat %d: %w", move.Text, move.Seat, err)
		}
	}
	return nil
}

func (r *run) tryGarbage(match engine.Match, turn engine.Turn, now time.Duration, samples []string) error {
	texts := []string{pick(r.random, garbage), pick(r.random, garbage)}
	for range 4 {
		texts = append(texts, r.spoil(pick(r.random, samples)))
	}
	other := r.anySeat(match)
	for _, text := range texts {
		for _, seat := range []engine.Seat{turn.Seat, other} {
			if _, _, err := r.try(match, engine.Move{Seat: seat, Text: text, At: now, Host: seat == 0}); err != nil {
				return err
			}
			// A damaged record reaches Reduce unchecked. It may fail, but not panic.
			r.trying = fmt.Sprintf(" at the line %.60q", text)
			_, _ = match.Apply(engine.Line{Seat: pick(r.random, []engine.Seat{seat, engine.House}), Text: text, At: now})
		}
	}
	if r.Game.DropsIn() {
		r.trying = fmt.Sprintf(" when seat %d left", other)
		if next, err := match.Leave(other, now, r.random); err == nil {
			if err := r.checkConserved(next); err != nil {
				return fmt.Errorf("after seat %d left: %w", other, err)
			}
		}
	}
	view := match.View(pick(r.random, []engine.Seat{turn.Seat, other}))
	for _, draft := range slices.Concat(texts, r.Drafts) {
		r.trying = fmt.Sprintf(" at the draft or question %.60q", draft)
		if _, err := json.Marshal(r.Game.Preview(view, draft)); err != nil {
			return fmt.Errorf("a preview does not marshal: %w", err)
		}
		r.Game.Revise(view, draft)
		r.Game.Premove(match.View(turn.Seat), draft)
		_, _ = r.Game.Ask(view, draft)
	}
	r.trying = ""
	return nil
}

// spoil returns a text that is nearly right, which gets further into a parser
// than noise does. Sometimes it is left as it was.
func (r *run) spoil(text string) string {
	cut := r.random.IntN(len(text) + 1)
	switch r.random.IntN(5) {
	case 0:
		return text[:cut]
	case 1:
		return text[:cut] + pick(r.random, garbage) + text[cut:]
	case 2:
		return text[:cut] + string(rune(' '+r.random.IntN(95))) + text[min(cut+1, len(text)):]
	case 3:
		verb, _, _ := strings.Cut(text, " ")
		return verb + " " + pick(r.random, garbage)
	}
	return text
}
