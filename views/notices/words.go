package notices

import (
	"context"
	"html"
	"regexp"
	"strings"
	"time"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/internal/i18n"
	"parlor/views/internal/countdown"
	"parlor/views/kit"
	"parlor/views/screen"
)

// Words are those of the notices of a shelf's games.
type Words struct{ Shelf screen.Shelf }

// Word puts news into a language. What was played is the game's own recap or status line, as anyone may read it.
func (w Words) Word(language string, news domain.News) (title, body string, err error) {
	ctx := kit.WithVisit(context.Background(), kit.Visit{Language: i18n.Choose(language), Path: "/"})
	at := news.Table
	game := kit.GameName(ctx, at.Game.ID)
	switch news.Kind {
	case domain.NightNotice:
		return kit.T(ctx, "notices.night", "room", kit.Isolate(news.Room)), kit.T(ctx, "notices.first-game", "game", game), nil
	case domain.EndNotice:
		return kit.T(ctx, "result.over") + " · " + game, verdict(ctx, w.Shelf.Screen(at.Game.ID), news), nil
	case domain.RematchNotice:
		names, count := kit.MentionAll(ctx, at.Seats, func(seat engine.Seat) bool { return at.Seats[seat].WantsRematch })
		return kit.T(ctx, "result.rematch") + " · " + game, kit.T(ctx, "result.wanted-by", "names", names, "n", count), nil
	}
	if body, err = status(ctx, w.Shelf.Screen(at.Game.ID), at); body == "" {
		body = kit.SeatedNames(ctx, at.Seats)
	}
	if news.Kind == domain.DeadlineNotice {
		body = timeLeft(ctx, news.Left) + " " + body
	}
	return headline(ctx, news) + " · " + game, body, err
}

func headline(ctx context.Context, news domain.News) string {
	name, from := kit.Mention(ctx, news.Table.Seats[news.Seat]), kit.Isolate(news.From)
	switch nudge := news.Kind == domain.NudgeNotice; {
	case nudge && news.Companion:
		return kit.T(ctx, "chat.nudged", "from", from, "to", name)
	case nudge:
		return kit.T(ctx, "chat.nudged-you", "from", from)
	case news.Companion:
		return kit.T(ctx, "turn.theirs", "name", name)
	}
	return kit.T(ctx, "turn.yours")
}

// verdict says "you" only to a phone's own player.
func verdict(ctx context.Context, s screen.Screen, news domain.News) string {
	if game, words := s.(screen.WithVerdict); words {
		if own := game.Verdict(ctx, news.Table); own != "" {
			return own
		}
	}
	all, reader := news.Table.WithLeavers(), news.Seat
	if news.Companion {
		reader = engine.Spectator
	}
	return kit.Verdict(ctx, all.Seats, all.Result, reader)
}

func timeLeft(ctx context.Context, left time.Duration) string {
	n, inHours := countdown.Count(max(left, time.Minute))
	if inHours {
		return kit.T(ctx, "notices.hours-left", "n", n)
	}
	return kit.T(ctx, "notices.minutes-left", "n", n)
}

// tags can be found so simply since templ escapes every other bracket.
var tags = regexp.MustCompile(`<[^>]*>`)

func status(ctx context.Context, s screen.Screen, at domain.Snapshot) (string, error) {
	if game, recaps := s.(screen.WithRecap); recaps {
		return game.Recap(ctx, at), nil
	}
	line := s.Parts(at).Status
	if line == nil {
		return "", nil
	}
	var drawn strings.Builder
	err := line.Render(ctx, &drawn)
	return html.UnescapeString(strings.Join(strings.Fields(tags.ReplaceAllString(drawn.String(), "")), " ")), err
}
