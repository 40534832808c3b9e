package history

import (
	"slices"
	"strings"

	"parlor/engine/poker/hand"
)

// unknownStack stands for a stack given as inf.
const unknownStack hand.Chips = 1e12

var amountFields = []string{
	"antes", "blinds_or_straddles", "starting_stacks", "min_bet", "small_bet", "big_bet", "bring_in",
	"_posts", "_dead_blinds", "_cap", "_rake",
}

// decimals finds what a chip is: a whole unit, a cent, or something finer.
func (r *phhReader) decimals() int {
	if !strings.Contains(r.text, ".") {
		return 0
	}
	most := wholeNumber(r.doc.text("_decimals"))
	for _, key := range amountFields {
		most = max(most, decimalsIn(r.doc.text(key)))
		for _, number := range r.doc.list(key) {
			most = max(most, decimalsIn(number))
		}
	}
	for _, action := range r.doc.list("actions") {
		if _, amount, ok := cutAmount(action); ok {
			most = max(most, decimalsIn(amount))
		}
	}
	if most == 0 && r.forMoney() {
		for _, number := range slices.Concat(r.doc.list("finishing_stacks"), r.doc.list("winnings")) {
			most = max(most, min(decimalsIn(number), centDecimals))
		}
	}
	if most <= 0 {
		return 0
	}
	return min(max(most, centDecimals), mostDecimals)
}

// amount reads a field that may be missing. The first fault stays in r.err.
func (r *phhReader) amount(key string) hand.Chips {
	found := r.doc.find(key)
	if found == nil {
		return 0
	}
	return r.chips(key, found.text)
}

func (r *phhReader) chips(key, number string) hand.Chips {
	if number == "0" {
		return 0
	}
	if number == "inf" && key == "starting_stacks" {
		return unknownStack
	}
	amount, err := parseChips(number, r.hand.Decimals)
	r.fail(key, err)
	return amount
}

func (r *phhReader) fail(key string, err error) {
	if r.err == nil && err != nil {
		r.err = atLine(r.lineOf(key), err)
	}
}

// each reads an amount for every player. A single number holds for all of them.
func (r *phhReader) each(key string, players []hand.Entry, set func(*hand.Entry, hand.Chips)) {
	found := r.doc.find(key)
	if found == nil {
		return
	}
	if found.isList && len(found.list) > len(players) {
		r.fail(key, errLength.With("field", key, "count", len(players)))
		return
	}
	reversed := len(players) == 2 && (key == "antes" || key == "blinds_or_straddles")
	for i := range players {
		entry := &players[i]
		if reversed {
			entry = &players[1-i]
		}
		if !found.isList {
			set(entry, r.chips(key, found.text))
		} else if i < len(found.list) {
			set(entry, r.chips(key, found.list[i]))
		}
	}
}

func (r *phhReader) setup() hand.Setup {
	for _, key := range [...]string{"variant", "starting_stacks", "actions"} {
		if r.doc.find(key) == nil {
			r.fail(key, errMissing.With("field", key))
		}
	}
	setup := hand.Setup{Variant: r.variant(), Players: make([]hand.Entry, len(r.hand.Names)), Loose: true}
	setup.SmallBet, setup.BigBet = max(r.amount("min_bet"), r.amount("small_bet")), r.amount("big_bet")
	setup.BringIn, setup.Cap = r.amount("bring_in"), r.amount("_cap")
	for _, rake := range r.doc.list("_rake") {
		setup.Rake.ByPot = append(setup.Rake.ByPot, r.chips("_rake", rake))
	}
	players := setup.Players
	r.each("starting_stacks", players, func(e *hand.Entry, amount hand.Chips) { e.Stack = amount })
	r.each("antes", players, func(e *hand.Entry, amount hand.Chips) { e.Ante = amount })
	// PokerKit writes a blind that is posted out of turn as a negative one.
	r.each("blinds_or_straddles", players, func(e *hand.Entry, amount hand.Chips) { e.Blind, e.Post = max(amount, 0), max(-amount, 0) })
	r.each("_posts", players, func(e *hand.Entry, amount hand.Chips) { e.Post = amount })
	r.each("_dead_blinds", players, func(e *hand.Entry, amount hand.Chips) { e.Dead = amount })
	if r.doc.text("ante_trimming_status") != "true" {
		untrimAntes(&setup)
	}
	return setup
}

func (r *phhReader) variant() hand.Variant {
	variant, err := hand.ParseVariant(strings.ToUpper(strings.TrimSpace(r.doc.text("variant"))))
	if game := r.doc.text("_game"); game != "" {
		return hand.Variant{Game: hand.Game(game), Limit: hand.Limit(r.doc.text("_limit"))}
	}
	r.fail("variant", err)
	return variant
}

// untrimAntes lets anyone win all of the antes, which PHH posts before the blinds.
func untrimAntes(setup *hand.Setup) {
	players := setup.Players
	if !slices.ContainsFunc(players, func(e hand.Entry) bool { return e.Ante > 0 && e.Stack < e.Ante+e.Blind+e.Post }) {
		setup.TableAnte = slices.ContainsFunc(players, func(e hand.Entry) bool { return e.Ante != players[0].Ante })
		return
	}
	for i := range players {
		players[i].Dead, players[i].Ante = players[i].Dead+players[i].Ante, 0
	}
}

// withBlindsAsPosted is PokerKit's rule: nobody has to match more of a blind
// than was posted. It reports false if that changes nothing.
func withBlindsAsPosted(setup hand.Setup) (hand.Setup, bool) {
	players := slices.Clone(setup.Players)
	for i, entry := range players {
		players[i].Blind = max(0, min(entry.Blind, entry.Stack-entry.Ante-entry.Dead))
	}
	changed := !slices.Equal(players, setup.Players)
	setup.Players = players
	return setup, changed
}
