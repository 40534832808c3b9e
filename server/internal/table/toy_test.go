package table

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strconv"
	"time"

	"parlor/engine"
)

// calls is a toy with all that Tiles lacks: people drop in, everyone moves at
// once, chance is slow, a timer ends each round, and the rounds form a series.
type calls struct{}

type callsState struct {
	options engine.Options
	round   int
	// seated, leaving and called have a bit for each seat.
	seated, leaving, called int
	dealt, over             bool
	since                   time.Duration
}

type callsView struct {
	Seat   engine.Seat
	Called int
}

const callsGap = 3 * time.Second

func (calls) Describe() engine.Description {
	return engine.Description{
		ID: "calls", Seats: engine.SeatRange{Min: 2, Max: 30, Default: 3}, BotPause: time.Second,
		Options: []engine.Option{{Name: "rounds", Kind: engine.Number, Default: "3", Min: 1, Max: 1000}},
	}
}

func (calls) Start(setup engine.Setup) (callsState, error) {
	seated, _ := strconv.Atoi(setup.Carry)
	return callsState{options: setup.Options, round: setup.Round, seated: seated}, nil
}

func (calls) Anytime(move string) bool { return move == "boom" }

func (calls) Check(_ callsState, move engine.Move) (string, error) {
	if move.Text == "boom" {
		panic("a fault in the rules")
	}
	if move.Text != "call" {
		return "", engine.ErrUnknownMove.With("move", move.Text)
	}
	return move.Text, nil
}

func (calls) Reduce(s callsState, line engine.Line) (callsState, error) {
	switch line.Text {
	case "join":
		s.seated |= 1 << line.Seat
	case "leave":
		s.leaving |= 1 << line.Seat
	case "call":
		if s.called |= 1 << line.Seat; s.called == s.seated {
			s.since = line.At
		}
	case "deal":
		s.dealt, s.since = true, line.At
	case "next":
		s.over = true
	default:
		return s, fmt.Errorf("no such line: %s", line.Text)
	}
	return s, nil
}

func (calls) Awaited(s callsState) (awaited []engine.Await) {
	switch {
	case s.over, s.seated&(s.seated-1) == 0:
		return nil
	case !s.dealt:
		return []engine.Await{{Kind: engine.SlowChance}}
	case s.called == s.seated && s.options.Instant():
		return []engine.Await{{Kind: engine.Timer, Deadline: s.since}}
	case s.called == s.seated:
		return []engine.Await{{Kind: engine.Timer, Deadline: s.since + callsGap}}
	}
	for seat := range engine.Seat(s.options.Seats()) {
		if (s.seated&^s.called)>>seat&1 == 1 {
			await := engine.Await{Seat: seat, Key: "call"}
			if s.options.Clock() > 0 {
				await.Deadline = s.since + s.options.Clock()
			}
			awaited = append(awaited, await)
		}
	}
	return awaited
}

func (calls) Roll(context.Context, callsState, *rand.Rand) (string, error) { return "deal", nil }

func (calls) TimeOut(_ callsState, late engine.Await, _ string) []engine.Line {
	if late.Kind == engine.Timer {
		return []engine.Line{{Seat: engine.House, Text: "next"}}
	}
	return []engine.Line{{Seat: late.Seat, Text: "call"}}
}

func (calls) View(s callsState, viewer engine.Seat) callsView { return callsView{viewer, s.called} }

func (calls) Redact(_ callsState, _ engine.Seat, _ int, line engine.Line) string { return line.Text }

func (calls) Legal(callsView) []string { return []string{"call"} }

// Bot errs at the easy level, which the table must survive.
func (calls) Bot(_ context.Context, _ callsView, level engine.Level, _ *rand.Rand) string {
	if level == engine.Easy {
		return "nonsense"
	}
	return "call"
}

func (calls) Over(s callsState) bool { return s.over }

func (calls) Result(s callsState) engine.Result {
	result := make(engine.Result, s.options.Seats())
	for seat := range result {
		if s.called>>seat&1 == 1 {
			result[seat] = engine.Standing{Score: 1, Place: 1, Stats: []engine.Stat{{Name: "calls", Kind: engine.Count, Value: 1}}}
		}
	}
	return result
}

func (calls) Next(s callsState) (string, bool) {
	if (s.round+1)%s.options.Int("rounds") == 0 {
		return "", false
	}
	return strconv.Itoa(s.seated &^ s.leaving), true
}

func (calls) StartsItself(engine.Options) bool                 { return true }
func (calls) Join(callsState, engine.Seat) (string, error)     { return "join", nil }
func (calls) Leave(callsState, engine.Seat) (string, error)    { return "leave", nil }
func (calls) Seated(s callsState, seat engine.Seat) bool       { return s.seated>>seat&1 == 1 }
func (calls) Premove(_ callsView, draft string) (string, bool) { return draft, true }
