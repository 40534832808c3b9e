package store

import (
	"context"
	"time"

	"parlor/internal/domain"
)

// TokenHash is the SHA-256 of a guest's token.
type TokenHash [32]byte

// AddPlayer stores a guest.
func (s *Store) AddPlayer(name string, token TokenHash) (domain.Player, error) {
	player := domain.Player{Name: name}
	err := s.writer.write(func(tx *transaction) error {
		tx.scan([]any{&player.ID}, `INSERT INTO players (name, created_at, seen_at) VALUES (?, ?, ?) RETURNING id`, name, tx.now, tx.now)
		tx.exec(`INSERT INTO tokens (hash, player) VALUES (?, ?)`, token[:], player.ID)
		return nil
	})
	return player, err
}

// PlayerByToken finds a guest, and says when they were last marked as seen.
func (s *Store) PlayerByToken(ctx context.Context, token TokenHash) (player domain.Player, seen time.Time, err error) {
	var seenAt int64
	err = s.readers.QueryRowContext(ctx, `SELECT id, name, seen_at FROM tokens JOIN players ON id = player WHERE hash = ?`, token[:]).
		Scan(&player.ID, &player.Name, &seenAt)
	return player, time.UnixMilli(seenAt), orNotFound(err)
}

// PlayerName returns a guest's name, or "" if there is no such guest.
func (s *Store) PlayerName(ctx context.Context, id domain.PlayerID) (name string, err error) {
	err = s.readers.QueryRowContext(ctx, `SELECT coalesce((SELECT name FROM players WHERE id = ?), '')`, id).Scan(&name)
	return name, err
}

// SavePlayer stores a guest's name, and marks them as seen.
func (s *Store) SavePlayer(player domain.Player) error {
	return s.writer.write(func(tx *transaction) error {
		tx.exec(`UPDATE players SET name = ?, seen_at = ? WHERE id = ?`, player.Name, tx.now, player.ID)
		return nil
	})
}
