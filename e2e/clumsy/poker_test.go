package clumsy_test

import (
	"fmt"
	"slices"
	"strings"

	"parlor/e2e/internal/harness"
)

const pokerNotation = `\b(p\d+ (f|cc|sm)|cbr \d+|d d[hb])\b`

var poker = game{
	seats: 3, options: harness.Fields{"rebuys": "auto"},
	variants: []harness.Fields{{"variant": "NT"}, {"variant": "F7S"}, {"variant": "F2L3D"}},
	unasked:  `p\d+ sm.*`, notation: pokerNotation, scripted: ".poker-raise, .poker-draw", play: bet,
	secrets: func(t table, seat int) []string { return cardsAt(t, fmt.Sprint("players.", seat)) },
}

var tournament = game{
	seats:   3,
	unasked: `(t\d+ )?p\d+ sm.*`, notation: pokerNotation, scripted: ".poker-raise, .poker-draw", play: bet,
	secrets: func(t table, seat int) []string {
		var chairs []int
		for _, chair := range t.get("chairs").Arr() {
			chairs = append(chairs, chair.Int())
		}
		if chair := slices.Index(chairs, seat); chair >= 0 {
			return cardsAt(t, fmt.Sprint("felt.players.", chair))
		}
		return nil
	},
}

func cardsAt(t table, player string) (selectors []string) {
	for _, card := range t.get("%s.cards", player).Arr() {
		if !strings.Contains(card.Str(), "?") {
			selectors = append(selectors, fmt.Sprintf(`.poker-slot[id$="-%s"], .poker-discards [value="%[1]s"]`, card.Str()))
		}
	}
	return selectors
}

func bet(g *guest, _ table) act {
	if g.has(".poker-draw") {
		return act{what: "stands pat", control: ".poker-draw"}
	}
	for _, choice := range []string{"raise", "fold"} {
		if g.night.chance(4) && g.has(".poker-"+choice) {
			return act{what: choice + "s", control: ".poker-" + choice}
		}
	}
	return act{what: "calls", control: ".poker-call"}
}
