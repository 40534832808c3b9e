// Package notices tells players who have asked, and are not looking, that a game
// wants them. A table stores each notice with the change that it tells of; this
// service judges it when it is due, and sends it off every table's queue.
package notices

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"parlor/internal/domain"
	"parlor/internal/settings"
	"parlor/internal/store"
	"parlor/server/internal/notify"
	"parlor/server/internal/push"
	"parlor/server/internal/room"
	"parlor/server/internal/table"
)

const (
	// mostAtOnce bounds the notices on their way. A subscription has one at a time, so a silent service holds up only its own.
	mostAtOnce = 32
	// batch is how many due notices are read at a time.
	batch = 200
	// diskPause is the wait before a failing disk is tried again.
	diskPause = 5 * time.Second
	// closingPatience lets a notice that is on its way be marked as sent, so that the next start does not repeat it.
	closingPatience = 3 * time.Second
)

// Config is what a [Service] needs.
type Config struct {
	Store    *store.Store
	Settings *settings.File
	Tables   *table.Service
	Rooms    *room.Service
	Events   *notify.Bus
	Log      *slog.Logger
	Network  push.Network
	// Word puts news into a language.
	Word func(language string, news domain.News) (title, body string, err error)
}

// Service keeps players' subscriptions, and sends what is due.
type Service struct {
	config Config
	sender *push.Sender
	// stop lets no more notices set out, and abort breaks off those that have.
	stop, abort context.CancelFunc
	work        sync.WaitGroup
}

// Start runs a service, which begins with what the last one left unsent.
func Start(config Config) *Service {
	s := &Service{config: config, sender: push.NewSender(config.Network)}
	running, stop := context.WithCancel(context.Background())
	sending, abort := context.WithCancel(context.Background())
	s.stop, s.abort = stop, abort
	s.work.Go(func() { s.run(running, sending) })
	return s
}

// Close stops the service. What it has not sent stays on disk.
func (s *Service) Close() {
	s.stop()
	impatience := time.AfterFunc(closingPatience, s.abort)
	s.work.Wait()
	impatience.Stop()
	s.abort()
}

// run reads the disk only when a notice is stored, done or due. So where nobody has asked for any, it sleeps for good.
func (s *Service) run(running, sending context.Context) {
	db, busy, done := s.config.Store, map[int64]bool{}, make(chan int64, mostAtOnce)
	for running.Err() == nil {
		var alarm <-chan time.Time
		due, next, err := db.DueNotices(running, db.Uptime(), batch)
		if err != nil {
			alarm = time.After(diskPause)
		} else if next.Valid {
			alarm = time.After(next.V - db.Uptime())
		}
		for _, notice := range due {
			if to := notice.To.ID; !busy[to] && len(busy) < mostAtOnce {
				busy[to] = true
				s.work.Go(func() {
					s.handle(sending, notice)
					done <- to
				})
			}
		}
		select {
		case to := <-done:
			delete(busy, to)
		case <-db.NoticesStored():
		case <-alarm:
		case <-running.Done():
		}
	}
}

// handle repeats only the write while the disk fails, since the notice itself may have left.
func (s *Service) handle(ctx context.Context, notice domain.Notice) {
	record := s.attempt(ctx, notice)
	for record != nil && record() != nil {
		select {
		case <-time.After(diskPause):
		case <-ctx.Done():
			return
		}
	}
}
