// Package owner is what the server's owner can see and do, and the daily upkeep that their policy asks for.
package owner

import (
	"context"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/internal/settings"
	"parlor/internal/store"
	"parlor/server/internal/identity"
	"parlor/server/internal/profile"
	"parlor/server/internal/room"
	"parlor/server/internal/table"
)

var (
	errRetention = engine.NewError(engine.Malformed, "bad-retention", "“{field}” must be one of {choices} days.")
	errQuota     = engine.NewError(engine.Malformed, "bad-quota", "A player's storage must be one of {choices} MB.")
)

// Service needs every exported field.
type Service struct {
	Store    *store.Store
	Settings *settings.File
	Tables   *table.Service
	Rooms    *room.Service
	TVs      *identity.TVs
	Profiles *profile.Service
	Restores *Restores
	Log      *slog.Logger

	copyFailure atomic.Pointer[engine.Error]
	addingList  sync.Mutex
}

// Status is how the server stands.
type Status struct {
	domain.Usage
	// Loaded counts the tables in memory, and Present the people at them.
	Loaded, Present int64
	// Writes and FailedWrites count from the start of this run.
	Writes, FailedWrites int64
}

// Status measures the data folder, and counts what is going on.
func (s *Service) Status(ctx context.Context) (status Status, err error) {
	for _, present := range s.Tables.Visitors() {
		status.Loaded, status.Present = status.Loaded+1, status.Present+int64(present)
	}
	status.Writes, status.FailedWrites = s.Store.Writes()
	status.Usage, err = s.Store.Usage(ctx)
	return status, err
}

// Policy reads the owner's choices.
func (s *Service) Policy(ctx context.Context) (domain.Policy, error) { return s.Store.Policy(ctx) }

// SetPolicy stores the owner's choices.
func (s *Service) SetPolicy(policy domain.Policy) error {
	for field, days := range map[string]int{"game_days": policy.GameDays, "guest_days": policy.GuestDays} {
		if !slices.Contains(domain.Retentions(), days) {
			return errRetention.With("field", field, "choices", domain.Retentions())
		}
	}
	if policy.QuotaMB != 0 && !slices.Contains(domain.Quotas(), policy.QuotaMB) {
		return errQuota.With("choices", domain.Quotas())
	}
	return s.logged(s.Store.SavePolicy(policy), "the owner changed the policy",
		"organisers_only", policy.OrganisersOnly, "game_days", policy.GameDays, "guest_days", policy.GuestDays, "quota_mb", policy.QuotaMB)
}

// Set changes a setting. The log gets its name alone, since it may be a secret.
func (s *Service) Set(ctx context.Context, name, text string) error {
	var parsed settings.Values
	if parsed.Set(name, text) == nil && parsed.BackupFolder != "" && s.Settings.LockedBy(name) == "" {
		return s.setSecondFolder(ctx, parsed.BackupFolder)
	}
	return s.logged(s.Settings.Set(name, text), "the owner changed a setting", "name", name)
}

// ListTables lists the finished tables or the others, the latest move first.
func (s *Service) ListTables(ctx context.Context, finished bool, skip, most int) ([]domain.TableEntry, error) {
	entries, err := s.Store.TableEntries(ctx, finished, skip, most)
	visitors := s.Tables.Visitors()
	for i, entry := range entries {
		entries[i].Present = visitors[entry.Code]
	}
	return entries, err
}

// CloseTable removes a table for good.
func (s *Service) CloseTable(ctx context.Context, code string) error {
	return s.logged(s.Tables.Delete(ctx, strings.ToLower(code)), "the owner closed a table")
}

// ListRooms lists the rooms, the last used first.
func (s *Service) ListRooms(ctx context.Context, skip, most int) ([]domain.RoomListing, error) {
	return s.Store.RoomListings(ctx, skip, most)
}

// CloseRoom removes a room for good.
func (s *Service) CloseRoom(ctx context.Context, code string) error {
	defer s.TVs.Changed()
	return s.logged(s.Rooms.Delete(ctx, code), "the owner closed a room")
}

// ListPlayers lists the guests with a text in their name, the latest visit first.
func (s *Service) ListPlayers(ctx context.Context, text string, skip, most int) ([]domain.PlayerEntry, error) {
	return s.Store.PlayerEntries(ctx, text, skip, most)
}

// SetOrganiser lets a player create tables whatever the policy, or stops that.
func (s *Service) SetOrganiser(player domain.PlayerID, organiser bool) error {
	return s.Store.SetOrganiser(player, organiser)
}

// RemovePlayer deletes a player and their data.
func (s *Service) RemovePlayer(ctx context.Context, player domain.PlayerID) error {
	return s.logged(s.Profiles.Delete(ctx, player), "the owner removed a player", "player", player)
}

// logged logs what was done, unless it failed.
func (s *Service) logged(err error, done string, details ...any) error {
	if err == nil {
		s.Log.Info(done, details...)
	}
	return err
}
