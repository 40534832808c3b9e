package poker

import (
	"fmt"

	"parlor/engine/poker/hand"
)

// Early is what a player can choose ahead of their turn. Each draft names the
// round of betting that it is meant for, and lapses with it.
type Early struct {
	// CheckFold checks if that is free, and else folds.
	CheckFold string
	// Call matches the present bet, at the price of Price. It lapses when the bet changes.
	Call  string
	Price Chips
}

// Early returns the viewer's early choices, if they still have a say in this round.
func (v View) Early() (early Early, ok bool) {
	if v.Phase != Playing || v.Seat < 0 || int(v.Seat) >= len(v.Players) || v.hand.Turn().Phase != hand.Betting {
		return early, false
	}
	me := v.Players[v.Seat]
	if me.Number == 0 || me.Folded || me.AllIn {
		return early, false
	}
	var bet Chips
	for _, p := range v.Players {
		bet = max(bet, p.Bet)
	}
	// A big blind that is all in for less must still be called in full.
	if v.hand.Street() == 0 {
		bet = max(bet, v.Stakes.BigBlind)
	}
	round := fmt.Sprintf("%d.%d", v.HandNumber, v.hand.Street())
	return Early{CheckFold: "f " + round, Call: withAmount("cc "+round, bet), Price: min(bet-me.Bet, me.Stack)}, true
}

// Preview has nothing to add to an early choice.
func (rules) Preview(View, string) any { return nil }

// Revise drops an early choice that has lapsed. A bare "f" or "cc" is taken to
// be about the table as it is now.
func (rules) Revise(v View, draft string) string {
	if draft == "" {
		return ""
	}
	switch early, ok := v.Early(); {
	case ok && (draft == early.CheckFold || draft == "f"):
		return early.CheckFold
	case ok && (draft == early.Call || draft == "cc"):
		return early.Call
	}
	return ""
}

// Premove plays an early choice. A bring-in is nobody's early choice.
func (rules) Premove(v View, draft string) (string, bool) {
	early, ok := v.Early()
	switch {
	case !ok || v.Turn == nil || v.Turn.BringIn:
		return "", false
	case draft == early.CheckFold && v.Turn.Call > 0:
		return "f", true
	}
	return "cc", draft == early.CheckFold || draft == early.Call
}
