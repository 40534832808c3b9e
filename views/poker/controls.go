package poker

import (
	"context"

	"parlor/engine/poker"
	"parlor/views/kit"
)

// turnID names a control of this turn, so that the next one starts afresh.
func (t *table) turnID(name string) string { return t.id(name, t.Seats[t.me].TurnKey) }

// allIn is the raise that takes the viewer's whole stack.
func (t *table) allIn() poker.Chips { return t.mine().Stack + t.mine().Bet }

func (t *table) callLabel(ctx context.Context, price poker.Chips) string {
	if price >= t.mine().Stack {
		return kit.T(ctx, "poker.do.call-all-in")
	}
	return kit.T(ctx, "poker.do.call")
}

func (t *table) raiseLabel(ctx context.Context) string {
	switch turn := t.hand.Turn(); {
	case turn.CanBringIn:
		return kit.T(ctx, "poker.do.complete")
	case turn.Opens:
		return kit.T(ctx, "poker.do.bet")
	}
	return kit.T(ctx, "poker.do.raise")
}

// wagers is all that the buttons of a turn to bet show.
type wagers struct {
	callLabel, raiseLabel string
	money                 money
	// raise is the smallest, or 0 if none is allowed.
	call, raise          poker.Chips
	bringIn, raisesAllIn bool
}

func (t *table) wagers(ctx context.Context, turn poker.Turn) wagers {
	return wagers{t.callLabel(ctx, turn.Call), t.raiseLabel(ctx), t.money(), turn.Call, turn.MinRaise, turn.BringIn, turn.MinRaise == t.allIn()}
}

// size is a bet that one tap sets.
type size struct {
	label string
	to    poker.Chips
}

func (t *table) sizes(ctx context.Context, turn poker.Turn) [4]size {
	half, threeQuarters, pot := size{"½", t.hand.PotRaise(1, 2)}, size{"¾", t.hand.PotRaise(3, 4)}, size{kit.T(ctx, "poker.pot.only"), t.hand.PotRaise(1, 1)}
	if turn.MaxRaise < t.allIn() {
		return [...]size{{kit.T(ctx, "poker.least"), turn.MinRaise}, half, threeQuarters, pot}
	}
	return [...]size{half, threeQuarters, pot, {kit.T(ctx, "poker.most"), turn.MaxRaise}}
}

func (t *table) mayShow() bool {
	held, dealt := t.holding(t.me)
	return dealt && t.settled() && held.Live() && !held.Shown
}

// hint tells a player without cards what comes next.
func (t *table) hint(ctx context.Context) string {
	switch me := t.mine(); {
	case me.Place > 0:
		return kit.T(ctx, "poker.hint.fallen", "place", me.Place)
	case me.Stack == 0:
		return kit.T(ctx, "poker.hint.broke")
	case me.SittingOut && me.Owes:
		return kit.T(ctx, "poker.hint.out") + " " + t.owedText(ctx)
	case me.SittingOut:
		return kit.T(ctx, "poker.hint.out")
	case me.Waiting:
		return kit.T(ctx, "poker.hint.waiting")
	case me.Owes && t.hand != nil:
		return t.owedText(ctx)
	case t.hand != nil:
		return kit.T(ctx, "poker.hint.next")
	}
	return t.pauseText(ctx)
}

// previousHand is the latest round that may hold a finished hand, or -1.
func (t *table) previousHand() int {
	if t.settled() {
		return t.Round
	}
	return t.Round - 1 - t.view.HandsBetween
}
