package history

import (
	"math"
	"slices"
	"strconv"

	"parlor/engine/poker/hand"
)

// forMoney reports whether the hand could have been raked.
func (r *phhReader) forMoney() bool {
	return !r.hand.Tournament && (r.hand.Currency != "" || r.doc.find("currency_symbol") != nil || r.doc.find("winnings") != nil)
}

// checkResult holds the hand against its finishing stacks and its winnings.
func (r *phhReader) checkResult() error {
	stacks, winnings := r.recorded("finishing_stacks"), r.recorded("winnings")
	if !slices.ContainsFunc(winnings, func(won float64) bool { return won != 0 }) {
		winnings = nil // converters write zeros when they do not know
	}
	stackOf := func(p hand.Player) hand.Chips { return p.Stack }
	wonBy := r.winningsRule(winnings)
	switch {
	case r.err != nil:
		return r.err
	case !r.hand.Over() && (stacks == nil || r.compare(r.hand, "finishing_stacks", stacks, stackOf) != nil):
		return atLine(r.lineOf("actions"), errUnfinished)
	case stacks != nil:
		r.takeRake(stacks, stackOf)
	case winnings != nil:
		r.takeRake(winnings, wonBy)
	}
	check := func(h Hand) error {
		if err := r.compare(h, "finishing_stacks", stacks, stackOf); err != nil {
			return err
		}
		return r.compare(h, "winnings", winnings, wonBy)
	}
	if check(r.hand) == nil {
		return nil
	}
	return r.hand.agree(check, smallestChip(r.hand.Setup()))
}

// recorded reads a list in chips, with NaN for what is unknown.
func (r *phhReader) recorded(key string) []float64 {
	found := r.doc.find(key)
	if found == nil {
		return nil
	}
	if len(found.list) != r.hand.Players() {
		r.fail(key, errLength.With("field", key, "count", r.hand.Players()))
		return nil
	}
	values := make([]float64, len(found.list))
	for i, number := range found.list {
		if values[i] = math.NaN(); number != "inf" {
			value, err := parseScaled(number, r.hand.Decimals)
			r.fail(key, err)
			values[i] = value
		}
	}
	return values
}

// winningsRule allows for rooms that count an uncalled bet as won.
func (r *phhReader) winningsRule(winnings []float64) func(hand.Player) hand.Chips {
	for i, won := range winnings {
		if player := r.hand.Player(i); player.Returned > 0 && won > float64(player.Won) {
			return func(p hand.Player) hand.Chips { return p.Won + p.Returned }
		}
	}
	return func(p hand.Player) hand.Chips { return p.Won }
}

// takeRake reads what the winners lack as rake, for which PHH has no field. So
// that a wrong result is still noticed, the hand must be for money, and the
// rake at most a tenth of the pot.
func (r *phhReader) takeRake(recorded []float64, figure func(hand.Player) hand.Chips) {
	if !r.forMoney() || r.doc.find("_rake") != nil {
		return
	}
	var rakes []hand.Chips
	var rake, total hand.Chips
	charged := map[int]bool{}
	for _, pot := range r.hand.Pots() {
		var lacking float64
		for _, award := range pot.Awards {
			if !charged[award.Player] && !math.IsNaN(recorded[award.Player]) {
				lacking += float64(figure(r.hand.Player(award.Player))) - recorded[award.Player]
			}
			charged[award.Player] = true
		}
		rakes = append(rakes, hand.Chips(math.Round(max(lacking, 0))))
		rake, total = rake+rakes[len(rakes)-1], total+pot.Amount
	}
	if rake > 0 && rake <= (total+9)/10 {
		if raked, err := r.hand.replay(func(setup *hand.Setup) { setup.Rake.ByPot = rakes }); err == nil {
			r.hand = raked
		}
	}
}

// compare lets a split pot be recorded in fractions of a chip.
func (r *phhReader) compare(h Hand, key string, recorded []float64, figure func(hand.Player) hand.Chips) error {
	for i, value := range recorded {
		computed := figure(h.Player(i))
		gap := math.Abs(value - float64(computed))
		if gap == 0 || math.IsNaN(gap) || gap < 1 && sharesPot(h, i) {
			continue
		}
		stated := strconv.FormatFloat(value/math.Pow10(h.Decimals), 'f', -1, 64)
		return atLine(r.lineOf(key), errField.With("field", key, "player", h.name(i), "recorded", stated, "computed", h.money(computed)))
	}
	return nil
}

func sharesPot(h Hand, player int) bool {
	return slices.ContainsFunc(h.Pots(), func(pot hand.Pot) bool {
		return len(pot.Awards) > 1 && slices.ContainsFunc(pot.Awards, func(a hand.Award) bool { return a.Player == player })
	})
}

// smallestChip guesses it from the amounts that the hand began with.
func smallestChip(setup hand.Setup) hand.Chips {
	chip := setup.SmallBet
	for _, entry := range setup.Players {
		for _, amount := range [...]hand.Chips{entry.Stack, entry.Ante, entry.Blind, entry.Dead, setup.BringIn} {
			for amount != 0 {
				chip, amount = amount, chip%amount
			}
		}
	}
	return chip
}
