package table

import (
	"slices"

	"parlor/engine"
	"parlor/internal/domain"
)

// markOwnTurn adds the one turn of a secret vote that a viewer may know.
func (s *state) markOwnTurn(snapshot *domain.Snapshot) {
	if turn, awaited := s.match.Turn(snapshot.Seat); awaited && s.Status == domain.Playing {
		snapshot.Seats = slices.Clone(snapshot.Seats)
		markTurns(snapshot.Seats, []engine.Turn{turn}, s.after)
	}
}

// knownToHoldUp reports whether everybody can see that a seat is awaited. No refusal may tell more.
func (s *state) knownToHoldUp(seat engine.Seat) bool {
	return s.awaitedBits()>>seat&1 == 1 && !s.match.TurnsAreSecret()
}

// withoutSecretTurns leaves only the player's own turn in a game that has secret votes,
// since the index does not say whether one is open.
func (s *Service) withoutSecretTurns(summaries []domain.Summary) []domain.Summary {
	for _, summary := range summaries {
		if game, err := s.games.Find(summary.Game); err != nil || !game.HasSecretVotes() {
			continue
		}
		for i := range summary.Seats {
			summary.Seats[i].Awaited = summary.Seats[i].Awaited && engine.Seat(i) == summary.Seat
		}
	}
	return summaries
}
