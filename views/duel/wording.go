package duel

import (
	"context"
	"fmt"
	"slices"

	"parlor/engine"
	"parlor/engine/duel"
	"parlor/views"
)

func (t *table) name(ctx context.Context, seat engine.Seat) string {
	return views.Mention(ctx, t.Seats[seat])
}

func wordTitle(ctx context.Context, word duel.Word) string {
	if word.Down {
		return views.T(ctx, "duel.word.down", "label", word.Label)
	}
	return views.T(ctx, "duel.word.across", "label", word.Label)
}

func clueText(ctx context.Context, word duel.Word) string {
	if word.Clue == "" || word.Clue == "-" {
		return views.T(ctx, "duel.word.unclued")
	}
	return word.Clue
}

// stake says what answering a word would win, or who has won it.
func (t *table) stake(ctx context.Context, word duel.Word) string {
	switch {
	case word.Winner != duel.Nobody:
		return views.T(ctx, "duel.word.won", "name", t.name(ctx, word.Winner))
	case !word.Open && !t.view.Together:
		return views.T(ctx, "duel.word.closed")
	case !t.playing() || t.view.Together:
		return views.T(ctx, "duel.word.length", "n", len(word.Cells))
	case word.Takes > 0:
		return views.T(ctx, "duel.word.takes", "gain", word.Gain, "n", word.Takes)
	}
	return views.T(ctx, "duel.word.gains", "n", word.Gain)
}

// subject is what an event was about: a word, a cell or the whole grid.
func (t *table) subject(ctx context.Context, event duel.Event) string {
	if word, ok := t.word(event.Word); ok {
		return wordTitle(ctx, word)
	}
	if event.Whole {
		return views.T(ctx, "duel.scope.grid")
	}
	return views.T(ctx, "duel.scope.cell")
}

func (t *table) sentence(ctx context.Context, event duel.Event) string {
	kind := string(event.Kind)
	if event.Kind == duel.Answered && event.Taken > 0 {
		kind = "steal"
	}
	return views.T(ctx, "duel.event."+kind, "name", t.name(ctx, event.Seat), "word", t.subject(ctx, event),
		"letters", event.Letters, "n", len(event.Cells), "taken", event.Taken)
}

// news is the one line on what just happened.
func (t *table) news(ctx context.Context) string {
	v := t.view
	switch {
	case !t.drawn():
		return ""
	case v.Together && v.Ending == duel.Completed:
		return views.T(ctx, "duel.news.solved", "time", t.elapsed())
	case v.Together && v.Ending == "" && !slices.ContainsFunc(v.Words, func(word duel.Word) bool { return word.Open }):
		return views.T(ctx, "duel.news.not-quite")
	case v.Late && v.Turn == t.Seat:
		return views.T(ctx, "duel.news.you-are-late")
	case v.Late:
		return views.T(ctx, "duel.news.late", "name", t.name(ctx, v.Turn))
	case len(v.History) > 0:
		return t.sentence(ctx, t.last())
	case v.Rebus:
		return views.T(ctx, "duel.news.rebus")
	}
	return views.T(ctx, t.mode()+"opening")
}

func (t *table) elapsed() string {
	seconds := max(0, t.view.LatestMillis-t.view.BeganMillis) / 1000
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
