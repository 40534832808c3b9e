package tiles

import (
	"cmp"
	"slices"

	"parlor/engine"
)

const (
	// CostliestShown is how many of each player's turns a review opens with.
	CostliestShown = 3
	// choicesShown is how many of a turn's best plays a review lists.
	choicesShown = 5
	// turnBytes is about what a reviewed turn holds.
	turnBytes = 5 << 10
)

// Review says what each turn of a game cost. The game's [engine.Reviewer] returns it.
type Review struct {
	// Language is "en" or "ru".
	Language string
	// List and ListGone are as in a [View].
	List     string
	ListGone bool
	Turns    []ReviewedTurn
	// Scores has each seat's last total.
	Scores []int
}

// ReviewedTurn is a play, an exchange, a pass or a lost turn.
type ReviewedTurn struct {
	// Number counts the game's turns from 1.
	Number int
	Event  Event
	// Board, Rack, Bag and Scores are as the turn began. Rack has only the tiles that are known.
	Board  []string
	Rack   string
	Bag    int
	Scores []int

	Played Choice
	// Withdrawn marks a play that was challenged off. It is worth what a pass is.
	Withdrawn bool
	// Unlisted has the play's words that are not in the list. Such a play is never among the best.
	Unlisted []string

	// Best has up to five choices, the best first. It is empty unless the whole rack is known.
	Best []Choice
	// Loss is how many points less than the best the turn was worth. It is never negative.
	Loss float64
	// Searched marks an endgame of two, which was followed to its end.
	Searched bool
}

// Choice is one way to take a turn.
type Choice struct {
	// Move is "play 8D CHeAT", "exchange AE?" or "pass". An exchanged tile that is not known is "_".
	Move string
	// Play is set for a play, and Exchanged for an exchange.
	Play      *Play
	Exchanged string
	Score     int
	// Kept is what stays on the rack.
	Kept string
	// Worth is the score plus the worth of what is kept. In a searched turn, it
	// is what the player gains on the rival from there to the game's end.
	Worth float64
	// Reply is the rival's best answer in a searched turn, such as "8D CHeAT", and
	// ReplyScore what it scores. It is empty if there is no play in answer.
	Reply      string
	ReplyScore int
}

// Known reports whether the turn's whole rack is known, and so was ranked.
func (t ReviewedTurn) Known() bool { return len(t.Best) > 0 }

// Bytes is about how much memory the review holds.
func (r Review) Bytes() int { return len(r.Turns) * turnBytes }

// Judged lists a seat's known turns, without those that a bot took for its person.
func (r Review) Judged(seat engine.Seat) []ReviewedTurn {
	return slices.DeleteFunc(slices.Clone(r.Turns), func(t ReviewedTurn) bool {
		return t.Event.Seat != seat || !t.Known() || t.Event.StandIn
	})
}

// Costliest returns up to n of the judged turns that lost something, the worst first.
func (r Review) Costliest(seat engine.Seat, n int) []ReviewedTurn {
	turns := slices.DeleteFunc(r.Judged(seat), func(t ReviewedTurn) bool { return t.Loss == 0 })
	slices.SortStableFunc(turns, func(a, b ReviewedTurn) int { return cmp.Compare(b.Loss, a.Loss) })
	return turns[:min(n, len(turns))]
}

// Lost adds up what a seat's judged turns lost.
func (r Review) Lost(seat engine.Seat) (points float64) {
	for _, turn := range r.Judged(seat) {
		points += turn.Loss
	}
	return points
}
