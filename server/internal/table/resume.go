package table

import "parlor/engine"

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
