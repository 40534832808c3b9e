package engine

import (
	"context"
	"math/rand/v2"
	"time"
)

// Define makes a [Game] of typed rules. It finds their optional interfaces by
// type assertion, so a method with a wrong signature would go unnoticed: assert
// the ones that a game means to have, as package example does.
func Define[State, View any](rules Rules[State, View]) *Game {
	g := &Game{Description: rules.Describe(), rules: erased[State, View]{rules}, original: rules}
	g.Options = append(commonOptions(g.Description), g.Options...)
	g.optional = eraseOptional(rules)
	if filer, ok := rules.(Filer); ok {
		g.formats = filer.Formats()
	}
	return g
}

// erased is [Rules] over untyped states and views.
type erased[S, V any] struct{ Rules[S, V] }

func (e erased[S, V]) Start(setup Setup) (any, error) { return e.Rules.Start(setup) }

func (e erased[S, V]) Check(state any, move Move) (string, error) {
	return e.Rules.Check(state.(S), move)
}

func (e erased[S, V]) Reduce(state any, line Line) (any, error) {
	return e.Rules.Reduce(state.(S), line)
}

func (e erased[S, V]) Awaited(state any) []Await { return e.Rules.Awaited(state.(S)) }

func (e erased[S, V]) Roll(ctx context.Context, state any, random *rand.Rand) (string, error) {
	return e.Rules.Roll(ctx, state.(S), random)
}

func (e erased[S, V]) TimeOut(state any, late Await, draft string) []Line {
	return e.Rules.TimeOut(state.(S), late, draft)
}

func (e erased[S, V]) View(state any, viewer Seat) any { return e.Rules.View(state.(S), viewer) }

func (e erased[S, V]) Redact(state any, viewer Seat, index int, line Line) string {
	return e.Rules.Redact(state.(S), viewer, index, line)
}

func (e erased[S, V]) Legal(view any) []string { return e.Rules.Legal(view.(V)) }

func (e erased[S, V]) Bot(ctx context.Context, view any, level Level, random *rand.Rand) string {
	return e.Rules.Bot(ctx, view.(V), level, random)
}

func (e erased[S, V]) Over(state any) bool { return e.Rules.Over(state.(S)) }

func (e erased[S, V]) Result(state any) Result { return e.Rules.Result(state.(S)) }

// optional holds the methods of a game's optional interfaces, over untyped states
// and views. One that the game lacks is nil, and its caller supplies the default.
// Interfaces without type parameters need no place here.
type optional struct {
	next         func(state any) (string, bool)
	startsItself func(Options) bool
	join, leave  func(state any, seat Seat) (string, error)
	seated       func(state any, seat Seat) bool
	resume       func(state any, seat Seat) (string, bool)
	rejoin       func(state any, seat Seat, stay Stay) (string, bool)
	leavers      func(state any) []Leaver
	preview      func(view any, draft string) any
	revise       func(view any, draft string) string
	premove      func(view any, draft string) (string, bool)
	ask          func(view any, question string) (any, error)
	proofread    func(state any) error
	met          func(state any) []string
	rollFresh    func(ctx context.Context, state any, met []string, random *rand.Rand) (string, error)
	dealt        func(text string) []string
	rollAfter    func(state any, earlier Earlier, random *rand.Rand) (string, error)
	takeDown     func(state any, move Move) (map[int]string, error)
	summary      func(state any) string
	keepsSaves   bool
	idle         func(line string) bool
	narrate      func(before, after any, line Line) (Deed, bool)
	entrust      func(state any, seat Seat, entrusted bool) (string, bool)
	decline      func(view any) (string, bool)
	forfeit      func(state any, late Seat) (Line, bool)
	out          func(state any, seat Seat) bool
	reprieve     func(state any, at time.Duration) (string, bool)
	closed       func(state any, seat Seat) bool
	secretVote   func(state any) (int, bool)
}

