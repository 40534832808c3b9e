package owner

import (
	"context"
	"errors"
	"slices"
	"time"

	"parlor/internal/domain"
	"parlor/internal/store"
)

// RunUpkeep sees to the upkeep every hour until the context ends. The first time is
// soon enough for a laptop that serves for one evening.
func (s *Service) RunUpkeep(ctx context.Context) {
	for wait := time.Minute; ; wait = time.Hour {
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
		}
		if err := s.Upkeep(ctx, time.Now()); err != nil && ctx.Err() == nil {
			s.Log.Error("the daily upkeep failed, and will be tried again in an hour", "error", err)
		}
	}
}

// Upkeep makes the day's backup, and then removes what the policy no longer
// keeps. So whatever it removes is in a backup.
func (s *Service) Upkeep(ctx context.Context, now time.Time) error {
	if err := s.Store.DeleteRequests(now); err != nil {
		return err
	}
	made, err := s.backUpDaily(ctx, now)
	if made {
		err = s.retire(ctx, now)
	}
	return errors.Join(err, s.copyDailies(now))
}

// backUpDaily makes the day's backup, unless there is one.
func (s *Service) backUpDaily(ctx context.Context, now time.Time) (made bool, err error) {
	backups, err := s.Backups()
	if err != nil || slices.ContainsFunc(backups, func(b domain.Backup) bool { return b.Reason == store.Daily && now.Sub(b.Made).Abs() < 24*time.Hour }) {
		return false, err
	}
	err = s.backUp(ctx, store.Daily, now)
	return err == nil, err
}

func (s *Service) retire(ctx context.Context, now time.Time) error {
	policy, err := s.Policy(ctx)
	if err != nil {
		return err
	}
	return errors.Join(s.RetireTables(ctx, now, policy.GameDays), s.retireGuests(ctx, now, policy.GuestDays), s.Store.WordLists().Sweep())
}

// RetireTables removes the tables with no move for so many days. Zero keeps them all.
func (s *Service) RetireTables(ctx context.Context, now time.Time, days int) error {
	if days == 0 {
		return nil
	}
	codes, err := s.Store.TablesIdleSince(ctx, now.AddDate(0, 0, -days))
	if err != nil || len(codes) == 0 {
		return err
	}
	for _, code := range codes {
		if err := s.Tables.Delete(ctx, code); err != nil {
			return err
		}
	}
	return s.logged(nil, "removed old tables", "count", len(codes))
}

func (s *Service) retireGuests(ctx context.Context, now time.Time, days int) error {
	if days == 0 {
		return nil
	}
	// Database format 7 noted a visit once a day, so one may be a day later than it seems.
	players, err := s.Store.PlayersIdleSince(ctx, now.AddDate(0, 0, -days-1))
	if err != nil || len(players) == 0 {
		return err
	}
	return s.logged(s.Profiles.Delete(ctx, players...), "removed idle guests", "count", len(players))
}
