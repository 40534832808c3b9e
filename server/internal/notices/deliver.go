package notices

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"parlor/internal/domain"
	"parlor/server/internal/push"
)

const (
	// A subscription that fails rests for firstRest, and then twice as long each time.
	firstRest, longestRest = 15 * time.Second, time.Hour
	// mostFailures in a row take about three days. From then on each notice is tried once.
	mostFailures = 80
	// longestLife is how long a push service keeps a notice for a phone that is off.
	longestLife = 7 * 24 * time.Hour
	// longestBody keeps any notice within one encrypted record.
	longestBody = 200
)

// attempt sends a notice if it is time to. It returns the write that records what came of it, or nil if it was broken off.
func (s *Service) attempt(ctx context.Context, notice domain.Notice) (record func() error) {
	db := s.config.Store
	if s.outdated(notice.To) {
		return func() error { return s.end(notice.To) }
	}
	message, verdict, err := s.prepare(ctx, notice)
	switch {
	case ctx.Err() != nil:
		return nil
	case err != nil:
		return s.recording(notice, push.Result{Outcome: push.Failed, Cause: err})
	case verdict.drop:
		return func() error { return db.DropNotice(notice.ID) }
	case verdict.wait > 0:
		notice.Looks = verdict.looks
		return func() error { return db.PostponeNotice(notice, verdict.wait) }
	}
	result := s.send(ctx, notice.To, message)
	if result.Outcome == push.Failed && ctx.Err() != nil {
		return nil
	}
	return s.recording(notice, result)
}

// prepare judges a notice, and words it if it is to be sent.
func (s *Service) prepare(ctx context.Context, notice domain.Notice) (message push.Message, v verdict, err error) {
	defer func() {
		if reason := recover(); reason != nil {
			s.config.Log.Error("cannot word a notice", "table", notice.TableID, "panic", reason)
			v = drop
		}
	}()
	news, v, err := s.judge(ctx, notice)
	if err != nil || v != send {
		return message, v, err
	}
	message = push.Message{
		ID: fmt.Sprintf("%d-%d", notice.ID, notice.Made.Unix()),
		// Push services take a tag only if it could be Base64.
		Tag: fmt.Sprintf("t%015d", notice.TableID),
		// A table's own link is its key, so a notice has one that opens for its player alone.
		Path: fmt.Sprint("notice/", notice.TableID),
		Life: min(cmp.Or(news.Left, longestLife), longestLife),
	}
	message.Title, message.Body, err = s.config.Word(notice.To.Language, news)
	if letters := []rune(message.Body); len(letters) > longestBody {
		message.Body = string(letters[:longestBody-1]) + "…"
	}
	return message, v, err
}

func (s *Service) send(ctx context.Context, to domain.Subscription, message push.Message) push.Result {
	keys, err := s.config.Store.PushKeys(ctx)
	if err != nil {
		return push.Result{Outcome: push.Failed, Cause: err}
	}
	return s.sender.Send(ctx, to, push.Keys(keys), message)
}

func (s *Service) recording(notice domain.Notice, result push.Result) (record func() error) {
	to := notice.To
	switch result.Outcome {
	case push.Delivered:
		return func() error { return s.config.Store.NoteDelivery(notice) }
	case push.Gone:
		return func() error { return s.end(to) }
	}
	if to.Failures == 0 {
		s.config.Log.Warn("a notice did not get through", "player", to.Player, "ntfy", to.Topic != "", "error", result.Cause)
	}
	rest := max(result.Wait, min(firstRest<<min(to.Failures, 10), longestRest))
	return func() error {
		return s.config.Store.NoteFailure(notice, rest, result.Outcome == push.Failed && to.Failures < mostFailures)
	}
}
