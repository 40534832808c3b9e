package table

import (
	"cmp"
	"context"
	"slices"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/views/kit"
)

// sharesDevice reports whether a seat is played on the viewer's device.
func (t Table) sharesDevice(seat domain.SeatSnapshot) bool {
	return t.Seated() && seat.Person().Device() == t.Viewer.Device()
}

func (t Table) stoodIn() bool {
	return t.Status == domain.Playing && t.Seated() && t.Seats[t.Seat].StoodInFor()
}

// heldUpBy returns the seat of someone who is away on their turn, for a viewer who could have a bot play it.
func (t Table) heldUpBy() (engine.Seat, bool) {
	if t.MyTurn() || t.Pause != "" {
		return 0, false
	}
	for i, seat := range t.Seats {
		if seat.Awaited && kit.Away(seat) && t.mayStandInFor(engine.Seat(i)) {
			return engine.Seat(i), true
		}
	}
	return 0, false
}

func (t Table) mayStandInFor(at engine.Seat) bool {
	seat := t.Seats[at]
	if t.Status != domain.Playing || t.Game.RealPieces || seat.Player == 0 || seat.Bot != "" {
		return false
	}
	return t.sharesDevice(seat) || kit.Away(seat) && (t.IsHost || t.Seated() && seat.Awaited)
}

// mayAppoint reports whether the viewer can make a seat's person a host. A room's hosts are appointed on the
// room's page.
func (t Table) mayAppoint(at engine.Seat) bool {
	seat := t.Seats[at]
	return t.IsHost && !t.Acting && t.Room == "" && seat.Player != 0 && seat.Keeper == 0 && !t.sharesDevice(seat)
}

// manages reports whether the viewer can do anything about a seat.
func (t Table) manages(at engine.Seat) bool {
	return t.mayStandInFor(at) || t.mayAppoint(at) || t.Status != domain.Over && (t.mayFree(at) || at == t.Seat)
}

func seatNote(ctx context.Context, t Table, at engine.Seat) string {
	switch seat := t.Seats[at]; {
	case seat.StoodInFor():
		return kit.T(ctx, "seats.bot-plays")
	case at == t.Seat:
		return kit.T(ctx, "seat.you")
	case kit.Away(seat):
		return kit.T(ctx, "seat.away")
	}
	return ""
}

// OffersBotSeat reports whether a newcomer with the link could take a bot's seat.
func (t Table) OffersBotSeat() bool {
	t.Seat, t.IsHost = engine.Spectator, false
	return len(t.botSeats()) > 0
}

// botSeats lists the seats that the viewer could take over, those that wait for a leaver last.
func (t Table) botSeats() (seats []engine.Seat) {
	for i, seat := range t.Seats {
		if seat.Sealed && (seat.KeptFor == 0 || seat.KeptFor != t.Viewer.ID) {
			continue
		}
		if seat.IsBot() && t.Admits() && (t.Status == domain.Waiting || !t.Game.KeepsBots(t.Options)) {
			seats = append(seats, engine.Seat(i))
		}
	}
	slices.SortStableFunc(seats, func(a, b engine.Seat) int { return cmp.Compare(t.Seats[a].KeptFor, t.Seats[b].KeptFor) })
	return seats
}

func (t Table) mayFree(at engine.Seat) bool {
	kept := t.OverDays && t.Status == domain.Playing && t.Seats[at].Player != 0
	return t.IsHost && (!t.Acting || !t.Seats[at].Host) && !kept
}

// removalQuestion warns only where the seat may be sealed.
func (t Table) removalQuestion(at engine.Seat) string {
	if t.Status == domain.Playing && t.Seats[at].Player != 0 && !t.Game.DropsIn() {
		return "seal-seat"
	}
	return "free-seat"
}

func (t Table) hasSealedVacancy() bool {
	return t.Status == domain.Playing && slices.ContainsFunc(t.Seats, func(seat domain.SeatSnapshot) bool { return seat.Sealed && seat.Vacant() })
}

// offersBot reports whether the viewer can fill a free seat with a bot. A lock or a seal keeps only people out.
func (t Table) offersBot() bool {
	t.Locked = false
	return t.IsHost && !t.Game.RealPieces && (t.Invites() || t.hasSealedVacancy())
}
