package tiles

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/a-h/templ"

	"parlor/engine"
	"parlor/engine/tiles"
	"parlor/internal/domain"
	"parlor/views/kit"
	"parlor/views/screen"
)

var _ screen.WithReview = Screen{}

// ReviewAssets lists the review's style sheets, then its script and what that imports.
func (Screen) ReviewAssets() []string {
	return []string{"css/tiles/board.css", "css/tiles/dialogs.css", "css/tiles/review.css", "js/tiles/review.js", defineScript}
}

// Review draws each player's costliest turns, and then the turn that is picked.
func (Screen) Review(snapshot domain.Snapshot, made engine.Review, at screen.ReviewPlace) templ.Component {
	r := &review{Snapshot: snapshot}
	r.Review, _ = made.(tiles.Review)
	if len(r.Turns) == 0 {
		return emptyReview()
	}
	r.turn = r.Turns[min(max(at.Turn, 1), len(r.Turns))-1]
	r.choices = r.turn.Best
	if !slices.ContainsFunc(r.choices, r.wasPlayed) {
		r.choices = slices.Concat(r.choices, []tiles.Choice{r.turn.Played})
	}
	r.picked = min(max(at.Choice, 0), len(r.choices)-1)
	return reviewPage(r)
}

// review is a game's review, open at one turn.
type review struct {
	domain.Snapshot
	tiles.Review
	turn tiles.ReviewedTurn
	// choices are the turn's best, and then the one that was made if it is not among them.
	choices []tiles.Choice
	// picked is the one on the board.
	picked int
}

func (r *review) wasPlayed(choice tiles.Choice) bool { return choice.Move == r.turn.Played.Move }

// order lists the seats, the viewer's first.
func (r *review) order() (seats []engine.Seat) {
	for i := range engine.Seat(len(r.Scores)) {
		seats = append(seats, (max(r.Seat, 0)+i)%engine.Seat(len(r.Scores)))
	}
	return seats
}

func (r *review) name(ctx context.Context, seat engine.Seat) string {
	return kit.Mention(ctx, kit.Brief(r.Seats[seat]))
}

func (r *review) url(ctx context.Context, turn, choice int) string {
	return fmt.Sprintf("%s&turn=%d&choice=%d#tiles-turn", screen.ReviewURL(ctx, r.Code, r.Round), turn, choice)
}

// squaresWith lays a choice on its turn's board.
func squaresWith(turn tiles.ReviewedTurn, choice tiles.Choice) [][tiles.BoardSize]square {
	rows := squaresOf(turn.Board)
	if choice.Play != nil {
		for _, placed := range choice.Play.Tiles {
			letter, _ := utf8.DecodeRuneInString(placed.Tile)
			rows[placed.Row][placed.Column] = square{tile: letter, last: true}
		}
	}
	return rows
}

// rackWith marks the tiles that a choice takes off the rack.
func rackWith(turn tiles.ReviewedTurn, choice tiles.Choice) (rack []square) {
	kept := choice.Kept
	for _, letter := range turn.Rack {
		before, after, stays := strings.Cut(kept, string(letter))
		kept, rack = before+after, append(rack, square{tile: letter, last: !stays && turn.Known()})
	}
	return rack
}
