package api

import (
	"time"

	"parlor/engine"
	"parlor/internal/domain"
)

// deadlineJSON is an awaited seat's time in a game over days.
type deadlineJSON struct {
	Seat        engine.Seat   `json:"seat"`
	MinutesLeft int64         `json:"minutesLeft"`
	Late        bool          `json:"late"`
	Claim       domain.Remedy `json:"claim,omitempty"`
}

func deadlinesOf(seats []domain.SeatSnapshot) (deadlines []deadlineJSON) {
	for i, seat := range seats {
		if wait := seat.Wait; wait.Limited {
			deadlines = append(deadlines, deadlineJSON{engine.Seat(i), int64((wait.Left + time.Minute - 1) / time.Minute), wait.Late, wait.Remedy})
		}
	}
	return deadlines
}

// tempoOf is empty for a live game. It repeats the option, which a stream sends only with a new status.
func tempoOf(t domain.Snapshot) engine.Tempo {
	if tempo := t.Options.Tempo(); tempo != engine.Live {
		return tempo
	}
	return ""
}

// proposalJSON is a tempo that waits for everyone's consent.
type proposalJSON struct {
	Tempo  engine.Tempo  `json:"tempo"`
	Agreed []engine.Seat `json:"agreed"`
}

func proposalOf(t domain.Snapshot) *proposalJSON {
	if t.Proposal == nil {
		return nil
	}
	proposal := &proposalJSON{Tempo: t.Proposal.Tempo}
	for _, player := range t.Proposal.Agreed {
		for i, seat := range t.Seats {
			if seat.Player == player {
				proposal.Agreed = append(proposal.Agreed, engine.Seat(i))
			}
		}
	}
	return proposal
}
