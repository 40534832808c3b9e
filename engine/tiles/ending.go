package tiles

import (
	"time"

	"parlor/engine"
)

// moveOn does what follows from a line by itself: it ends the game, or skips
// the seats that have lost their turn.
func (s *state) moveOn(at time.Duration) {
	if _, drawDue := s.drawer(); drawDue {
		return
	}
	for !s.over {
		switch {
		case s.countPlaying() < 2:
			s.finish(at)
		case s.playedOut:
			// Each opponent accepts in turn, until the turn has come round.
			if s.challenge != voidMode && s.turn != s.open.seat {
				return
			}
			s.scorePlayingOut(s.open.seat)
			s.finish(at)
		case s.scoreless >= MostScoreless:
			s.deductRacks()
			s.finish(at)
		case s.players[s.turn].turnsOwed > 0:
			s.players[s.turn].turnsOwed--
			s.scoreless++
			s.note(Event{Seat: s.turn, Kind: LostTurn})
			s.beginTurn(s.after(s.turn), at)
		default:
			return
		}
	}
}

func (s *state) scorePlayingOut(out engine.Seat) {
	var left rack
	for _, p := range s.seated() {
		left = left.with(p.rack)
	}
	gain := Event{Seat: out, Kind: RackGained, Leftover: left.spell(s.set), Points: left.value(s.set)}
	if s.tournamentEnding {
		gain.Points *= 2
		s.note(gain)
		return
	}
	s.note(gain)
	s.deductRacks()
}

func (s *state) deductRacks() {
	for seat, p := range s.seated() {
		if len(p.rack) > 0 {
			s.note(Event{Seat: engine.Seat(seat), Kind: RackLost, Leftover: p.rack.spell(s.set), Points: -p.rack.value(s.set)})
		}
	}
}

func (s *state) finish(at time.Duration) {
	s.punchClock(at)
	s.scoreOvertime()
	for _, dispute := range s.disputes {
		s.settle(dispute.Word, "lapse")
	}
	s.over, s.playedOut, s.open, s.hint = true, false, nil, nil
}

// leave takes a seat out of the game. If the others go on, its tiles return to the bag.
func (s *state) leave(seat engine.Seat, kind EventKind, at time.Duration) {
	s.note(Event{Seat: seat, Kind: kind})
	s.players[seat].left = len(s.history)
	if s.countPlaying() < 2 {
		return
	}
	s.players[seat].rack = nil
	movesOn := seat == s.turn
	if s.open != nil && s.open.seat == seat {
		movesOn = movesOn || s.playedOut
		s.open, s.playedOut = nil, false
	}
	if movesOn {
		s.beginTurn(s.after(seat), at)
	}
}
