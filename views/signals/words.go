package signals

import (
	"context"

	"parlor/engine/signals"
	"parlor/views/kit"
)

// told puts an event into a sentence.
func (t table) told(ctx context.Context, event signals.Event) string {
	who := name(ctx, event.Team)
	if event.Seat >= 0 {
		who = kit.MoverName(ctx, kit.Brief(t.Seats[event.Seat]), event.StandIn)
	}
	if event.Kind == "late" && event.Seat < 0 {
		return kit.T(ctx, "signals.told.came-and-went")
	}
	if event.Kind == "turn" {
		return kit.T(ctx, "signals.told.turn", "name", who, "word", kit.Isolate(t.word(ctx, event.Number)), "sign", name(ctx, t.view.Cards[event.Number-1].Sign))
	}
	return kit.T(ctx, "signals.told."+event.Kind, "name", who, "word", kit.Isolate(event.Word), "n", event.Number)
}

// news is the status line.
func (t table) news(ctx context.Context) string {
	switch {
	case t.view.Phase == signals.Over && t.view.Winner == "":
		return kit.T(ctx, "party.status.early")
	case !t.dealt() && t.headcount() < t.Game.Seats.Min:
		return kit.T(ctx, "signals.too-few")
	case !t.dealt():
		return kit.T(ctx, "signals.status."+string(t.view.Phase))
	case len(t.view.Events) == 0:
		return kit.T(ctx, "signals.starts", "team", name(ctx, t.view.Team))
	}
	return t.told(ctx, t.latest())
}

// awaiting says what the table waits for while there is no clue.
func (t table) awaiting(ctx context.Context) string {
	switch {
	case t.view.Phase == signals.Over:
		return kit.T(ctx, "signals.key-shown")
	case len(t.view.Awaited) == 0 && t.view.Replaceable:
		return kit.T(ctx, "signals.needs-host")
	case len(t.view.Awaited) == 0:
		return kit.T(ctx, "signals.stalled")
	}
	seat, key := t.view.Awaited[0], "signals.thinks"
	if t.Pause == "" && t.Ticking && kit.Away(t.Seats[seat]) {
		key = "signals.asleep"
	} else if t.view.Players[seat].Team != t.view.Team {
		key = "signals.thinks-for-both"
	}
	return kit.T(ctx, key, "name", kit.Mention(ctx, kit.Brief(t.Seats[seat])))
}

// advice tells a seated viewer what their part is.
func (t table) advice(ctx context.Context) string {
	me, key := t.me(), "wait"
	switch {
	case t.liningUp() && me.Team == "":
		key = "choose"
	case t.liningUp() && me.Signaller:
		key = "will-signal"
	case t.liningUp():
		key = "will-guess"
	case t.does(signals.Signalling):
		return kit.T(ctx, "signals.advice.clue", "team", name(ctx, t.view.Team))
	case t.does(signals.Guessing):
		key = "guess"
	case me.SawKey && me.Signaller:
		key = "signaller"
	case me.SawKey:
		key = "retired"
	}
	return kit.T(ctx, "signals.advice."+key, "team", name(ctx, me.Team))
}
