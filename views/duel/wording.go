package duel

import (
	"context"
	"slices"
	"time"

	"parlor/engine"
	"parlor/engine/duel"
	"parlor/internal/domain"
	"parlor/views/kit"
)

func (t *table) name(ctx context.Context, seat engine.Seat) string {
	return kit.Mention(ctx, kit.Brief(t.Seats[seat]))
}

func wordTitle(ctx context.Context, word duel.Word) string {
	if word.Down {
		return kit.T(ctx, "duel.word.down", "label", word.Label)
	}
	return kit.T(ctx, "duel.word.across", "label", word.Label)
}

func clueText(ctx context.Context, word duel.Word) string {
	if word.Clue == "" || word.Clue == "-" {
		return kit.T(ctx, "duel.word.unclued")
	}
	return word.Clue
}

// stake says what answering a word would win, or who has won it.
func (t *table) stake(ctx context.Context, word duel.Word) string {
	switch {
	case word.Winner != duel.Nobody:
		return kit.T(ctx, "duel.word.won", "name", t.name(ctx, word.Winner))
	case !word.Open && !t.view.Together:
		return kit.T(ctx, "duel.word.closed")
	case !t.playing() || t.view.Together:
		return kit.T(ctx, "duel.word.length", "n", len(word.Cells))
	case word.Takes > 0:
		return kit.T(ctx, "duel.word.takes", "gain", word.Gain, "n", word.Takes)
	}
	return kit.T(ctx, "duel.word.gains", "n", word.Gain)
}

// subject is what an event was about: a word, a cell or the whole grid.
func (t *table) subject(ctx context.Context, event duel.Event) string {
	if word, ok := t.word(event.Word); ok {
		return wordTitle(ctx, word)
	}
	if event.Whole {
		return kit.T(ctx, "duel.subject.grid")
	}
	return kit.T(ctx, "duel.subject.cell")
}

// eventKey names an event's messages.
func eventKey(event duel.Event) string {
	switch {
	case event.Kind == duel.Answered && event.Taken > 0:
		return "steal"
	case event.Kind == duel.Checked && len(event.Cells) == 0:
		return "check-clean"
	}
	return string(event.Kind)
}

func (t *table) sentence(ctx context.Context, event duel.Event) string {
	mover := kit.MoverName(ctx, kit.Brief(t.Seats[event.Seat]), event.StandIn)
	return kit.T(ctx, "duel.event."+eventKey(event), "name", mover, "word", t.subject(ctx, event),
		"letters", event.Letters, "n", len(event.Cells), "taken", event.Taken)
}

// news is the one line on what just happened.
func (t *table) news(ctx context.Context) string {
	v := t.view
	switch {
	case !t.drawn():
		return ""
	case t.solved():
		return kit.T(ctx, "duel.news.solved")
	case v.Together && v.Ending == "" && !slices.ContainsFunc(v.Words, func(word duel.Word) bool { return word.Open }):
		return kit.T(ctx, "duel.news.not-quite")
	case v.Late && v.Turn == t.Seat:
		return kit.T(ctx, "duel.news.you-are-late")
	case v.Late:
		return kit.T(ctx, "duel.news.late", "name", t.name(ctx, v.Turn))
	case len(v.History) > 0:
		return t.sentence(ctx, t.last())
	case v.Rebus:
		return kit.T(ctx, "duel.news.rebus")
	}
	return kit.T(ctx, t.mode()+"opening")
}

// OwnName calls no game a duel in which nobody fought.
func (Screen) OwnName(ctx context.Context, snapshot domain.Snapshot) string {
	const miniSide = 5
	view := tableOf(snapshot).view
	return ownName(ctx, view.Together, view.Width > 0 && max(view.Width, view.Height) <= miniSide)
}

// ListedName takes any crossword from a file for a large one.
func (Screen) ListedName(ctx context.Context, options engine.Options) string {
	mini := duel.SoloMini()
	return ownName(ctx, options["mode"] == mini["mode"], options["size"] == mini["size"] && options["crossword"] == "")
}

func ownName(ctx context.Context, together, mini bool) string {
	switch {
	case !together:
		return ""
	case mini:
		return kit.T(ctx, "puzzle.mini.name")
	}
	return kit.T(ctx, "duel.verdict.heading")
}

// Verdict words the end of a shared grid, where nobody beats anybody.
func (Screen) Verdict(ctx context.Context, snapshot domain.Snapshot) string {
	switch t := tableOf(snapshot); {
	case !t.view.Together:
		return ""
	case t.solved():
		taken := time.Duration(t.view.LatestMillis-t.view.BeganMillis) * time.Millisecond
		return kit.T(ctx, "duel.verdict.solved", "time", kit.Duration(taken))
	}
	return kit.T(ctx, "duel.verdict.unsolved")
}

// TurnText stands in for "Your turn" where there are no turns.
func (Screen) TurnText(ctx context.Context, snapshot domain.Snapshot) string {
	if !tableOf(snapshot).view.Together {
		return ""
	}
	return kit.T(ctx, "duel.together.call")
}
