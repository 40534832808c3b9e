// Package profile is what concerns a player across all tables and rooms: their
// past, their name, those who share their device, and their deletion.
package profile

import (
	"context"
	"errors"
	"log/slog"
	"slices"

	"parlor/internal/domain"
	"parlor/internal/store"
	"parlor/server/internal/identity"
	"parlor/server/internal/room"
	"parlor/server/internal/table"
)

// Service needs every field.
type Service struct {
	Store  *store.Store
	Tables *table.Service
	Rooms  *room.Service
	Guests *identity.Guests
	Claims *identity.Claims
	Log    *slog.Logger
	// Forget drops whatever else in memory may hold a deleted player's name or words.
	Forget func()
}

// Past is a player's statistics and finished games.
type Past struct {
	Careers   []domain.Career
	Rivalries []domain.Rivalry
	History   []domain.PastGame
}

// Past reads so many rivals, and so many games after the latest skip.
func (s *Service) Past(ctx context.Context, player domain.PlayerID, rivals, skip, games int) (Past, error) {
	careers, noCareers := s.Store.Careers(ctx, player)
	rivalries, noRivalries := s.Store.Rivalries(ctx, player, rivals)
	history, noHistory := s.Store.History(ctx, player, skip, games)
	return Past{careers, rivalries, history}, errors.Join(noCareers, noRivalries, noHistory)
}

// RoomsOf lists a player's rooms, the last used first.
func (s *Service) RoomsOf(ctx context.Context, player domain.PlayerID) ([]domain.RoomEntry, error) {
	return s.Store.RoomsOf(ctx, player)
}

// Traces are all that a player wrote in chats, and the code of every table at which they sat.
func (s *Service) Traces(ctx context.Context, player domain.PlayerID) (chat []domain.SentMessage, tables []string, err error) {
	chat, noChat := s.Store.SentMessages(ctx, player)
	tables, noTables := s.Store.TableCodes(ctx, player)
	return chat, tables, errors.Join(noChat, noTables)
}

// Subscriptions lists where a player's notices go.
func (s *Service) Subscriptions(ctx context.Context, player domain.PlayerID) ([]domain.Subscription, error) {
	return s.Store.Subscriptions(ctx, player)
}

// Storage is how much a player has stored, and may.
func (s *Service) Storage(ctx context.Context, player domain.PlayerID) (domain.Storage, error) {
	return s.Store.Storage(ctx, player)
}

// Rename stores a player's new name and avatar, and shows them at every table and in every room.
func (s *Service) Rename(ctx context.Context, player domain.Player) error {
	if err := s.Guests.Save(player); err != nil {
		return err
	}
	s.show(ctx, player)
	return nil
}

func (s *Service) show(ctx context.Context, player domain.Player) {
	s.Tables.Rename(ctx, player)
	s.Rooms.Rename(player)
}

// AddDevice returns a new token for a player, on a browser that was some other device before.
// From then on the player shares nobody's device.
func (s *Service) AddDevice(ctx context.Context, player domain.Player, before domain.Device, passes identity.Devices) (string, error) {
	token, err := s.Guests.SignIn(player.ID, before, passes)
	if err == nil && player.Keeper != 0 {
		player.Keeper = 0
		s.show(ctx, player)
	}
	return token, err
}

// Companions lists those who share a player's device.
func (s *Service) Companions(ctx context.Context, keeper domain.PlayerID) ([]domain.Player, error) {
	return s.Store.Companions(ctx, keeper)
}

// SeatCompanion hands seat the player of this name who shares a keeper's device.
// One who is made for this is deleted again if seat fails.
func (s *Service) SeatCompanion(ctx context.Context, keeper domain.PlayerID, name string, seat func(domain.Player) error) error {
	before, err := s.Store.Companions(ctx, keeper)
	if err != nil {
		return err
	}
	companion, err := s.Store.EnsureCompanion(keeper, name)
	if err != nil {
		return err
	}
	if err = seat(companion); err != nil && !slices.ContainsFunc(before, func(p domain.Player) bool { return p.ID == companion.ID }) {
		s.Withdraw(ctx, companion.ID)
	}
	return err
}
