package table

import (
	"cmp"
	"context"
	"slices"

	"parlor/engine"
	"parlor/internal/domain"
)

// standInLevel is the bot that takes over from a person.
const standInLevel = engine.Medium

var (
	errNotABot  = engine.NewError(engine.NotNow, "not-a-bot", "That seat is not a bot's, so it cannot be taken.")
	errBotStays = engine.NewError(engine.NotNow, "bot-stays", "This game has a price, so nobody can take over what a bot has won or lost.")
	errClosed   = engine.NewError(engine.NotNow, "seat-closed", "That bot knows a secret of this game, so nobody can take its seat until the next.")
	errNotYours = engine.NewError(engine.Forbidden, "not-your-seat", "Only the host can give that seat to a bot now.")
	errNotLive  = engine.NewError(engine.NotNow, "not-live", "This game is played over days, so only {name} can let a bot play for them.")
)

// StandIn has a bot play for a seat's person, who keeps the seat. Anyone may
// ask it for themselves. In a live game, a host may for whoever is away, and
// any player for someone who is away on their turn.
func (t *Table) StandIn(ctx context.Context, by domain.PlayerID, seat engine.Seat) error {
	return t.do(ctx, func(e *edit) error {
		switch {
		case e.Status != domain.Playing:
			return e.checkPlaying()
		case t.game.RealPieces:
			return errNoBots
		case !e.occupied(seat) || e.Seats[seat].Player == 0:
			return errNoSeat
		}
		person := e.Seats[seat].Person()
		holdsUp := e.knownToHoldUp(seat)
		switch {
		case person.Device() == e.deviceOf(by):
		case e.Terms.OverDays():
			return errNotLive.With("name", person.Name)
		case !t.Hosts(e.deviceOf(by)) && (e.SeatOf(by) == engine.Spectator || !holdsUp):
			return errNotYours
		case t.isPresent(person.ID):
			return ErrStillHere.With("name", person.Name)
		}
		e.Seats[seat].Bot = standInLevel
		return nil
	})
}

// ComeBack takes a player's seat back from the bot that plays for them.
func (t *Table) ComeBack(ctx context.Context, player domain.PlayerID) error {
	return t.do(ctx, func(e *edit) error {
		seat := e.SeatOf(player)
		if seat == engine.Spectator {
			return ErrNotSeated
		}
		return e.comeBack(seat)
	})
}

func (e *edit) comeBack(seat engine.Seat) error {
	stoodIn := e.Seats[seat].StoodInFor()
	e.Seats[seat].Bot, e.Terms.Leaving = "", without(e.Terms.Leaving, seat)
	e.endDesertion()
	if !stoodIn || e.Status != domain.Playing {
		return nil
	}
	return e.table.haltOn(e.logStandIns())
}

// stoodInFor returns the person in whose place a bot plays a seat: one who is
// away, or one who has left and may come back to it. It is 0 for any other seat.
func (s *state) stoodInFor(seat engine.Seat) domain.PlayerID {
	if s.Seats[seat].Bot == "" {
		return 0
	}
	return cmp.Or(s.Seats[seat].Player, s.keptFor(seat))
}

// logStandIns tells a game that cares which seats a stand-in plays.
func (e *edit) logStandIns() error {
	for seat, occupant := range e.Seats {
		if line, due := e.match.Entrust(engine.Seat(seat), occupant.StoodInFor(), e.now()); due {
			if err := e.log(e.match.Advance(line, e.table.service.random)); err != nil {
				return err
			}
		}
	}
	return nil
}

// TakeOver gives a latecomer a bot's seat as it stands, or returns the seat that
// they have. Someone who has left gets their own place back instead.
func (t *Table) TakeOver(ctx context.Context, player domain.Player, wanted engine.Seat) (seat engine.Seat, err error) {
	err = t.do(ctx, func(e *edit) error {
		if seat, err = e.reseat(player); seat != engine.Spectator || err != nil {
			return err
		}
		switch {
		case e.Status == domain.Over:
			return engine.ErrOver
		case !e.occupied(wanted) || !e.Seats[wanted].IsBot() || slices.Contains(e.Terms.Leaving, wanted):
			return errNotABot
		case e.begun() && t.game.KeepsBots(e.Terms.Options):
			return errBotStays
		case e.match.Closed(wanted):
			return errClosed
		}
		if err := e.checkUnlocked(player); err != nil {
			return err
		}
		seat = wanted
		return t.haltOn(e.handOver(seat, player))
	})
	return seat, err
}

// handOver gives a bot's seat to a person. Where the game keeps accounts, the bot leaves with its own.
func (e *edit) handOver(seat engine.Seat, player domain.Player) error {
	if text, parted := e.table.game.HandOver(e.Terms.Options); parted && e.begun() {
		e.noteDeparture(seat)
		if err := e.log(e.match.Advance(engine.Line{Seat: seat, Text: text, At: e.now()}, e.table.service.random)); err != nil {
			return err
		}
	}
	e.occupy(seat, player.Occupant())
	return nil
}

// moveForLeaver makes the default move for someone who has left a game that still
// holds their seat, so that nobody waits for them and no bot bets their chips.
func (e *edit) moveForLeaver(seat engine.Seat) bool {
	if !slices.Contains(e.Terms.Leaving, seat) {
		return false
	}
	legal := e.table.game.Legal(e.match.View(seat))
	return len(legal) > 0 && e.playBy(engine.ByClock, seat, legal[0]) == nil
}

// resumeBot deals in a bot that has taken over a seat which sat out. Nobody
// awaits such a seat, so the bot would never be asked.
func (e *edit) resumeBot() bool {
	for i, occupant := range e.Seats {
		if occupant.Bot == "" {
			continue
		}
		if move, ok := e.match.Resume(engine.Seat(i)); ok && e.play(engine.Seat(i), move) == nil {
			return true
		}
	}
	return false
}
