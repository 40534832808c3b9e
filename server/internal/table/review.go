package table

import (
	"context"
	"time"

	"golang.org/x/sync/singleflight"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/server/internal/recent"
	"parlor/server/internal/work"
)

const (
	reviewLife                   = time.Hour
	mostReviews, mostReviewBytes = 64, 6 << 20
)

// reviews are never stored: a log gives the same one again.
type reviews struct {
	kept *recent.Cache[engine.Review]
	pool *work.Pool
	// making lets all who have just finished a game share one run.
	making *singleflight.Group
}

func newReviews(places int) reviews {
	return reviews{recent.New[engine.Review](mostReviews, mostReviewBytes), work.NewPool(places), new(singleflight.Group)}
}

// Review has the game's reviewer judge one of the table's games, and says who sat where in it.
func (t *Table) Review(ctx context.Context, reviewer engine.Reviewer, viewer domain.Player, number int) (domain.Snapshot, engine.Review, error) {
	past, err := t.recall(ctx, viewer, number)
	if copies, knows := reviewer.(copyKnower); err == nil && knows && t.Stored().Terms.Imported {
		err = t.checkNotInPlay(ctx, copies, past.Match)
	}
	if err != nil {
		return domain.Snapshot{}, nil, err
	}
	snapshot := domain.Snapshot{
		Code: t.code, Game: t.game, Options: past.Setup().Options, Round: number, Imported: t.Stored().Terms.Imported,
		Viewer: viewer, Seat: domain.Table{Seats: past.seats}.SeatOf(viewer.ID), Seats: domain.SeatSnapshots(past.seats),
	}
	name := t.service.bookmarks.name(t.code, Round{Number: number, Record: engine.Record{Lines: past.Lines(0)}})
	review, found := t.service.reviews.kept.Get(name)
	if !found {
		err = t.service.reviews.pool.Do(ctx, viewer.ID.String(), func() error {
			made, err, _ := t.service.reviews.making.Do(name, func() (any, error) { return t.makeReview(reviewer, name, past.Match) })
			review, _ = made.(engine.Review)
			return err
		})
	}
	return snapshot, review, err
}

// copyKnower is a reviewer that can tell a file from a game that is still being played.
type copyKnower interface {
	// Traces lists lines of which the log of the same game at a table would have one.
	Traces(file engine.Match) []string
	// CheckApart refuses a file that is a copy of the live match.
	CheckApart(file, live engine.Match) error
}

// checkNotInPlay keeps a player from exporting their game, importing it and taking its review's advice.
func (t *Table) checkNotInPlay(ctx context.Context, copies copyKnower, file engine.Match) error {
	codes, err := t.service.store.UnfinishedWithLine(ctx, t.game.ID, copies.Traces(file))
	if err != nil {
		return err
	}
	for _, code := range codes {
		other, err := t.service.Open(code)
		if err != nil {
			continue // Nobody plays at a table that does not open.
		}
		if s := other.current(); s.begun() {
			if err := copies.CheckApart(file, s.match); err != nil {
				return err
			}
		}
	}
	return nil
}

// makeReview goes on if its reader leaves, since others may be waiting for it.
func (t *Table) makeReview(reviewer engine.Reviewer, name string, match engine.Match) (review engine.Review, err error) {
	defer t.haltOnPanic(&err)
	kept := t.service.reviews.kept
	if made, found := kept.Get(name); found {
		return made, nil
	}
	var pace work.Pace
	review, err = reviewer.Review(match, func() error {
		pace.Step()
		return t.service.ctx.Err()
	})
	if err == nil {
		kept.Put(recent.Entry[engine.Review]{Name: name, Value: review, Bytes: review.Bytes(), Expires: time.Now().Add(reviewLife)})
	}
	return review, err
}
