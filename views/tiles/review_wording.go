package tiles

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"parlor/engine"
	"parlor/engine/tiles"
	"parlor/views/kit"
)

// tenths writes points with one decimal.
func tenths(ctx context.Context, points float64) string {
	return kit.Decimal(ctx, points, 1)
}

// worthText is a choice's worth, which a search finds in whole points.
func worthText(ctx context.Context, turn tiles.ReviewedTurn, choice tiles.Choice) string {
	if turn.Searched {
		return kit.Signed(int(choice.Worth))
	}
	return tenths(ctx, choice.Worth)
}

func keptWorth(choice tiles.Choice) float64 { return choice.Worth - float64(choice.Score) }

// choiceName is a play's word, or what else was done.
func choiceName(ctx context.Context, choice tiles.Choice) string {
	switch {
	case choice.Play != nil:
		return mainWord(choice.Play)
	case strings.Contains(choice.Exchanged, "_"):
		return kit.T(ctx, "tiles.review.swap-count", "n", utf8.RuneCountInString(choice.Exchanged))
	case choice.Exchanged != "":
		return kit.T(ctx, "tiles.review.swap", "tiles", choice.Exchanged)
	}
	return kit.T(ctx, "tiles.review.pass")
}

// headline is the one thing to take away: the viewer's worst turn, or else the game's.
func (r *review) headline(ctx context.Context) string {
	seats, whose := r.order(), "game"
	if r.Seat >= 0 {
		seats, whose = seats[:1], "own"
	}
	var worst tiles.ReviewedTurn
	judged := 0
	for _, seat := range seats {
		judged += len(r.Judged(seat))
		if turns := r.Costliest(seat, 1); len(turns) > 0 && turns[0].Loss > worst.Loss {
			worst = turns[0]
		}
	}
	switch {
	case judged == 0:
		return kit.T(ctx, "tiles.review.headline.none")
	case worst.Loss == 0:
		return kit.T(ctx, "tiles.review.headline.flawless")
	}
	best := choiceName(ctx, worst.Best[0])
	if worst.Best[0].Play != nil {
		best = kit.T(ctx, "tiles.review.scoring", "word", best, "n", worst.Best[0].Score)
	}
	return kit.T(ctx, "tiles.review.headline."+whose, "turn", worst.Number, "points", tenths(ctx, worst.Loss), "best", best)
}

// tally sums a seat's game up.
func (r *review) tally(ctx context.Context, seat engine.Seat) string {
	judged := r.Judged(seat)
	if len(judged) == 0 {
		return kit.T(ctx, "tiles.review.unjudged")
	}
	turns, lost := len(judged), r.Lost(seat)
	flawless := len(slices.DeleteFunc(judged, func(turn tiles.ReviewedTurn) bool { return turn.Loss > 0 }))
	return kit.T(ctx, "tiles.review.tally", "best", flawless, "turns", turns, "points", tenths(ctx, lost), "each", tenths(ctx, lost/float64(turns)))
}

// why explains a turn's loss.
func why(ctx context.Context, turn tiles.ReviewedTurn) string {
	var sentences []string
	say := func(key string, details ...any) {
		sentences = append(sentences, kit.T(ctx, "tiles.review.why."+key, details...))
	}
	switch {
	case turn.Withdrawn:
		say("withdrawn", "word", mainWord(turn.Played.Play))
	case len(turn.Unlisted) > 0:
		say("unlisted", "words", strings.Join(turn.Unlisted, ", "))
	case turn.Event.Kind == tiles.LostTurn, turn.Event.Kind == tiles.TimedOut:
		say(string(turn.Event.Kind))
	}
	if !turn.Known() {
		say("unknown")
		return strings.Join(sentences, " ")
	}
	best := turn.Best[0]
	say(reason(turn), "best", choiceName(ctx, best), "points", tenths(ctx, turn.Loss), "margin", int(turn.Loss),
		"score", max(best.Score-turn.Played.Score, turn.Played.Score-best.Score),
		"kept", tenths(ctx, math.Abs(keptWorth(best)-keptWorth(turn.Played))))
	return strings.Join(sentences, " ")
}

// reason names what makes a turn's best choice better than the one that was made.
func reason(turn tiles.ReviewedTurn) string {
	best, played := turn.Best[0], turn.Played
	scored, kept := best.Score-played.Score, keptWorth(best)-keptWorth(played)
	switch {
	case turn.Loss == 0:
		return "best"
	case turn.Searched && best.Kept == "":
		return "out"
	case turn.Searched:
		return "endgame"
	case best.Play == nil:
		return "swap"
	case best.Kept == "" && scored > 0:
		return "whole-rack"
	case scored < 0:
		return "less-but-keeps"
	case scored == 0:
		return "keeps"
	case kept >= 1:
		return "more-and-keeps"
	case kept <= -1:
		return "more-but-keeps"
	}
	return "more"
}

func leadText(ctx context.Context, lead int) string {
	return kit.T(ctx, "tiles.review."+[]string{"behind", "level", "ahead"}[cmp.Compare(lead, 0)+1], "lead", max(lead, -lead))
}

// standing says whose the picked turn was, and how the game stood.
func (r *review) standing(ctx context.Context) string {
	event := r.turn.Event
	return kit.T(ctx, "tiles.review.standing", "name", kit.MoverName(ctx, kit.Brief(r.Seats[event.Seat]), event.StandIn),
		"lead", leadText(ctx, leadOf(r.turn.Scores, event.Seat)), "bag", r.turn.Bag)
}

// sequel says how a searched endgame goes on after the choice that is picked.
func (r *review) sequel(ctx context.Context) string {
	choice, seat := r.choices[r.picked], r.turn.Event.Seat
	text := kit.T(ctx, "tiles.review.ends", "name", r.name(ctx, seat), "lead", leadText(ctx, leadOf(r.turn.Scores, seat)+int(choice.Worth)))
	if choice.Reply != "" {
		text = kit.T(ctx, "tiles.review.reply", "play", strings.ToUpper(choice.Reply), "n", choice.ReplyScore) + " " + text
	}
	return text
}

func worthName(ctx context.Context, turn tiles.ReviewedTurn) string {
	if turn.Searched {
		return kit.T(ctx, "tiles.review.margin")
	}
	return kit.T(ctx, "tiles.review.worth")
}
