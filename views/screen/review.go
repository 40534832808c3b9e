package screen

import (
	"context"
	"strconv"

	"github.com/a-h/templ"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/views/kit"
)

// WithReview is the [Screen] of an [engine.Reviewer]. Each finished game has a page at /t/CODE/review.
type WithReview interface {
	// ReviewAssets lists that page's style sheets and scripts.
	ReviewAssets() []string
	// Review draws it. The snapshot has the seats, but no view.
	Review(snapshot domain.Snapshot, review engine.Review, at ReviewPlace) templ.Component
}

// ReviewPlace is what the reader has picked: whatever numbers the address holds, or 0.
type ReviewPlace struct{ Turn, Choice int }

// ReviewURL opens the review of a table's game.
func ReviewURL(ctx context.Context, code string, round int) string {
	return kit.URL(ctx, "t", code, "review") + "?round=" + strconv.Itoa(round)
}
