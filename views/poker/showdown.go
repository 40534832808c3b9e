package poker

import (
	"context"
	"slices"
	"strings"

	"parlor/engine"
	"parlor/engine/poker"
	"parlor/engine/poker/card"
	"parlor/engine/poker/hand"
	"parlor/engine/poker/rank"
	"parlor/views/kit"
)

// share is one pot, or one half or board of it, with all who split it.
type share struct {
	pot, run int
	side     hand.Side
	seats    []engine.Seat
	amount   poker.Chips
	// made is zero if nobody called.
	made rank.Made
}

// shares explains a finished hand, from the main pot on.
func (t *table) shares() (shares []share) {
	if !t.settled() {
		return nil
	}
	for number, pot := range t.hand.Pots() {
		for _, award := range pot.Awards {
			i := slices.IndexFunc(shares, func(s share) bool { return s.pot == number && s.run == award.Run && s.side == award.Side })
			if i < 0 {
				i, shares = len(shares), append(shares, share{pot: number, run: award.Run, side: award.Side, made: award.Hand})
			}
			shares[i].seats = append(shares[i].seats, t.view.SeatOf(award.Player))
			shares[i].amount += award.Amount
		}
	}
	return shares
}

// winningCards are each winner's own, and those of the board that took the
// main pot: with other pots' too, no five would stand out.
func (t *table) winningCards() (winning card.Set) {
	for number, pot := range t.view.Pots {
		for _, award := range pot.Awards {
			if number == 0 && award.Side != hand.Low {
				winning |= award.Cards.Set()
			}
			winning |= award.Cards.Set() & t.view.Players[award.Seat].Cards.Set()
		}
	}
	return winning
}

func (t *table) potName(ctx context.Context, number int) string {
	switch pots := len(t.view.Pots); {
	case pots == 1:
		return kit.T(ctx, "poker.pot.only")
	case number == 0:
		return kit.T(ctx, "poker.pot.main")
	case pots == 2:
		return kit.T(ctx, "poker.pot.side")
	}
	return kit.T(ctx, "poker.pot.numbered", "number", number)
}

func (t *table) shareTitle(ctx context.Context, s share) string {
	parts := []string{t.potName(ctx, s.pot)}
	if len(t.view.Boards) > 1 && len(s.made.Cards) > 0 {
		parts = append(parts, kit.T(ctx, "poker.pot.board", "number", s.run+1))
	}
	if s.side == hand.High || s.side == hand.Low {
		parts = append(parts, kit.T(ctx, "poker.pot."+string(s.side)))
	}
	return strings.Join(parts, ", ")
}

func (t *table) mentionAll(ctx context.Context, seats []engine.Seat) string {
	names := make([]string, len(seats))
	for i, seat := range seats {
		names[i] = t.mention(ctx, seat)
	}
	return kit.JoinAnd(ctx, names)
}

func (t *table) shareText(ctx context.Context, s share) string {
	if len(s.seats) > 1 {
		return kit.T(ctx, "poker.split", "names", t.mentionAll(ctx, s.seats), "chips", t.chips(ctx, s.amount))
	}
	return kit.T(ctx, "poker.wins", "name", t.mentionAll(ctx, s.seats), "chips", t.chips(ctx, s.amount))
}

func (s share) reason(ctx context.Context) string {
	if len(s.made.Cards) == 0 {
		return kit.T(ctx, "poker.uncalled")
	}
	return handName(ctx, s.made)
}

// outcomeText says who won what in all.
func (t *table) outcomeText(ctx context.Context) string {
	var wins []string
	for seat, p := range t.view.Players {
		if p.Won > 0 {
			wins = append(wins, kit.T(ctx, "poker.wins", "name", t.mention(ctx, engine.Seat(seat)), "chips", t.chips(ctx, p.Won)))
		}
	}
	return strings.Join(wins, ", ")
}

// verdict names the hand that took the main pot, if it had to be shown.
func (t *table) verdict(ctx context.Context) string {
	if shares := t.shares(); len(shares) > 0 {
		return handName(ctx, shares[0].made)
	}
	return ""
}
