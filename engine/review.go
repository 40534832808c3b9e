package engine

// Review is a game's account of how well a match was played. Only its own screen reads it.
type Review interface {
	// Bytes is about how much memory it holds.
	Bytes() int
}

// Reviewer is a game that can say what should have been played.
type Reviewer interface {
	// Review is heavy work. It calls step often, and gives up with the first error that
	// step returns. It refuses a match that may still be in play.
	Review(match Match, step func() error) (Review, error)
}

// Reviewer returns the game's rules, if they give reviews.
func (g *Game) Reviewer() (Reviewer, bool) {
	reviewer, ok := g.original.(Reviewer)
	return reviewer, ok
}
