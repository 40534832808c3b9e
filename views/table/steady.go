package table

import (
	"hash/maphash"

	"parlor/internal/domain"
	"parlor/views/kit"
	"parlor/views/screen"
)

// steady is a table without the fields that every move changes, as the basis of cached fragments.
type steady struct {
	table Table
	// seats is a hash, since every viewer would otherwise copy and compare them at every move.
	seats uint64
}

var seatsSeed = maphash.MakeSeed()

func (t Table) withoutMoves() *steady {
	t.Seq, t.View, t.Draft, t.Preview, t.Missed = 0, nil, "", nil, nil
	t.Version, t.TableTime, t.Ticking, t.VoteDeadline, t.Common = 0, 0, false, 0, nil
	if _, listed := t.Screen.(screen.WithRoundList); listed && t.savesWholeNight() {
		t.Round = min(t.Round, 1) // Nothing then links to one hand, so a deal redraws no menu.
	}
	var seats maphash.Hash
	seats.SetSeed(seatsSeed)
	for _, seat := range t.Seats {
		maphash.WriteComparable(&seats, steadySeat(seat))
	}
	t.Seats = nil
	return &steady{t, seats.Sum64()}
}

// with gives the table back the seats that were hashed.
func (s steady) with(seats []domain.SeatSnapshot) Table {
	for _, seat := range seats {
		s.table.Seats = append(s.table.Seats, steadySeat(seat))
	}
	return s.table
}

// steadySeat stays awaited only if its player is away, since others can then step in.
func steadySeat(seat domain.SeatSnapshot) domain.SeatSnapshot {
	seat.Awaited, seat.TurnKey, seat.Deadline, seat.Cursor = seat.Awaited && kit.Away(seat), "", 0, ""
	seat.Wait = domain.Wait{}
	return seat
}
