package hand

// round is one street's betting.
type round struct {
	actor int
	// bet is what players must match, and level what it was after the last
	// full bet or raise. A short all-in or a bring-in lifts only the first.
	bet, level Chips
	// step is the size of a full raise.
	step Chips
	// raises counts every bet and raise; fullBets the full ones, with the blinds.
	raises, fullBets int
	bringIn          bool
	// anyOpener is set until someone acts, when the open cards do not say who must.
	anyOpener bool
}

func (h *Hand) beginBetting() {
	h.phase = Betting
	h.round = round{step: h.setup.SmallBet}
	if h.setup.Limit == FixedLimit && h.game.streets[h.street].big {
		h.round.step = h.setup.BigBet
	}
	if h.street == 0 {
		h.countBlinds()
	}
	for i := range h.seats {
		h.seats[i].acted = false
	}
	if h.closed {
		h.endBetting()
		return
	}
	h.showsFirst, h.round.anyOpener = h.opener()
	h.passTurn(h.showsFirst - 1)
}

func (h *Hand) countBlinds() {
	r := &h.round
	for _, entry := range h.setup.Players {
		r.bet = max(r.bet, entry.Blind+entry.Post)
	}
	r.level, r.fullBets = r.bet, int(min(r.bet/r.step, 2))
	r.bringIn = h.setup.BringIn > 0 && r.bet == 0
	if h.setup.Limit != FixedLimit && !h.setup.Loose {
		r.step = max(r.step, r.bet)
	}
}

// passTurn finds the next player with a choice to make, or ends the round.
func (h *Hand) passTurn(from int) {
	bettors := h.count((*seat).canBet)
	h.round.actor = h.after(from, func(s *seat) bool {
		return s.canBet() && (!s.acted && bettors > 1 || s.bet < h.round.bet && s.bet < h.cover(s))
	})
	if h.round.actor < 0 || h.count((*seat).live) == 1 {
		h.endBetting()
	}
}

// cover is the largest bet that any of a player's opponents could match.
func (h *Hand) cover(player *seat) (most Chips) {
	for i := range h.seats {
		if s := &h.seats[i]; s != player && s.live() {
			most = max(most, s.bet+s.chips)
		}
	}
	return most
}

func (h *Hand) endBetting() {
	h.gather()
	switch {
	case h.count((*seat).live) == 1:
		h.settle()
	case h.street < len(h.game.streets)-1:
		if !h.closed && h.count((*seat).canBet) <= 1 {
			h.closed, h.tabling = true, h.game.draws() == 0
		}
		h.beginStreet(h.street + 1)
	case h.boards.run < h.boards.runs-1:
		h.beginNextRun()
	default:
		h.phase = Showdown
		h.afterShowing()
	}
}

// gather returns the part of a bet that nobody matched, and takes in the rest.
func (h *Hand) gather() {
	largest, second := &h.seats[0], Chips(0)
	for i := 1; i < len(h.seats); i++ {
		if s := &h.seats[i]; s.bet > largest.bet {
			largest, second = s, largest.bet
		} else {
			second = max(second, s.bet)
		}
	}
	uncalled := largest.bet - second
	largest.bet, largest.chips, largest.returned = second, largest.chips+uncalled, largest.returned+uncalled
	for i := range h.seats {
		s := &h.seats[i]
		s.staked, s.bet = s.staked+s.bet, 0
	}
}

func (h *Hand) bet(event *Event) error {
	r, s := &h.round, &h.seats[event.Player]
	if h.phase != Betting || event.Player != r.actor && (!r.anyOpener || !s.canBet()) {
		return h.notNow()
	}
	if r.bringIn != (event.Kind == BringIn) && event.Kind != Raise {
		return h.refuseBet(event.Player, 0)
	}
	event.Facing, event.Raises = h.toCall(s), r.raises
	switch event.Kind {
	case Fold:
		s.folded = true
	case Call:
		event.Paid = event.Facing
	case BringIn:
		event.Paid, r.bet = min(h.setup.BringIn, s.chips), h.setup.BringIn
		if r.bet == r.step {
			r.level, r.fullBets = r.bet, 1
		}
	default:
		if least, most := h.raiseRange(s); event.Amount < least || event.Amount > most || most == 0 {
			return h.refuseBet(event.Player, event.Amount)
		}
		event.Paid = event.Amount - s.bet
		h.raise(event.Amount)
		h.showsFirst = event.Player
	}
	s.bet += s.take(event.Paid)
	s.acted, s.answered, event.AllIn = true, r.bet, s.chips == 0
	r.bringIn, r.anyOpener = false, false
	h.passTurn(event.Player)
	return nil
}

func (h *Hand) toCall(s *seat) Chips {
	return max(0, min(min(h.round.bet, h.cover(s))-s.bet, s.chips))
}

func (h *Hand) raise(to Chips) {
	r := &h.round
	full := to-r.bet >= r.step || r.level == 0 && to >= r.step
	if h.setup.Limit == FixedLimit {
		full = 2*(to-r.level) >= r.step // half a bet counts as a whole one
		if to-r.level == h.setup.BigBet && h.openPair() {
			r.step = h.setup.BigBet
		}
	} else {
		r.step = max(r.step, to-r.bet)
	}
	if full {
		r.level = to
		r.fullBets++
	}
	r.bet = to
	r.raises++
}
