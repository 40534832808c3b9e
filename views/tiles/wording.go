package tiles

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"parlor/engine/tiles"
	"parlor/views"
)

// news says what happened last. The reckoning at the end is left to the score sheet.
func (t *table) news(ctx context.Context) string {
	event := t.latest(func(e tiles.Event) bool {
		return e.Kind != tiles.RackGained && e.Kind != tiles.RackLost && e.Kind != tiles.OvertimeScored
	})
	if event.Number == 0 {
		return views.T(ctx, "tiles.news.start")
	}
	kind, count := string(event.Kind), event.Points
	switch {
	case event.Kind == tiles.Exchanged:
		count = event.Count
	case event.Kind == tiles.Played && event.Play.Bingo:
		kind = "bingo"
	}
	return views.T(ctx, "tiles.news."+kind, "name", t.name(ctx, event.Seat), "word", mainWord(event.Play), "n", count)
}

// advice fills the preview's place while no tile is laid.
func (t *table) advice(ctx context.Context) string {
	switch {
	case t.mustAccept():
		return views.T(ctx, "tiles.advice.accept")
	case len(t.rulings()) > 0:
		return t.complaint(ctx, t.rulings()[0])
	case t.view.PlayedOut:
		return views.T(ctx, "tiles.advice.played-out")
	case t.view.Scoreless >= scorelessTurns/2:
		return views.T(ctx, "tiles.advice.scoreless", "n", scorelessTurns-t.view.Scoreless)
	case !t.onMove():
		return views.T(ctx, "tiles.advice.wait")
	}
	return views.T(ctx, "tiles.advice.play")
}

func (t *table) complaint(ctx context.Context, dispute tiles.Dispute) string {
	return views.T(ctx, "tiles.ruling.asks-"+ruling(dispute.Allow), "name", t.name(ctx, dispute.Seat), "word", dispute.Word)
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

// figure writes a number with a true minus sign.
func figure(n int) string { return strings.Replace(strconv.Itoa(n), "-", "−", 1) }

func signed(n int) string {
	if n > 0 {
		return "+" + figure(n)
	}
	return figure(n)
}

// clockFace writes a time as the live script does: m:ss, or h:mm:ss.
func clockFace(left time.Duration) string {
	sign := ""
	if left < 0 {
		sign = "−"
	}
	seconds := int((left.Abs() + time.Second - 1) / time.Second)
	if seconds >= 3600 {
		return fmt.Sprintf("%s%d:%02d:%02d", sign, seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%s%d:%02d", sign, seconds/60, seconds%60)
}
