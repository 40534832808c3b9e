package tiles

import (
	"time"

	"parlor/engine"
)

const (
	longestOvertime = 10 * time.Minute
	// overtimePenalty is for each minute that was started.
	overtimePenalty = 10
)

// punchClock charges the seat on turn for the time up to now.
func (s *state) punchClock(at time.Duration) {
	if at <= s.turnBegan {
		return
	}
	if p := &s.players[s.turn]; s.allowance > 0 {
		p.timeLeft -= min(at-s.turnBegan, p.timeLeft+longestOvertime)
	}
	s.turnBegan = at
}

func (s *state) forfeitAt() time.Duration {
	return s.turnBegan + s.players[s.turn].timeLeft + longestOvertime
}

// deadline is the earlier of the turn's limit and the forfeit, or zero.
func (s *state) deadline() time.Duration {
	switch {
	case s.allowance > 0 && s.turnLimit > 0:
		return min(s.forfeitAt(), s.turnBegan+s.turnLimit)
	case s.allowance > 0:
		return s.forfeitAt()
	case s.turnLimit > 0:
		return s.turnBegan + s.turnLimit
	}
	return 0
}

func (rules) TimeOut(s *state, late engine.Await, _ string) []engine.Line {
	text := "timeout"
	switch {
	case s.playedOut:
		text = "accept"
	case s.allowance > 0 && late.Deadline >= s.forfeitAt():
		text = "forfeit"
	}
	return []engine.Line{{Seat: late.Seat, Text: text}}
}

func (s *state) scoreOvertime() {
	for seat, p := range s.seated() {
		if p.timeLeft < 0 {
			minutes := int((-p.timeLeft + time.Minute - 1) / time.Minute)
			s.note(Event{Seat: engine.Seat(seat), Kind: OvertimeScored, Points: -minutes * overtimePenalty})
		}
	}
}

func (s *state) clockOf(seat engine.Seat) *Clock {
	if s.allowance == 0 {
		return nil
	}
	left := s.players[seat].timeLeft
	clock := &Clock{LeftMillis: left.Milliseconds()}
	if seat == s.turn && !s.over {
		clock.Running, clock.ZeroAtMillis = true, (s.turnBegan + left).Milliseconds()
	}
	return clock
}
