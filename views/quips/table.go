package quips

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"parlor/engine/deck"
	phase "parlor/engine/party"
	"parlor/engine/quips"
	"parlor/internal/domain"
	"parlor/views/kit"
	"parlor/views/party"
)

// table is a snapshot with its view typed.
type table struct {
	party.Table
	view quips.View
	onTV bool
}

var read = party.Reader(func(snapshot domain.Snapshot) party.Table {
	v := snapshot.View.(quips.View)
	return party.Table{
		Snapshot: snapshot, Phase: v.Phase, Key: v.Key, Players: v.Players,
		Answers: v.Answers, Ballot: v.Ballot, Vote: v.Vote, SecretVoters: v.Pair > 0,
	}
})

func tableOf(snapshot domain.Snapshot) table {
	return table{Table: read(snapshot), view: snapshot.View.(quips.View)}
}

func (t table) lastRound() bool { return t.view.Round >= t.view.Rounds }

func (t table) announcing() bool { return t.Phase == phase.Gathering && !t.TooFew() }

// step is the how-to's step for this phase.
func (t table) step() string {
	switch {
	case t.lastRound():
		return "last"
	case t.Phase == phase.Gathering || t.Phase == phase.Writing:
		return "write"
	}
	return "vote"
}

// roundKind is part of the keys of what a round is called.
func (t table) roundKind() string {
	if t.lastRound() {
		return "last"
	}
	return "pairs"
}

func (t table) roundName(ctx context.Context) string {
	return kit.T(ctx, "quips.round."+t.roundKind(), "n", t.view.Round, "of", t.view.Rounds)
}

// prompt returns the one to show, with the line above it.
func (t table) prompt(ctx context.Context) (prompt *deck.Entry, count string) {
	switch task := t.view.Task(); {
	case t.view.Pair > 0:
		return t.view.Prompt, kit.T(ctx, "quips.pair", "n", t.view.Pair, "of", t.view.Pairs)
	case task > 0 && !t.lastRound():
		return &t.view.Tasks[task-1].Prompt, kit.T(ctx, "quips.task", "n", task, "of", len(t.view.Tasks))
	}
	return t.view.Prompt, t.roundName(ctx)
}

// language is the one in which a prompt is shown.
func (t table) language(ctx context.Context, prompt deck.Entry) string {
	if own := kit.VisitOf(ctx).Language.Code; !t.onTV && prompt.Texts[own] != "" {
		return own
	}
	return t.view.Language
}

func (t table) task() party.Task {
	return party.Task{DraftPrefix: fmt.Sprint(t.view.Task(), " "), Typed: t.view.Typed(t.Draft), Longest: quips.LongestAnswer, Capitals: "sentences"}
}

// told lists the answers that the present step reveals.
func (t table) told() []quips.Reveal {
	if t.lastRound() {
		return t.view.Revealed[:1]
	}
	return t.view.Revealed
}

func (t table) story(ctx context.Context, r quips.Reveal) party.Story {
	story := party.Story{Text: r.Text, Voters: r.Voters, Authors: r.Authors, Stamp: "+" + strconv.Itoa(r.Points), Class: "beaten"}
	switch {
	case len(r.Authors) == 0:
		story.Stamp, story.Note = "Parlor", kit.T(ctx, "quips.house")
	case len(t.Answers) == 1:
		story.Note = kit.T(ctx, "quips.same")
	case r.Sweep:
		story.Note = kit.T(ctx, "quips.sweep")
	}
	beats := func(rival quips.Reveal) bool { return rival.Points > r.Points }
	if r.Points > 0 && !slices.ContainsFunc(t.view.Revealed, beats) {
		if story.Class, story.Effect = "best", "ding"; r.Sweep {
			story.Effect = "fanfare"
		}
	}
	return story
}
