package tiles

import (
	"context"
	"math"
	"strings"
	"time"

	"parlor/engine/tiles"
	"parlor/views/kit"
)

// news says what happened last. The reckoning at the end is left to the score sheet.
func (t *table) news(ctx context.Context) string {
	if t.recorded && t.view.Hint != nil {
		return kit.T(ctx, "tiles.news.hint", "name", t.name(ctx, t.Seat))
	}
	if ruled, ok := t.rulingSince(len(t.view.History)); ok && !t.view.Over {
		return outcome(ctx, ruled)
	}
	event := t.latest(func(e tiles.Event) bool {
		return e.Kind != tiles.RackGained && e.Kind != tiles.RackLost && e.Kind != tiles.OvertimeScored
	})
	if event.Number == 0 {
		return kit.T(ctx, "tiles.news.start")
	}
	kind, count := string(event.Kind), event.Points
	switch {
	case event.Kind == tiles.Exchanged:
		count = event.Count
	case event.Kind == tiles.Played && event.Play.Bingo:
		kind = "bingo"
	}
	return kit.T(ctx, "tiles.news."+kind, "name", t.mover(ctx, event), "word", mainWord(event.Play), "n", count)
}

func (t *table) mover(ctx context.Context, event tiles.Event) string {
	return kit.MoverName(ctx, kit.Brief(t.Seats[event.Seat]), event.StandIn)
}

// aside fills the hand's place for whoever has no tiles to play. At the end it
// says why the scores changed after the last move.
func (t *table) aside(ctx context.Context) string {
	switch out := t.reckoning(); {
	case out.Number > 0:
		return kit.T(ctx, "tiles.ending.played-out", "name", t.name(ctx, out.Seat), "n", out.Points)
	case t.view.Over && t.view.Scoreless >= tiles.MostScoreless:
		return kit.T(ctx, "tiles.ending.scoreless")
	case len(t.rulings()) > 0:
		return t.complaint(ctx, t.rulings()[0])
	case t.Seated() && !t.view.Over && t.me().Resigned:
		return kit.T(ctx, "tiles.advice.resigned")
	}
	return ""
}

// advice fills the preview's place while no tile is laid.
func (t *table) advice(ctx context.Context) string {
	ruled, fresh := t.rulingSince(t.latest(func(e tiles.Event) bool { return e.Seat == t.Seat }).Number)
	switch {
	case t.mustAccept():
		return kit.T(ctx, "tiles.advice.accept")
	case len(t.rulings()) > 0:
		return t.complaint(ctx, t.rulings()[0])
	case t.view.PlayedOut:
		return kit.T(ctx, "tiles.advice.played-out")
	case t.view.Scoreless >= tiles.MostScoreless/2:
		return kit.T(ctx, "tiles.advice.scoreless", "n", tiles.MostScoreless-t.view.Scoreless)
	case fresh:
		return outcome(ctx, ruled)
	case !t.onMove():
		return kit.T(ctx, "tiles.advice.wait")
	}
	return kit.T(ctx, "tiles.advice.play")
}

func (t *table) complaint(ctx context.Context, dispute tiles.Dispute) string {
	return kit.T(ctx, "tiles.ruling.asks-"+ruling(dispute.Allow), "name", t.name(ctx, dispute.Seat), "word", dispute.Word)
}

func outcome(ctx context.Context, ruled tiles.Ruling) string {
	return kit.T(ctx, "tiles.ruling.ended-"+ruled.Outcome, "word", ruled.Word)
}

// ruling is the host's move that adds a word, or removes it.
func ruling(allow bool) string {
	if allow {
		return "allow"
	}
	return "forbid"
}

func verdictKey(looked tiles.Verdict) string {
	key := "tiles.lookup.invalid"
	if looked.Valid {
		key = "tiles.lookup.valid"
	}
	if looked.House {
		key += "-house"
	}
	return key
}

func mainWord(play *tiles.Play) string {
	if play == nil || len(play.Words) == 0 {
		return ""
	}
	return strings.ToUpper(play.Words[0].Text)
}

// clockFace rounds up, as the live script does while the clock runs.
func clockFace(clock *tiles.Clock) string {
	return kit.Duration(time.Duration(math.Ceil(float64(clock.LeftMillis)/1000)) * time.Second)
}
