package table

import (
	"context"

	"parlor/internal/domain"
)

// MyGames lists a player's tables: those that await them, those that run, then the latest finished ones.
func (s *Service) MyGames(ctx context.Context, player domain.PlayerID) ([]domain.Summary, error) {
	summaries, err := s.store.MyGames(ctx, player)
	return s.withoutSecretTurns(summaries), err
}

// Awaiting lists the tables at which it is a player's turn, the longest wait first.
func (s *Service) Awaiting(ctx context.Context, player domain.PlayerID) ([]domain.Summary, error) {
	summaries, err := s.store.Awaiting(ctx, player)
	return s.withoutSecretTurns(summaries), err
}

// Saves lists a player's saves of a game whose keys have a prefix, the last played first.
func (s *Service) Saves(ctx context.Context, game string, player domain.PlayerID, prefix string) ([]domain.Save, error) {
	return s.store.Saves(ctx, game, player, prefix)
}

// SavesUnder lists everyone's saves of a game with one key, the oldest first.
func (s *Service) SavesUnder(ctx context.Context, game, key string) ([]domain.Save, error) {
	return s.store.SavesUnder(ctx, game, key)
}

// EndedSaves lists everyone's saves of a game that have ended once, and whose keys have a prefix.
func (s *Service) EndedSaves(ctx context.Context, game, prefix string) ([]domain.Save, error) {
	return s.store.EndedSaves(ctx, game, prefix)
}