func eraseOptional[S, V any](rules Rules[S, V]) (o optional) {
	if r, ok := rules.(Series[S]); ok {
		o.next = func(s any) (string, bool) { return r.Next(s.(S)) }
	}
	if r, ok := rules.(DropIn[S]); ok {
		o.startsItself = r.StartsItself
		o.join = func(s any, seat Seat) (string, error) { return r.Join(s.(S), seat) }
		o.leave = func(s any, seat Seat) (string, error) { return r.Leave(s.(S), seat) }
		o.seated = func(s any, seat Seat) bool { return r.Seated(s.(S), seat) }
	}
	if r, ok := rules.(Resumer[S]); ok {
		o.resume = func(s any, seat Seat) (string, bool) { return r.Resume(s.(S), seat) }
	}
	if r, ok := rules.(Rejoiner[S]); ok {
		o.rejoin = func(s any, seat Seat, stay Stay) (string, bool) { return r.Rejoin(s.(S), seat, stay) }
	}
	if r, ok := rules.(Bookkeeper[S]); ok {
		o.leavers = func(s any) []Leaver { return r.Leavers(s.(S)) }
	}
	if r, ok := rules.(Drafter[V]); ok {
		o.preview = func(v any, draft string) any { return r.Preview(v.(V), draft) }
		o.revise = func(v any, draft string) string { return r.Revise(v.(V), draft) }
	}
	if r, ok := rules.(Premover[V]); ok {
		o.premove = func(v any, draft string) (string, bool) { return r.Premove(v.(V), draft) }
	}
	if r, ok := rules.(Oracle[V]); ok {
		o.ask = func(v any, question string) (any, error) { return r.Ask(v.(V), question) }
	}
	if r, ok := rules.(Proofreader[S]); ok {
		o.proofread = func(s any) error { return r.Proofread(s.(S)) }
	}
	if r, ok := rules.(Freshener[S]); ok {
		o.met = func(s any) []string { return r.Met(s.(S)) }
		o.rollFresh = func(ctx context.Context, s any, met []string, random *rand.Rand) (string, error) {
			return r.RollFresh(ctx, s.(S), met, random)
		}
	}
	if r, ok := rules.(Dealer[S]); ok {
		o.dealt = r.Dealt
		o.rollAfter = func(s any, earlier Earlier, random *rand.Rand) (string, error) {
			return r.RollAfter(s.(S), earlier, random)
		}
	}
	if r, ok := rules.(Moderated[S]); ok {
		o.takeDown = func(s any, move Move) (map[int]string, error) { return r.TakeDown(s.(S), move) }
	}
	if r, ok := rules.(Summarizer[S]); ok {
		o.summary, o.keepsSaves = func(s any) string { return r.Summary(s.(S)) }, true
	}
	if r, ok := rules.(Outliner[S]); ok {
		o.summary = func(s any) string { return r.Outline(s.(S)) }
	}
	if r, ok := rules.(Idler); ok {
		o.idle = r.Idle
	}
	if r, ok := rules.(Narrator[S]); ok {
		o.narrate = func(before, after any, line Line) (Deed, bool) { return r.Narrate(before.(S), after.(S), line) }
	}
	if r, ok := rules.(Forfeiter[S]); ok {
		o.forfeit = func(s any, late Seat) (Line, bool) { return r.Forfeit(s.(S), late) }
		o.out = func(s any, seat Seat) bool { return r.Out(s.(S), seat) }
	}
	if r, ok := rules.(Repriever[S]); ok {
		o.reprieve = func(s any, at time.Duration) (string, bool) { return r.Reprieve(s.(S), at) }
	}
	if r, ok := rules.(Trustee[S, V]); ok {
		o.entrust = func(s any, seat Seat, entrusted bool) (string, bool) { return r.Entrust(s.(S), seat, entrusted) }
		o.decline = func(v any) (string, bool) { return r.Decline(v.(V)) }
	}
	if r, ok := rules.(SecretVoter[S]); ok {
		o.secretVote = func(s any) (int, bool) { return r.SecretVote(s.(S)) }
	}
	if r, ok := rules.(SeatCloser[S]); ok {
		o.closed = func(s any, seat Seat) bool { return r.Closed(s.(S), seat) }
	}
	return o
}
