package poker

import (
	"strconv"

	"parlor/engine"
	"parlor/engine/poker/hand"
)

// Anytime is true of all that concerns a seat rather than its turn.
func (rules) Anytime(text string) bool {
	switch parseMove(text).verb {
	case lineQuit, lineOut, lineIn, lineWait, lineRebuy, lineBuyIn, lineStraddle, lineEnd, lineBlinds, lineCorrect, lineRabbit, "sm":
		return true
	}
	return false
}

// Uncovers holds for a turn's action, which may bring the showdown.
func (r rules) Uncovers(line string) bool { return !r.Anytime(line) }

// Check judges a move. An action of the hand is logged in full PHH.
func (rules) Check(s state, asked engine.Move) (string, error) {
	m := parseMove(asked.Text)
	switch {
	case m.verb == lineEnd && m.rest == "":
		if !asked.Host {
			return "", engine.ErrHostOnly
		}
		return lineEnd, nil
	case !s.night.Seats[asked.Seat].Taken:
		return "", errEmptySeat
	}
	switch m.verb {
	case "f", "cc", "cbr", "pb", "sd", "sm":
		return s.checkAction(asked.Seat, m)
	case lineRebuy, lineBuyIn:
		return s.checkPurchase(asked.Seat, m)
	case lineBlinds, lineCorrect:
		return s.checkHosting(m, asked.Host)
	case lineRabbit:
		if m.rest == "" {
			return m.verb, s.checkRabbit()
		}
	case lineOnce, lineTwice:
		if s.voting() && m.rest == "" {
			return m.verb, nil
		}
	case lineQuit, lineOut, lineIn, lineWait:
		if m.rest == "" {
			return m.verb, s.checkPresence(asked.Seat, m.verb)
		}
	case lineStraddle:
		if !s.terms.straddle {
			return "", errNoStraddle
		}
		if m.rest == "on" || m.rest == "off" {
			return m.verb + " " + m.rest, nil
		}
	}
	return "", engine.ErrUnknownMove.With("move", asked.Text)
}

func (s *state) checkAction(seat engine.Seat, m move) (string, error) {
	player := s.player(seat)
	switch {
	case player < 0 && s.mayRebuy(seat):
		return "", errNoChips
	case player < 0:
		return "", errNoHand
	case m.player != 0 && m.player != player+1:
		return "", errOtherPlayer.With("player", player+1)
	case m.verb == "sm" && s.running():
		return "", errShowEarly
	case m.verb == "sm" && s.hand.Player(player).Shown:
		return "", errShown
	case m.verb == "sm":
		m.rest = "-"
	case s.voting():
		return "", errVote
	}
	text := "p" + strconv.Itoa(player+1) + " " + m.verb
	if m.rest != "" {
		text += " " + m.rest
	}
	action, err := hand.ParseAction(text)
	if err != nil && m.verb == "cbr" {
		return "", errWholeBet
	}
	if err != nil {
		return "", err
	}
	for _, discard := range action.Cards {
		if action.Kind == hand.Discard && !discard.Known() {
			return "", engine.ErrUnknownMove.With("move", text)
		}
	}
	played, err := s.hand.Apply(action)
	if err != nil {
		return "", err
	}
	return played.Last().String(), nil
}

func (s *state) checkPresence(seat engine.Seat, verb string) error {
	switch a := &s.night.Seats[seat]; {
	case a.Fell.happened():
		return errEliminated
	case verb == lineWait && s.terms.tournament:
		return errNoWaiting
	case (verb == lineIn || verb == lineWait) && a.Stack == 0:
		return errNoChips
	}
	return nil
}

func (s *state) checkPurchase(seat engine.Seat, m move) (string, error) {
	offer := s.offer(seat)
	switch {
	case m.verb == lineBuyIn && !s.mayChooseBuyIn(seat):
		return "", errBoughtIn
	case m.verb == lineBuyIn:
		offer = s.buyInOffer()
	case s.terms.rebuys == "none":
		return "", errNoRebuys
	case offer.Max == 0:
		return "", errFullStack.With("max", s.terms.maxBuy)
	}
	if m.rest == "" {
		return withAmount(m.verb, offer.Usual), nil
	}
	amount, ok := parseAmount(m.rest)
	if !ok || amount < offer.Min || amount > offer.Max {
		return "", errBuyAmount.With("min", offer.Min, "max", offer.Max)
	}
	return withAmount(m.verb, amount), nil
}

// Offer is how many chips a seat can buy. It is zero if it can buy none.
type Offer struct {
	Min   Chips `json:"min"`
	Usual Chips `json:"usual"`
	Max   Chips `json:"max"`
}

// offer leaves a stack within the buy-in range.
func (s *state) offer(seat engine.Seat) Offer {
	held := s.night.Seats[seat].Stack + s.night.Seats[seat].Ordered
	if s.terms.rebuys == "none" || held >= s.terms.maxBuy {
		return Offer{}
	}
	offer := Offer{Min: max(1, s.terms.minBuy-held), Usual: s.terms.stack - held, Max: s.terms.maxBuy - held}
	if offer.Usual <= 0 {
		offer.Usual = offer.Max
	}
	return offer
}

func (s *state) buyInOffer() Offer {
	return Offer{Min: s.terms.minBuy, Usual: s.terms.stack, Max: s.terms.maxBuy}
}

// mayChooseBuyIn holds until the player's first hand is cleared away, since it may be dealt while they choose.
func (s *state) mayChooseBuyIn(seat engine.Seat) bool {
	a, played := &s.night.Seats[seat], int64(0)
	if s.player(seat) >= 0 && !s.running() {
		played = 1
	}
	return !s.terms.tournament && a.Tally[hands] == played && a.Corrected == 0
}
